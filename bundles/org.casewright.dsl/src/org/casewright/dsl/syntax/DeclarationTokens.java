package org.casewright.dsl.syntax;

import java.util.Set;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightLexer;
import org.casewright.dsl.print.Quoting;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/**
 * The parser's input. It seems to end at the next line that is sure to start a declaration, so an
 * unfinished one cannot swallow those after it.
 */
@NonNullByDefault({})
final class DeclarationTokens extends XtextTokenStream {
  private static final Set<String> OPENERS =
      Set.of("import", "concept", "attribute", "cases", "case", "partition", "rule");
  private static final Set<String> AFTER_A_NAME =
      Set.of("=", "!=", ":", ",", "<", "<=", ">", ">=", "goes", "is", "in", "including", "has");

  private int limit = Integer.MAX_VALUE;
  private int previousStart;
  private int released;

  DeclarationTokens(TokenSource lexer, ITokenDefProvider definitions) {
    super(lexer, definitions);
  }

  /** Moves the seeming end past the declaration that comes next; false if none does. */
  boolean openDeclaration() {
    if (super.LT(1).getType() == CharStream.EOF) {
      return false;
    }
    // Of a large file, the tokens and the syntax tree would not both fit.
    for (; released < previousStart; released++) {
      discard(released);
    }
    previousStart = p;
    if (limit == Integer.MAX_VALUE || limit <= p) {
      limit = p;
      do {
        limit = next(limit);
      } while (limit < size() && !(startsLine(limit) && opensDeclaration(limit)));
    }
    return true;
  }

  void skipToEnd() {
    while (LA(1) != CharStream.EOF) {
      consume();
    }
  }

  /** The text from a token up to the seeming end. */
  String textFrom(CommonToken first) {
    return toString(first.getTokenIndex(), limit - 1);
  }

  @Override
  public org.antlr.runtime.Token LT(int ahead) {
    org.antlr.runtime.Token token = super.LT(ahead);
    return ahead > 0 && token.getTokenIndex() >= limit ? CommonToken.EOF_TOKEN : token;
  }

  @Override
  public void consume() {
    if (p < limit) {
      super.consume();
    }
  }

  @SuppressWarnings("unchecked") // ANTLR's list has no type.
  private void discard(int index) {
    tokens.set(index, null);
  }

  private int next(int index) {
    return skipOffTokenChannels(index + 1);
  }

  private boolean startsLine(int index) {
    String before = textAt(index - 1);
    return get(index - 1).getType() == InternalCasewrightLexer.RULE_WS
        && (before.contains("\n") || before.contains("\r"));
  }

  private boolean opensDeclaration(int index) {
    String word = textAt(index);
    String before = textAt(skipOffTokenChannelsReverse(index - 1));
    String after = textAt(next(index));
    if (OPENERS.contains(word)) {
      return !Token.MODIFIERS.contains(before) && !AFTER_A_NAME.contains(after);
    }
    return switch (word) {
      case "general", "concrete" -> "case".equals(after) && !startsLine(next(index));
      case "solution", "info" -> "attribute".equals(after) && !startsLine(next(index));
      case "test", "pattern" ->
          ("}".equals(before) && !AFTER_A_NAME.contains(after) || Quoting.isQuoted(after))
              && opensBody(next(next(index)));
      case "set-aside", "confirm", "correct" ->
          "{".equals(textAt(next(next(index))))
              && "values".equals(textAt(next(next(next(index)))))
              && opensBody(next(next(index)));
      default -> false;
    };
  }

  /** The brace of a test or a pattern, and not that of a group of attributes. */
  private boolean opensBody(int index) {
    return "{".equals(textAt(index)) && !Set.of(":", "{").contains(textAt(next(next(index))));
  }

  private String textAt(int index) {
    return index < size() ? get(index).getText() : "";
  }
}
