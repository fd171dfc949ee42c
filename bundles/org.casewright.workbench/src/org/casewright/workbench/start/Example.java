package org.casewright.workbench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.tables.Tables;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.WorkspaceFiles;

/**
 * A shipped example.
 *
 * @param main the name of its {@code .cw} file, or else of its largest table
 * @param summary the first sentence of that file's opening comment, if it has one
 */
record Example(Path folder, String main, String summary) {
  static List<Example> all() {
    Path root = Projects.examplesFolder();
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try {
      List<Example> examples = new ArrayList<>();
      for (Path folder : children(root)) {
        if (Files.isDirectory(folder)) {
          Path domain = folder.resolve(folder.getFileName() + ".cw");
          if (Files.exists(domain)) {
            examples.add(new Example(folder, domain.getFileName().toString(), summary(domain)));
          } else {
            children(folder).stream()
                .filter(Tables::isTable)
                .max(Comparator.comparingLong(file -> file.toFile().length()))
                .ifPresent(
                    table ->
                        examples.add(
                            new Example(
                                folder,
                                table.getFileName().toString(),
                                "A bare table, "
                                    + table.getFileName()
                                    + ", with nothing declared about it.")));
          }
        }
      }
      return examples;
    } catch (IOException e) {
      throw InputException.unreadable(root, e);
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static String summary(Path domain) throws IOException {
    return Files.readAllLines(domain).stream()
        .takeWhile(line -> line.startsWith("//"))
        .map(line -> line.substring(2).strip())
        .collect(Collectors.joining(" "))
        .replaceFirst("(?<=\\.) .*", "");
  }

  String title() {
    String name = folder.getFileName().toString().replace('-', ' ');
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** Copies it into the workspace, and opens it there. */
  void open() {
    Task.start(
        "Opening the example",
        progress -> Projects.copyExample(folder).resolve(main),
        file -> {
          WorkspaceFiles.showInExplorer(file);
          WorkspaceFiles.open(file, true);
        });
  }
}
