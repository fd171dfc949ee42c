package org.casewright.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.casewright.dsl.print.Quoting;

/** Finds the lines on which a declaration is sure to begin, without parsing. */
final class DeclarationSplitter {
  static final int DEEPEST = 64;
  private static final Set<String> OPENERS =
      Set.of("import", "concept", "attribute", "cases", "case", "partition", "rule");
  private static final Set<String> MODIFIERS = Set.of("general", "concrete", "solution", "info");
  private static final Set<String> AFTER_A_NAME =
      Set.of("=", ":", ",", "<", "<=", ">", ">=", "goes");

  /** A passage's extent. */
  record PassageExtent(int start, int end, boolean isTooDeep) {}

  private final List<Token> tokens;

  private DeclarationSplitter(List<Token> tokens) {
    this.tokens = tokens;
  }

  static List<PassageExtent> split(String text) {
    return new DeclarationSplitter(
            Token.all(text).stream().filter(token -> !token.isComment()).toList())
        .pieces(text.length());
  }

  private List<PassageExtent> pieces(int length) {
    List<PassageExtent> pieces = new ArrayList<>();
    int start = 0;
    int depth = 0;
    boolean isTooDeep = false;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (token.startsLine() && token.offset() > start && opensDeclaration(at, depth)) {
        pieces.add(new PassageExtent(start, token.offset(), isTooDeep));
        start = token.offset();
        depth = 0;
        isTooDeep = false;
      }
      switch (token.text()) {
        case "(", "[", "{" -> isTooDeep |= ++depth > DEEPEST;
        case ")", "]", "}" -> depth = Math.max(0, depth - 1);
        default -> {}
      }
    }
    pieces.add(new PassageExtent(start, length, isTooDeep));
    return pieces;
  }

  private boolean opensDeclaration(int at, int depth) {
    String word = textAt(at);
    String next = textAt(at + 1);
    if (OPENERS.contains(word)) {
      return !MODIFIERS.contains(textAt(at - 1)) && !AFTER_A_NAME.contains(next);
    }
    return switch (word) {
      case "general", "concrete" -> "case".equals(next) && !tokens.get(at + 1).startsLine();
      case "solution", "info" -> "attribute".equals(next) && !tokens.get(at + 1).startsLine();
      case "test", "pattern" ->
          depth == 0
              && ("}".equals(textAt(at - 1)) || Quoting.isQuoted(next))
              && "{".equals(textAt(at + 2));
      default -> false;
    };
  }

  private String textAt(int at) {
    return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
  }
}
