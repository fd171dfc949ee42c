package org.casewright.dsl.assist;

import java.util.Optional;
import java.util.Set;
import org.casewright.dsl.assist.Highlight.TokenStyle;
import org.casewright.dsl.ast.BoundsOption;
import org.casewright.dsl.ast.CaseReference;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.RuleReference;
import org.casewright.dsl.ast.Setting;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Quoting;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.syntaxcoloring.IHighlightedPositionAcceptor;
import org.eclipse.xtext.ide.editor.syntaxcoloring.ISemanticHighlightingCalculator;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** Colours words by the part that they play, so that a column named "weight" is no keyword. */
@NonNullByDefault({})
public class Highlighter implements ISemanticHighlightingCalculator {
  private static final Set<String> ATTRIBUTE_FEATURES =
      Set.of("word", "attribute", "attributes", "by", "unit", "columns", "prefix");
  private static final Set<String> TEXT_FEATURES = Set.of("path", "note", "explanation", "value");
  private static final Set<String> TYPE_WORDS =
      Set.of("number", "date", "time", "timestamp", "symbol", "text", "set", "one", "order");

  @Override
  public void provideHighlightingFor(
      XtextResource resource, IHighlightedPositionAcceptor acceptor, CancelIndicator cancel) {
    for (ILeafNode leaf : resource.getParseResult().getRootNode().getLeafNodes()) {
      String text = leaf.getText();
      style(leaf, text).ifPresent(style -> addLines(leaf.getOffset(), text, style, acceptor));
    }
  }

  private static void addLines(
      int offset, String text, TokenStyle style, IHighlightedPositionAcceptor acceptor) {
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r') {
        if (at > start) {
          acceptor.addPosition(offset + start, at - start, style.id());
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
        || word.eContainer() instanceof BoundsOption
        || word.eContainer() instanceof Setting && "key".equals(feature)) {
      return TokenStyle.TYPE;
    }
    return TEXT_FEATURES.contains(feature) ? TokenStyle.STRING : TokenStyle.CONCEPT;
  }

  private static boolean namesAttribute(Fact fact) {
    return fact.getClaim() != null || fact.eContainer() instanceof PartitionDecl;
  }
}
