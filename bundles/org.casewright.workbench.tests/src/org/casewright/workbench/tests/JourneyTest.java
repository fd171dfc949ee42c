package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.mining.MiningEditor;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * The whole path, through real widgets: a bare table is mined, and an accepted rule is exported.
 */
@ExtendWith(Sandbox.class)
class JourneyTest {
  @Test
  void fromATableToJavaThatCompiles(@TempDir Path classes) throws IOException {
    Path table =
        Sandbox.file(
            "loaves.csv", Files.readString(Projects.examplesFolder().resolve("bread/loaves.csv")));
    MiningEditor editor = Reviews.mine(table);
    Reviews.accept(editor, 0, "best_itemset", "Every near pair confirms it.", "loaves.cw");
    Ui.menu("File", "Save");
    assertTrue(
        Files.readString(table.resolveSibling("loaves.verdicts"))
            .endsWith(
                "\taccepted\tEvery near pair confirms it.\trule best_itemset\tin loaves.cw\n"));

    Ui.menu("File", "Export…");
    Shell wizard = Ui.shell("Export");
    Ui.click(wizard, "Next >");
    Ui.find(wizard, DataTable.class, files -> files.rows().size() > 0);
    Ui.click(wizard, "Finish");
    Ui.click(Ui.shell("Exported"), "OK");

    List<Path> sources;
    try (Stream<Path> files = Files.walk(table.getParent())) {
      sources =
          files
              .filter(file -> file.toString().endsWith(".java") && file.toString().contains("main"))
              .toList();
    }
    assertTrue(
        sources.stream()
            .map(FileEdits::read)
            .anyMatch(text -> text.contains("Every near pair confirms it.")));
    String[] arguments =
        Stream.concat(Stream.of("-d", classes.toString()), sources.stream().map(Path::toString))
            .toArray(String[]::new);
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
  }
}
