package org.casewright.dsl.assist;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.dsl.syntax.Span;

/**
 * What is known of the name under the mouse. All of it is plain text.
 *
 * @param code a declaration in the language, or empty
 */
public record Tooltip(Span span, String title, String code, List<Detail> details) {
  /** One labelled line. */
  public record Detail(String label, String text) {}

  public String plainText() {
    return Stream.concat(
            Stream.of(title, code.strip()),
            details.stream().map(detail -> detail.label() + ": " + detail.text()))
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  String markdown() {
    StringJoiner text = new StringJoiner("\n\n").add("**" + literal(title) + "**");
    if (!code.isEmpty()) {
      // Each line of code starts with a word or a space, so none can close the fence.
      text.add("```casewright\n" + code + "\n```");
    }
    details.forEach(detail -> text.add(detail.label() + ": " + literal(detail.text())));
    return text.toString();
  }

  /** Names from tables and ontologies must not turn into links, images or HTML. */
  private static String literal(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>&~|$:@]", "\\\\$0").replaceAll("\\R", " ");
  }
}
