package org.casewright.tables.projects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.sheets.DelimitedText;
import org.casewright.tables.sheets.Replay;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.TextFiles;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/** Reads the text file that a jCOLIBRI connector's XML configuration describes. */
public final class Jcolibri {
  private static final String ID = "caseId";

  private Jcolibri() {}

  public static Grid read(ReadingContext reading) throws IOException {
    Element root = Xml.root(reading.file());
    List<String> paths = texts(root, "FilePath");
    if (paths.isEmpty()) {
      throw reading.error(
          "unknown-format",
          0,
          "This XML file is not the configuration of a jCOLIBRI text connector.",
          "Give a table, or name an ontology with the extension .owl.");
    }
    List<String> solution = mapped(root, "SolutionMappings");
    List<String> info = new ArrayList<>(mapped(root, "JustificationMappings"));
    info.addAll(mapped(root, "ResultMappings"));
    // The first version of jCOLIBRI lists its columns without roles.
    List<String> columns =
        Stream.of(
                List.of(ID),
                texts(root, "ColumnName"),
                mapped(root, "DescriptionMappings"),
                solution,
                info)
            .flatMap(List::stream)
            .toList();
    Path data = locate(paths.get(0), reading);
    try (Replay text = new Replay(TextFiles.open(data, reading.options().encoding()))) {
      ReadingOptions options = reading.options().laidOut(separator(root, text.head()), columns);
      Grid grid =
          DelimitedText.read(
              text,
              new ReadingContext(
                  data, options, Set.of(), false, reading.diagnostics(), reading.progress()));
      return grid.with(
              grid.columns().stream()
                  .map(
                      column ->
                          info.contains(column.name())
                              ? column.declaredAs(
                                  Attribute.of(column.name(), Kind.SYMBOL, Side.INFO))
                              : column)
                  .toList())
          .with(grid.hints().withSolution(solution).withIdentifier(ID));
    }
  }

  private static List<String> mapped(Element root, String part) {
    return Xml.children(root, part).stream()
        .flatMap(mappings -> texts(mappings, "Map").stream())
        .toList();
  }

  private static List<String> texts(Element parent, String name) {
    return Xml.descendants(parent, name).stream()
        .map(element -> element.getTextContent().strip())
        .toList();
  }

  private static char separator(Element root, String head) {
    String delimiters =
        Xml.descendants(root, "Delimiters").stream()
            .map(Element::getTextContent)
            .collect(Collectors.joining())
            .replace("\\t", "\t");
    String usable = delimiters.replace("\n", "").replace("\r", "");
    return (char)
        (usable.replace(" ", "") + usable)
            .chars()
            .filter(mark -> head.indexOf(mark) >= 0)
            .findFirst()
            .orElse(',');
  }

  /**
   * The path starts at the class path's root, so its tail is sought from the configuration's own
   * folder.
   */
  private static Path locate(String written, ReadingContext reading) {
    List<String> steps = CellWords.split(written.replace('\\', '/'), '/');
    for (int first = 0; first < steps.size(); first++) {
      Path file =
          reading.file().resolveSibling(String.join("/", steps.subList(first, steps.size())));
      if (Files.isRegularFile(file)) {
        return file;
      }
    }
    throw reading.error(
        "unreadable-file",
        0,
        "The case file " + CellWords.quote(written) + " cannot be found.",
        "Put it beside this configuration.");
  }
}
