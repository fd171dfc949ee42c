package org.casewright.dsl.print;

import java.util.List;

/** Builds text that breaks between the items of a list, as the formatter would leave it. */
final class Lines {
  private static final int WIDTH = 100;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;
  private int continuation;

  /** Starts a line whose overflow is indented by so many spaces. */
  Lines line(String start, int overflowIndent) {
    if (!text.isEmpty()) {
      text.append('\n');
    }
    lineStart = text.length();
    continuation = overflowIndent;
    return append(start);
  }

  Lines line(String whole) {
    return line(whole, 0);
  }

  Lines append(String more) {
    text.append(more);
    return this;
  }

  /** Adds a piece after a space, or on the next line if it would not fit. */
  Lines wrap(String piece) {
    if (piece.startsWith(SimilarityText.NEW_LINE)) {
      return line(" ".repeat(continuation) + piece.substring(1), continuation);
    }
    if (text.length() - lineStart + piece.length() + 2 <= WIDTH) {
      return append(" " + piece);
    }
    return line(" ".repeat(continuation) + piece, continuation);
  }

  Lines list(List<String> items, String separator) {
    for (int index = 0; index < items.size(); index++) {
      if (index == 0) {
        append(items.get(index));
      } else {
        append(separator).wrap(items.get(index));
      }
    }
    return this;
  }

  Lines list(List<String> items) {
    return list(items, ",");
  }

  Lines braced(List<String> items) {
    return append("{").list(items).append("}");
  }

  /** A line that lists the items after its keyword, unless there are none. */
  Lines clause(String start, List<String> items) {
    return items.isEmpty() ? this : line(start, start.length()).list(items);
  }

  @Override
  public String toString() {
    return text + "\n";
  }
}
