package org.casewright.runtime.solve;

import java.util.List;
import java.util.stream.Collectors;

/**
 * An answer's reasons as an outline, which the terminal indents and the workbench shows as a tree.
 */
public record Explanation(Topic topic, String text, List<Explanation> parts) {

  /** What a line is about. */
  public enum Topic {
    SOLUTION,
    SOURCE,
    DIFFERENCE,
    /** A difference that no rule handles, a clash, or a tied vote. */
    CAUTION,
    RULE,
    IDLE_RULE,
    DETAIL
  }

  public static Explanation line(Topic topic, String text) {
    return new Explanation(topic, text, List.of());
  }

  /** One line a part, each indented below what it belongs to. */
  public String toText() {
    return text
        + "\n"
        + parts.stream().map(part -> part.toText().indent(2)).collect(Collectors.joining());
  }
}
