package org.casewright.dsl.assist;

import java.util.List;
import org.casewright.dsl.syntax.Span;

/**
 * What is known of the name under the mouse. All of it is plain text.
 *
 * @param code a declaration in the language, or empty
 */
public record Tooltip(Span span, String title, String code, List<Detail> details) {
  /** One labelled line. */
  public record Detail(String label, String text) {}
}
