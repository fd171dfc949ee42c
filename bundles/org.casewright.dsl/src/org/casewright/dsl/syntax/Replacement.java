package org.casewright.dsl.syntax;

import java.util.Comparator;
import java.util.List;

/** New text for a stretch of a file. */
public record Replacement(Span span, String text) {
  /** The text after replacements that do not overlap; insertions at one offset keep their order. */
  public static String apply(String text, List<Replacement> replacements) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Replacement one :
        replacements.stream()
            .sorted(
                Comparator.comparingInt((Replacement one) -> one.span.offset())
                    .thenComparingInt(one -> one.span.length()))
            .toList()) {
      result.append(text, copied, one.span.offset()).append(one.text);
      copied = one.span.end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
