package org.casewright.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightLexer;

/** A word, sign or comment, as the grammar's lexer finds it. */
public record Token(int offset, String text, boolean startsLine) {
  /** The keywords with which a declaration starts. */
  public static final List<String> DECLARATIONS =
      List.of(
          "domain",
          "import",
          "concept",
          "disjoint",
          "axiom",
          "attribute",
          "cases",
          "case",
          "partition",
          "retrieve",
          "rule",
          "pattern",
          "test",
          "tests",
          "set-aside",
          "confirm",
          "correct");

  /** The words that may stand before such a keyword. */
  static final Set<String> MODIFIERS = Set.of("general", "concrete", "solution", "info");

  static boolean startsDeclaration(String word, String next) {
    return DECLARATIONS.contains(word) || MODIFIERS.contains(word) && DECLARATIONS.contains(next);
  }

  /** All of the text but its white space. */
  public static List<Token> all(String text) {
    List<Token> tokens = new ArrayList<>();
    InternalCasewrightLexer lexer = new InternalCasewrightLexer(new ANTLRStringStream(text));
    boolean startsLine = true;
    for (CommonToken next = (CommonToken) lexer.nextToken();
        next.getType() != CommonToken.EOF;
        next = (CommonToken) lexer.nextToken()) {
      String written =
          text.substring(next.getStartIndex(), Math.min(text.length(), next.getStopIndex() + 1));
      if (next.getType() == InternalCasewrightLexer.RULE_WS) {
        startsLine |= written.indexOf('\n') >= 0 || written.indexOf('\r') >= 0;
      } else {
        tokens.add(new Token(next.getStartIndex(), written, startsLine));
        startsLine = false;
      }
    }
    return tokens;
  }

  /** How many {@link #all} would give, without the memory for them. */
  static int count(String text) {
    InternalCasewrightLexer lexer = new InternalCasewrightLexer(new ANTLRStringStream(text));
    int count = 0;
    for (int type = lexer.nextToken().getType();
        type != CommonToken.EOF;
        type = lexer.nextToken().getType()) {
      count += type == InternalCasewrightLexer.RULE_WS ? 0 : 1;
    }
    return count;
  }

  public int end() {
    return offset + text.length();
  }

  public boolean isComment() {
    return text.startsWith("//") || text.startsWith("/*");
  }
}
