package org.casewright.tables.projects;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.tables.grid.Archives;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.Hints;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/** Reads a case base of a myCBR project, with the model that describes it. */
public final class MycbrProject {
  /** The code of the warning that the project would rank its cases otherwise than in myCBR. */
  public static final String OTHER_RANKING = "approximate-similarity";

  private static final int BYTES_FOR_A_CHARACTER = 12;

  private final ReadingContext reading;
  private final MycbrModel model;
  private final GridBuilder grid;
  private final Map<String, Element> instances = new LinkedHashMap<>();
  private final Map<String, Integer> columns = new HashMap<>();
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<SeenCells> seen = new ArrayList<>();

  /** What the cells of one column have shown. */
  private static final class SeenCells {
    final Set<String> gaps = new HashSet<>();
    final Set<List<String>> lists = new HashSet<>();
    int count;
  }

  private MycbrProject(Element model, ReadingContext reading) {
    this.reading = reading;
    this.model = new MycbrModel(model, reading);
    this.grid = new GridBuilder(reading);
  }

  public static Grid read(ReadingContext reading) throws IOException {
    Archives.check(reading);
    try (ZipFile zip = Archives.open(reading)) {
      return new MycbrProject(part(zip, ".myCBR", reading), reading)
          .read(part(zip, ".myCB", reading));
    }
  }

  private static Element part(ZipFile zip, String extension, ReadingContext reading)
      throws IOException {
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.getName().endsWith(extension)) {
        Limits.checkRoom(reading.file(), BYTES_FOR_A_CHARACTER * entry.getSize());
        try (InputStream in = zip.getInputStream(entry)) {
          return Xml.root(in, reading.file());
        }
      }
    }
    throw reading.error(
        "damaged-file", 0, "The project has no " + extension + " part.", "Save it again in myCBR.");
  }

  private Grid read(Element cases) {
    Xml.descendants(cases, "instance")
        .forEach(instance -> instances.putIfAbsent(instance.getAttribute("id"), instance));
    String idColumn = "instance id";
    grid.addColumn(idColumn, "");
    List<String> ids = ids(cases);
    for (String id : ids) {
      if (!instances.containsKey(id)) {
        throw reading.error(
            "damaged-file",
            0,
            "The case base lists " + CellWords.quote(id) + ", which the project does not hold.",
            "Save it again in myCBR.");
      }
      grid.set(0, id);
      add("", 1, instances.get(id), new HashSet<>(Set.of(id)));
      grid.endRow(0);
    }
    Grid built = grid.build();
    List<RawColumn> declared = new ArrayList<>(built.columns().subList(0, 1));
    for (int at = 0; at < attributes.size(); at++) {
      SeenCells cells = seen.get(at);
      if (cells.count < ids.size()) {
        cells.gaps.add("");
      }
      declared.add(
          built
              .columns()
              .get(at + 1)
              .declaredAs(model.completed(attributes.get(at), cells.gaps, cells.lists)));
    }
    model.reportApproximations();
    return built.with(declared).with(Hints.NONE.withIdentifier(idColumn).with(model.taxonomy()));
  }

  private List<String> ids(Element cases) {
    List<Element> bases =
        Xml.children(cases, "cb").stream()
            .filter(base -> !Xml.children(base, "case").isEmpty())
            .toList();
    if (bases.isEmpty()) {
      return List.copyOf(instances.keySet());
    }
    Element base =
        bases.get(
            reading.choose(
                bases.stream().map(one -> one.getAttribute("name")).toList(), "case base"));
    return Xml.children(base, "case").stream().map(one -> one.getAttribute("name")).toList();
  }

  /**
   * Adds an instance's values, and under dotted names those of the instances that are its parts.
   */
  private void add(String prefix, double share, Element instance, Set<String> wholes) {
    Map<String, String> values = new HashMap<>();
    Xml.children(instance, "att")
        .forEach(value -> values.put(value.getAttribute("name"), value.getAttribute("value")));
    String concept =
        instance.getParentNode() instanceof Element group ? group.getAttribute("name") : "";
    for (Element description : model.descriptions(concept)) {
      String name = prefix + description.getAttribute("name");
      String value = values.getOrDefault(description.getAttribute("name"), "");
      Element part =
          description.getAttribute("type").equals("Concept") ? instances.get(value) : null;
      if (part != null && wholes.size() < Limits.NESTING && wholes.add(value)) {
        model.nest(concept, description.getAttribute("concept"));
        add(name + ".", share * model.share(concept, description), part, wholes);
        wholes.remove(value);
      } else if (!description.getAttribute("type").equals("Concept")
          || description.getAttribute("mult").equals("true")) {
        set(column(name, concept, description, share), description, value);
      }
    }
  }

  private int column(String name, String concept, Element description, double share) {
    return columns.computeIfAbsent(
        name,
        fresh -> {
          attributes.add(model.attribute(name, concept, description, share));
          seen.add(new SeenCells());
          return grid.addColumn(name, "?");
        });
  }

  private void set(int column, Element description, String value) {
    Kind kind = attributes.get(column - 1).kind();
    SeenCells cells = seen.get(column - 1);
    cells.count++;
    if (model.isSpecial(value)) {
      cells.gaps.add(value);
      return;
    }
    if (kind == Kind.SET) {
      List<String> members = CellWords.split(value, ';');
      if (!members.removeIf(model::isSpecial) || !members.isEmpty()) {
        if (description.getAttribute("type").equals("Date")) {
          members.replaceAll(
              date -> MycbrModel.date(date, description).replaceFirst("T\\d\\d:.*", ""));
        }
        cells.lists.add(members);
        grid.set(column, RawColumn.list(members));
      }
    } else if (description.getAttribute("type").equals("Interval")) {
      grid.set(column, interval(value));
    } else {
      grid.set(column, kind == Kind.DATE ? MycbrModel.date(value, description) : value);
    }
  }

  /** myCBR writes (30,45), with both bounds included. */
  private static String interval(String value) {
    boolean isPair = value.startsWith("(") && value.endsWith(")");
    return CellWords.split(isPair ? value.substring(1, value.length() - 1) : value, ',').stream()
        .map(NumberSpelling::unambiguous)
        .collect(Collectors.joining("; ", "[", "]"));
  }
}
