package org.casewright.tables.documents;

import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;

/**
 * Finds the cases in a JSON or YAML document: listed, under keys, inside a wrapper, by column, or a
 * single one.
 */
public final class Documents {
  private static final Set<String> WRAPPERS =
      Set.of("cases", "casebase", "data", "rows", "records");

  private final CaseNodes cases;
  private final ReadingContext reading;

  private Documents(ReadingContext reading) {
    this.cases = new CaseNodes(reading);
    this.reading = reading;
  }

  public static Grid readJson(Reader text, ReadingContext reading) throws IOException {
    Documents documents = new Documents(reading);
    JsonNodes.read(text, documents.cases::add, reading).ifPresent(documents::addAll);
    return documents.cases.build();
  }

  public static Grid readYaml(Reader text, ReadingContext reading) throws IOException {
    Documents documents = new Documents(reading);
    List<Node> parts = YamlNodes.read(text, reading);
    if (parts.size() == 1) {
      documents.addAll(parts.get(0));
    } else {
      documents.addSeveral(parts);
    }
    return documents.cases.build();
  }

  /** One row, from an object that is already parsed. A null is like a key that is left out. */
  public static Grid readObject(Map<?, ?> object, ReadingContext reading) {
    CaseNodes row = new CaseNodes(reading);
    row.add(node(object));
    return row.build();
  }

  private static Node node(Object plain) {
    if (plain instanceof Map<?, ?> object) {
      Map<String, Node> fields = new LinkedHashMap<>();
      for (Map.Entry<?, ?> field : object.entrySet()) {
        Object value = field.getValue();
        if (value != null) {
          fields.put(String.valueOf(field.getKey()), node(value));
        }
      }
      return new Node.Fields(0, fields);
    }
    if (plain instanceof List<?> items) {
      return new Node.Sequence(
          0, items.stream().filter(Objects::nonNull).map(Documents::node).toList());
    }
    String text = plain.toString();
    return new Node.Scalar(
        0,
        plain instanceof Number number
            ? new RawCell(text, number.doubleValue())
            : RawCell.of(text));
  }

  /** Whether the text starts as JSON does, unlike a header such as {@code [mm],weight}. */
  public static boolean startsLikeJson(String head) {
    String start = head.stripLeading();
    String inside = start.isEmpty() ? "" : start.substring(1).stripLeading();
    return start.startsWith("{") && inside.startsWith("\"")
        || start.startsWith("[") && inside.startsWith("{");
  }

  /** Each document of a YAML file is one case, or holds cases as a whole file does. */
  private void addSeveral(List<Node> documents) {
    boolean anyHolds = documents.stream().anyMatch(this::holdsSeveral);
    for (Node document : documents) {
      if (holdsSeveral(document)) {
        addAll(document);
      } else if (!anyHolds || document instanceof Node.Fields object && isOneCase(object)) {
        cases.add(document);
      } else {
        throw reading.error(
            "not-a-case",
            document.line(),
            "Other documents of this file list cases, but this one does not.",
            "Make it a list of cases too, or turn it into a comment.");
      }
    }
  }

  private boolean holdsSeveral(Node document) {
    if (!(document instanceof Node.Fields object)) {
      return holdsCases(document)
          || document instanceof Node.Sequence array && array.items().isEmpty();
    }
    List<String> holders = holders(object, Documents::holdsCases);
    boolean isWrapper =
        holders.size() == object.fields().size()
            || holders.stream()
                .anyMatch(
                    key ->
                        WRAPPERS.contains(CellWords.nameKey(key))
                            || reading.options().sheet().equals(Optional.of(key)));
    return !isOneCase(object) && (isWrapper && !holders.isEmpty() || holdsKeyedCases(object));
  }

  private void addAll(Node document) {
    if (document instanceof Node.Sequence array) {
      array.items().forEach(cases::add);
    } else if (!(document instanceof Node.Fields object) || isOneCase(object)) {
      cases.add(document);
    } else if (object.get("columns").isPresent() && object.get("data").isPresent()) {
      cases.add(object.get("columns").get());
      addAll(object.get("data").get());
    } else if (holdsColumns(object)) {
      addByColumn(object);
    } else {
      addWrappedOrKeyed(object);
    }
  }

  private void addWrappedOrKeyed(Node.Fields object) {
    List<String> direct = holders(object, Documents::holdsCases);
    List<String> holders =
        direct.isEmpty() && !holdsKeyedCases(object)
            ? holders(object, Documents::wrapsCases)
            : direct;
    boolean isKeyed =
        holdsKeyedCases(object)
            || object.fields().size() == 1
                && holders.isEmpty()
                && areAll(object, Node.Fields.class);
    if (isKeyed && (holders.isEmpty() || reading.options().sheet().isEmpty())) {
      object.fields().forEach(cases::add);
    } else if (holders.isEmpty()) {
      cases.add(object);
    } else {
      addAll(object.get(holders.get(reading.choose(holders, "list of cases"))).orElseThrow());
    }
  }

  /** Whether it has a plain value under a name that the user expects of a case. */
  private boolean isOneCase(Node.Fields object) {
    return mentions("", object) || holdsOnlyLists(object);
  }

  /** A query of sets and demands alone looks like a table by column. */
  private boolean holdsOnlyLists(Node.Fields object) {
    return !object.fields().isEmpty()
        && object.fields().entrySet().stream()
            .allMatch(
                field ->
                    reading.lists().contains(CellWords.nameKey(field.getKey()))
                        && field.getValue() instanceof Node.Sequence array
                        && array.items().stream().allMatch(Node.Scalar.class::isInstance));
  }

  private boolean mentions(String name, Node node) {
    if (node instanceof Node.Fields object) {
      return object.fields().entrySet().stream()
          .anyMatch(field -> mentions(name + "." + field.getKey(), field.getValue()));
    }
    return node instanceof Node.Scalar && reading.expected().contains(CellWords.nameKey(name));
  }

  private static List<String> holders(Node.Fields object, Predicate<Node> test) {
    return object.fields().entrySet().stream()
        .filter(field -> test.test(field.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** A service's answer may have its list several levels down. */
  private static boolean wrapsCases(Node node) {
    return node instanceof Node.Fields object
        && object.fields().values().stream()
            .anyMatch(
                part -> part instanceof Node.Sequence && holdsCases(part) || wrapsCases(part));
  }

  private static boolean holdsCases(Node node) {
    return node instanceof Node.Sequence array
            && !array.items().isEmpty()
            && array.items().stream().noneMatch(Node.Scalar.class::isInstance)
        || node instanceof Node.Fields object && holdsKeyedCases(object);
  }

  /** Cases share keys with each other, as the parts of one case do not. */
  private static boolean holdsKeyedCases(Node.Fields object) {
    if (!areAll(object, Node.Fields.class)) {
      return false;
    }
    List<String> keys =
        object.fields().values().stream()
            .flatMap(value -> ((Node.Fields) value).fields().keySet().stream())
            .toList();
    return new HashSet<>(keys).size() < keys.size();
  }

  private static boolean areAll(Node.Fields object, Class<? extends Node> kind) {
    return object.fields().values().stream().allMatch(kind::isInstance);
  }

  private static boolean holdsColumns(Node.Fields object) {
    Set<Set<String>> rows =
        object.fields().values().stream()
            .map(column -> cells(column).keySet())
            .collect(Collectors.toSet());
    return object.fields().size() > 1 && rows.size() == 1 && !rows.contains(Set.of());
  }

  /** A data frame's column, by row number; empty if the node is none. */
  private static Map<String, Node> cells(Node column) {
    Map<String, Node> cells = new LinkedHashMap<>();
    if (column instanceof Node.Sequence array) {
      array.items().forEach(item -> cells.put(String.valueOf(cells.size()), item));
    } else if (column instanceof Node.Fields object
        && object.fields().keySet().stream().allMatch(CellWords::isDigits)) {
      cells.putAll(object.fields());
    }
    return cells.values().stream().anyMatch(Node.Fields.class::isInstance) ? Map.of() : cells;
  }

  private void addByColumn(Node.Fields object) {
    Map<String, Node.Fields> rows = new LinkedHashMap<>();
    object
        .fields()
        .forEach(
            (name, column) ->
                cells(column)
                    .forEach(
                        (row, cell) ->
                            rows.computeIfAbsent(
                                    row,
                                    fresh -> new Node.Fields(cell.line(), new LinkedHashMap<>()))
                                .fields()
                                .put(name, cell)));
    rows.values().forEach(cases::add);
  }
}
