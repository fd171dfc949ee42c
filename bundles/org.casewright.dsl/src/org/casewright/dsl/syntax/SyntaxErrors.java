package org.casewright.dsl.syntax;

import java.util.List;
import java.util.Map;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.Spelling;

/** Words a declaration's syntax error for people. */
final class SyntaxErrors {
  static final int DEEPEST = 64;
  private static final int LONGEST_SHOWN = 40;
  private static final String SYNTAX = "syntax";

  private static final Map<String, String> FORMS =
      Map.ofEntries(
          Map.entry("domain", "domain NAME"),
          Map.entry("import", "import \"FILE\""),
          Map.entry("concept", "concept NAME, … is PARENT, … means A and not (B or age >= 70)"),
          Map.entry("disjoint", "disjoint A, B, …"),
          Map.entry("axiom", "axiom A and age >= 70 implies B"),
          Map.entry(
              "attribute",
              "attribute NAME: TYPE cut at 30, 45 weight 2 similarity exact normal VALUE"),
          Map.entry(
              "cases", "cases from \"FILE\" solution COLUMN, … ignore COLUMN, … info COLUMN, …"),
          Map.entry("case", "case NAME { problem A, age = 52 solution B note \"…\" }"),
          Map.entry("partition", "partition NAME { diagnoses A, B findings age, liver_* }"),
          Map.entry("retrieve", "retrieve 5 nearest sharpness 1 by median"),
          Map.entry(
              "rule",
              "rule NAME { when size goes from < 4 to >= 4 then replace A with B because \"…\" }"),
          Map.entry(
              "pattern",
              "pattern NAME { given ?a is A when solution has ?a then remove ?a because \"…\" }"),
          Map.entry("tests", "tests from \"FILE\" within 5%"),
          Map.entry("set-aside", "set-aside CASE { values age = 520, price = 9 because \"…\" }"),
          Map.entry("confirm", "confirm CASE { values age = 104, price = 9 because \"…\" }"),
          Map.entry("correct", "correct CASE { values age = 520, price = 9 to age = 52 }"),
          Map.entry("test", "test \"NAME\" { adapt CASE to age = 52 expect A }"));

  private SyntaxErrors() {}

  static SyntaxError tooDeep() {
    return new SyntaxError(
        0,
        1,
        "nested-too-deeply",
        "Brackets are nested more than " + DEEPEST + " deep here.",
        "Close them, or give the inner parts names of their own.");
  }

  private static SyntaxError inQuotes(Token quoted) {
    return quoted.text().indexOf('\\') < 0
        ? new SyntaxError(
            quoted.offset(),
            quoted.text().length(),
            "unclosed-quote",
            "The quotes are not closed on this line.",
            "End the text with \", and write a line break as \\n.")
        : new SyntaxError(
            quoted.offset(),
            quoted.text().length(),
            "bad-escape",
            "A backslash in quotes starts an escape, such as \\n or \\\".",
            "Write \\\\ for a backslash itself, use / in paths, and close the quotes.");
  }

  private static String wanted(String token) {
    return switch (token) {
      case "RULE_NUMBER" -> " Expected a number.";
      case "RULE_QUOTED" -> " Expected text in quotes.";
      // A block may also go on, so its brace is only one of the choices.
      case "'}'" -> "";
      default -> token.startsWith("'") ? " Expected " + token.replace('\'', '"') + "." : "";
    };
  }

  /**
   * @param text from the declaration's first word on
   * @param expected ANTLR's name for the one token that would have fitted, or empty
   */
  static SyntaxError describe(String text, int offset, String expected) {
    List<Token> tokens =
        Token.all(text).stream()
            .filter(token -> token.offset() == offset || !token.isComment())
            .toList();
    int index = (int) tokens.stream().filter(token -> token.end() <= offset).count();
    String wanted = wanted(expected);
    if (index == tokens.size()) {
      Token last = index == 0 ? new Token(0, "", true) : tokens.get(index - 1);
      long open =
          tokens.stream()
              .mapToLong(token -> "{".equals(token.text()) ? 1 : "}".equals(token.text()) ? -1 : 0)
              .sum();
      return new SyntaxError(
          last.offset(),
          last.text().length(),
          SYNTAX,
          "The declaration is unfinished after " + shown(last) + "." + wanted,
          open > 0 ? "Finish it, and close it with }." : form(tokens, index));
    }
    Token found = tokens.get(index);
    if (Quoting.isQuoted(found.text()) && Quoting.read(found.text()).isEmpty()) {
      return inQuotes(found);
    }
    if (found.text().startsWith("/*")) {
      return new SyntaxError(
          found.offset(), 2, "unclosed-comment", "The comment is never closed.", "End it with */.");
    }
    return new SyntaxError(
        found.offset(),
        found.text().length(),
        SYNTAX,
        shown(found) + " cannot stand here." + wanted,
        remedy(tokens, index));
  }

  private static String remedy(List<Token> tokens, int index) {
    Token found = tokens.get(index);
    String next = index + 1 < tokens.size() ? tokens.get(index + 1).text() : "";
    if (Quoting.RESERVED.contains(found.text())
        && List.of(":", "=", ",", "goes", "{", "}", "").contains(next)) {
      return "It is a word of the language; as a name, write it in quotes: "
          + Quoting.quote(found.text())
          + ".";
    }
    if (index > 0
        && tokens.get(index - 1).end() == found.offset()
        && Character.isDigit(tokens.get(index - 1).text().charAt(0))
        && Quoting.isNamePart(found.text().charAt(0))) {
      return "Put a name that starts with a digit in quotes: "
          + Quoting.quote(tokens.get(index - 1).text() + found.text())
          + ".";
    }
    if ("#".equals(found.text())) {
      return "Start a comment with //.";
    }
    if ("'“”„".contains(found.text())) {
      return "Use plain double quotes: \".";
    }
    return Spelling.closest(found.text(), Token.DECLARATIONS)
        .filter(word -> found.startsLine() && !word.equals(found.text()))
        .map(word -> "Did you mean \"" + word + "\"?")
        .orElseGet(() -> form(tokens, index));
  }

  private static String form(List<Token> tokens, int index) {
    for (int at = index - 1; at >= 0; at--) {
      String form = FORMS.get(tokens.get(at).text());
      if (form != null && (at < 2 || tokens.get(at).startsLine())) {
        return "The form is: " + form;
      }
    }
    return "A declaration starts with one of: " + String.join(", ", Token.DECLARATIONS) + ".";
  }

  private static String shown(Token token) {
    String text =
        token.text().length() > LONGEST_SHOWN
            ? token.text().substring(0, LONGEST_SHOWN) + "…"
            : token.text();
    return Quoting.isQuoted(token.text()) ? text : Quoting.quote(text);
  }
}
