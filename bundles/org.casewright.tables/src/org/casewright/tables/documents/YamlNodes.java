package org.casewright.tables.documents;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.TextFiles;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Parses YAML as plain data: no tag ever makes an object, and values keep their spelling. */
final class YamlNodes {
  private static final int BYTES_FOR_A_CHARACTER = 80;
  private static final int MOST_COPIED = 1_000_000;

  private final Set<org.yaml.snakeyaml.nodes.Node> anchors =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private final ReadingContext reading;
  private int copied;

  private YamlNodes(ReadingContext reading) {
    this.reading = reading;
  }

  /** The documents that are not empty. */
  static List<Node> read(Reader text, ReadingContext reading) throws IOException {
    Limits.checkRoom(reading.file(), BYTES_FOR_A_CHARACTER * Files.size(reading.file()));
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(TextFiles.MOST_CHARACTERS);
    options.setNestingDepthLimit(Limits.NESTING);
    options.setMaxAliasesForCollections(MOST_COPIED);
    YamlNodes nodes = new YamlNodes(reading);
    List<Node> documents = new ArrayList<>();
    try {
      for (org.yaml.snakeyaml.nodes.Node document : new Yaml(options).composeAll(text)) {
        documents.add(nodes.convert(Objects.requireNonNull(document), 0, false));
      }
    } catch (MarkedYAMLException e) {
      throw reading.error(
          "malformed-yaml",
          e.getProblemMark() == null ? 0 : e.getProblemMark().getLine() + 1,
          "The YAML cannot be read: " + e.getProblem() + ".",
          "Mend it here.");
    } catch (YAMLException | NumberFormatException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw reading.error(
          "malformed-yaml",
          0,
          "The YAML cannot be read: " + e.getMessage() + ".",
          "Mend it, or save it as JSON.");
    }
    documents.removeIf(
        document -> document instanceof Node.Scalar scalar && scalar.text().equals(Node.UNKNOWN));
    return documents;
  }

  private Node convert(org.yaml.snakeyaml.nodes.Node node, int depth, boolean withinAlias) {
    int line = node.getStartMark().getLine() + 1;
    boolean isCopy = withinAlias || node.getAnchor() != null && !anchors.add(node);
    if (depth > Limits.NESTING) {
      throw reading.pastLimit(line, Limits.NESTING, "levels of nesting");
    }
    if (isCopy && ++copied > MOST_COPIED) {
      throw reading.pastLimit(line, MOST_COPIED, "values copied by aliases");
    }
    if (node instanceof SequenceNode sequence) {
      List<Node> items = new ArrayList<>();
      for (org.yaml.snakeyaml.nodes.Node item : sequence.getValue()) {
        items.add(convert(Objects.requireNonNull(item), depth + 1, isCopy));
      }
      return new Node.Sequence(line, items);
    }
    if (node instanceof MappingNode mapping) {
      return new Node.Fields(line, fields(mapping, depth, isCopy));
    }
    return new Node.Scalar(line, cell((ScalarNode) node));
  }

  /** Only decimal numbers are typed: 007 and 12:30, which old YAML reads as 7 and 750, are not. */
  private static RawCell cell(ScalarNode node) {
    String text = node.getValue();
    if (node.getTag().equals(Tag.NULL) || text.equalsIgnoreCase(".nan")) {
      return RawCell.of(Node.UNKNOWN);
    }
    boolean isNumber =
        node.getTag().equals(Tag.FLOAT) || node.getTag().equals(Tag.INT) && !text.startsWith("0");
    return new RawCell(text, isNumber ? NumberSpelling.literal(text.replace("_", "")) : Double.NaN);
  }

  private Map<String, Node> fields(MappingNode mapping, int depth, boolean isCopy) {
    reading.progress().checkCancelled();
    Map<String, Node> fields = new LinkedHashMap<>();
    Set<String> own = new HashSet<>();
    for (NodeTuple entry : mapping.getValue()) {
      Node value = convert(entry.getValueNode(), depth + 1, isCopy);
      if (entry.getKeyNode().getTag().equals(Tag.MERGE)) {
        for (Node merged :
            value instanceof Node.Sequence several ? several.items() : List.of(value)) {
          if (merged instanceof Node.Fields defaults) {
            defaults.fields().forEach(fields::putIfAbsent);
          }
        }
      } else if (entry.getKeyNode() instanceof ScalarNode key && own.add(key.getValue())) {
        fields.put(key.getValue(), value);
      } else {
        throw reading.error(
            "malformed-yaml",
            entry.getKeyNode().getStartMark().getLine() + 1,
            "This key is repeated, or is not a name.",
            "Give each key once.");
      }
    }
    return fields;
  }
}
