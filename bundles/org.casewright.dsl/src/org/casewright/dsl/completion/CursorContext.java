package org.casewright.dsl.completion;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Token;
import org.casewright.rules.RulePattern;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** What the words before the cursor say about the name that is being typed. */
final class CursorContext {
  private static final Set<String> ABOUT_PROBLEMS =
      Set.of(
          "problem",
          "when",
          "both",
          "source",
          "target",
          "goes",
          "findings",
          "adapt",
          "solve",
          "diagnose");
  private static final Set<String> ABOUT_SOLUTIONS =
      Set.of("solution", "expect", "then", "diagnoses");

  private static final Set<String> AFTER_ATTRIBUTE =
      Set.of(
          "=",
          "!=",
          "<",
          "<=",
          ">",
          ">=",
          ":",
          "{",
          "is",
          "in",
          "not",
          "has",
          "lacks",
          "including",
          "goes",
          "to",
          "cut",
          "weight",
          "similarity",
          "normal",
          "abnormal",
          "cost",
          "widening",
          "bounds");

  private final List<String> words;

  CursorContext(List<Token> before) {
    List<Token> tokens = before.stream().filter(token -> !token.isComment()).toList();
    int start = tokens.size() - 1;
    while (start > 0
        && !(Token.DECLARATIONS.contains(tokens.get(start).text())
            && (tokens.get(start).startsLine()
                || Quoting.RESERVED.contains(tokens.get(start).text())))) {
      start--;
    }
    this.words = tokens.stream().skip(Math.max(0, start)).map(Token::text).toList();
  }

  /** The keyword of the declaration that the cursor is in. */
  String declaration() {
    return words.isEmpty() ? "" : words.get(0);
  }

  /** The word so many before the cursor, or empty. */
  String back(int steps) {
    return steps <= words.size() ? words.get(words.size() - steps) : "";
  }

  Side side() {
    for (int steps = 1; steps <= words.size(); steps++) {
      String word = back(steps);
      boolean isName =
          steps > 1 && Set.of("=", "<", "<=", ">", ">=", ",").contains(back(steps - 1));
      if (!isName
          && (ABOUT_PROBLEMS.contains(word)
              || ABOUT_SOLUTIONS.contains(word)
              || "info".equals(word))) {
        return ABOUT_PROBLEMS.contains(word)
            ? Side.PROBLEM
            : "info".equals(word) ? Side.INFO : Side.SOLUTION;
      }
    }
    return Side.PROBLEM;
  }

  /** The attribute that a value here would belong to. */
  Optional<Attribute> attribute(Scope scope) {
    for (int at = words.size() - 2; at >= 0; at--) {
      String name = Quoting.read(words.get(at)).orElse("");
      if (AFTER_ATTRIBUTE.contains(words.get(at + 1))) {
        boolean isMember = ":".equals(words.get(at + 1)) && "attribute".equals(declaration());
        Optional<Attribute> named = scope.find(isMember ? group(at) + name : name);
        if (named.isPresent()) {
          return named;
        }
      }
    }
    return Optional.empty();
  }

  /** The file that {@code cases from} names. */
  Optional<String> source() {
    return "cases".equals(declaration()) && words.size() > 2
        ? Quoting.read(words.get(2))
        : Optional.empty();
  }

  List<String> variables() {
    return words.stream().filter(RulePattern::isVariable).distinct().toList();
  }

  private String group(int end) {
    Deque<String> open = new ArrayDeque<>();
    for (int at = 1; at < end; at++) {
      if ("{".equals(words.get(at))) {
        open.addLast(Quoting.read(words.get(at - 1)).orElse("") + ".");
      } else if ("}".equals(words.get(at))) {
        open.pollLast();
      }
    }
    return String.join("", open);
  }
}
