package org.casewright.tables.documents;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.tables.grid.RawCell;

/** A part of a JSON or YAML document. */
sealed interface Node {
  /** How a null is written in a grid. */
  String UNKNOWN = "?";

  int line();

  /** A text, number, truth value or null. */
  record Scalar(int line, RawCell cell) implements Node {
    String text() {
      return cell.text();
    }
  }

  /** An array. */
  record Sequence(int line, List<Node> items) implements Node {}

  /** An object. */
  record Fields(int line, Map<String, Node> fields) implements Node {
    Optional<Node> get(String key) {
      return Optional.ofNullable(fields.get(key));
    }
  }
}
