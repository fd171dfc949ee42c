package org.casewright.dsl.assist;

import org.casewright.dsl.syntax.Span;

/** A stretch of text and how it is coloured. It never spans lines. */
public record Highlight(Span span, TokenStyle style) {
  /** What a word is, for choosing its colour. */
  public enum TokenStyle {
    KEYWORD,
    COMMENT,
    STRING,
    NUMBER,
    TYPE,
    ATTRIBUTE,
    CONCEPT,
    VARIABLE,
    /** The name of a domain, case, rule, pattern, test or partition. */
    TITLE
  }
}
