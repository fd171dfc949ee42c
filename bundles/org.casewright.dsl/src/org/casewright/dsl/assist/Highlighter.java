package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.dsl.assist.Highlight.TokenStyle;
import org.casewright.dsl.ast.CaseReference;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.RuleReference;
import org.casewright.dsl.ast.Setting;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;

/** Colours words by the part that they play, so that a column named "weight" is no keyword. */
final class Highlighter {
  private static final Set<String> ATTRIBUTE_FEATURES =
      Set.of("word", "attribute", "by", "unit", "columns", "prefix");
  private static final Set<String> TEXT_FEATURES = Set.of("path", "note", "explanation", "value");
  private static final Set<String> TYPE_WORDS =
      Set.of("number", "date", "time", "timestamp", "symbol", "text", "set", "one", "order");

  private final Parsed file;
  private final List<Highlight> highlights = new ArrayList<>();

  private Highlighter(Parsed file) {
    this.file = file;
  }

  /** In the order of the text. */
  static List<Highlight> highlights(Parsed file) {
    Highlighter highlighter = new Highlighter(file);
    for (ILeafNode leaf : file.root().getLeafNodes()) {
      String text = leaf.getText();
      style(leaf, text).ifPresent(style -> highlighter.add(leaf.getOffset(), text, style));
    }
    return highlighter.highlights;
  }

  private void add(int offset, String text, TokenStyle style) {
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r') {
        if (at > start) {
          highlights.add(new Highlight(new Span(file.file(), offset + start, at - start), style));
        }
        start = at + 1;
      }
    }
  }

  private static Optional<TokenStyle> style(ILeafNode leaf, String text) {
    if (text.startsWith("//") || text.startsWith("/*")) {
      return Optional.of(TokenStyle.COMMENT);
    }
    if (leaf.isHidden() || text.isEmpty()) {
      return Optional.empty();
    }
    if (leaf.getSemanticElement() instanceof RuleReference
        || leaf.getSemanticElement() instanceof CaseReference) {
      return Optional.of(TokenStyle.TITLE);
    }
    if (leaf.getSemanticElement() instanceof Word word && text.equals(word.getText())) {
      return Optional.of(style(word));
    }
    if (leaf.getSemanticElement() instanceof Wildcard) {
      return Optional.of(TokenStyle.ATTRIBUTE);
    }
    // What the parser skipped after an error is judged by its looks.
    if (Quoting.isQuoted(text)) {
      return Optional.of(TokenStyle.STRING);
    }
    boolean isKeyword =
        leaf.getGrammarElement() instanceof Keyword && Character.isLetter(text.charAt(0))
            || Quoting.RESERVED.contains(text);
    return isKeyword ? Optional.of(TokenStyle.KEYWORD) : Optional.empty();
  }

  private static TokenStyle style(Word word) {
    String feature = word.eContainingFeature() == null ? "" : word.eContainingFeature().getName();
    char first = word.getText().charAt(0);
    if ("title".equals(feature)) {
      return TokenStyle.TITLE;
    }
    if (first == '?') {
      return TokenStyle.VARIABLE;
    }
    if (first == '-' || Character.isDigit(first)) {
      return TokenStyle.NUMBER;
    }
    if (ATTRIBUTE_FEATURES.contains(feature)
        || word.eContainer() instanceof Fact fact && namesAttribute(fact)) {
      return TokenStyle.ATTRIBUTE;
    }
    if ("head".equals(feature) && TYPE_WORDS.contains(word.getText())
        || word.eContainer() instanceof Setting && "key".equals(feature)) {
      return TokenStyle.TYPE;
    }
    return TEXT_FEATURES.contains(feature) ? TokenStyle.STRING : TokenStyle.CONCEPT;
  }

  private static boolean namesAttribute(Fact fact) {
    return fact.getClaim() != null || fact.eContainer() instanceof PartitionDecl;
  }
}
