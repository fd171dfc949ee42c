package org.casewright.dsl.assist;

import org.casewright.dsl.syntax.Span;
import org.eclipse.lsp4j.SemanticTokenTypes;

/** A stretch of text and how it is coloured. It never spans lines. */
public record Highlight(Span span, TokenStyle style) {
  /** What a word is, for choosing its colour. */
  public enum TokenStyle {
    KEYWORD(SemanticTokenTypes.Keyword),
    COMMENT(SemanticTokenTypes.Comment),
    STRING(SemanticTokenTypes.String),
    NUMBER(SemanticTokenTypes.Number),
    TYPE(SemanticTokenTypes.Type),
    ATTRIBUTE(SemanticTokenTypes.Property),
    CONCEPT(SemanticTokenTypes.Class),
    VARIABLE(SemanticTokenTypes.Variable),
    /** The name of a domain, case, rule, pattern, test or partition. */
    TITLE(SemanticTokenTypes.Function);

    private final String id;

    TokenStyle(String id) {
      this.id = id;
    }

    /** What Xtext and the protocol call it. */
    public String id() {
      return id;
    }
  }
}
