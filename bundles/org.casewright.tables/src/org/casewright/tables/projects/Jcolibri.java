package org.casewright.tables.projects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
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
    List<String> columns = new ArrayList<>(List.of(ID));
    // The first version of jCOLIBRI lists its columns without roles.
    columns.addAll(texts(root, "ColumnName"));
    columns.addAll(mapped(root, "DescriptionMappings"));
    List<Integer> starts = new ArrayList<>();
    List<String> solution = new ArrayList<>();
    Set<String> info = new HashSet<>();
    for (String part : List.of("Solution", "JustificationOfSolution", "Result")) {
      List<String> names = mapped(root, part + "Mappings");
      if (!names.isEmpty()) {
        starts.add(columns.size());
      }
      for (String name : names) {
        String distinct = columns.contains(name) ? CellWords.lower(part) + "." + name : name;
        columns.add(distinct);
        (part.equals("Solution") ? solution : info).add(distinct);
      }
    }
    ReadingContext data = reading.in(locate(paths.get(0), reading));
    Grid grid = new JcolibriRows(columns, starts, delimiters(root, reading), data).read();
    return grid.with(
            grid.columns().stream()
                .map(
                    column ->
                        info.contains(column.name())
                            ? column.declaredAs(Attribute.of(column.name(), Kind.SYMBOL, Side.INFO))
                            : column)
                .toList())
        .with(grid.hints().withSolution(solution).withIdentifier(ID));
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

  private static String delimiters(Element root, ReadingContext reading) {
    String listed =
        Xml.descendants(root, "Delimiters").stream()
            .map(Element::getTextContent)
            .collect(Collectors.joining())
            .replace("\\t", "\t");
    return reading
        .options()
        .separator()
        .map(String::valueOf)
        .orElse(listed.isEmpty() ? "," : listed);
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
