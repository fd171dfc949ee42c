package org.casewright.dsl.print;

import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import org.casewright.rules.RulePattern;

/** How any name or text is spelt in a file, and read back. */
public final class Quoting {
  /** The keywords that cannot serve as names unless they are quoted. */
  public static final Set<String> RESERVED =
      Set.of(
          "and",
          "attribute",
          "because",
          "by",
          "case",
          "cases",
          "concept",
          "from",
          "goes",
          "has",
          "have",
          "import",
          "in",
          "including",
          "is",
          "lack",
          "lacks",
          "not",
          "of",
          "or",
          "partition",
          "rule",
          "then",
          "to",
          "when",
          "with");

  private static final String ESCAPED = "\"\\\n\r\t";
  private static final String ESCAPES = "\"\\nrt";
  private static final int HEX_DIGITS = 4;

  private Quoting() {}

  /** The name as it is, if the language allows that, else in quotes. */
  public static String name(String name) {
    return isPlain(name) ? name : quote(name);
  }

  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .forEach(
            point -> {
              int escape = ESCAPED.indexOf(point);
              if (escape >= 0) {
                quoted.append('\\').append(ESCAPES.charAt(escape));
              } else if (isUnprintable(point)) {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) point));
              } else {
                quoted.appendCodePoint(point);
              }
            });
    return quoted.append('"').toString();
  }

  public static boolean isQuoted(String written) {
    return written.startsWith("\"");
  }

  /** What a word stands for; empty if its quotes are unclosed or hold an unknown escape. */
  public static Optional<String> read(String written) {
    if (!isQuoted(written)) {
      return Optional.of(written);
    }
    StringBuilder text = new StringBuilder();
    for (int at = 1; at < written.length(); at++) {
      char next = written.charAt(at);
      if (next == '"') {
        return Optional.of(text.toString());
      }
      if (next != '\\') {
        text.append(next);
      } else if (++at < written.length() && ESCAPES.indexOf(written.charAt(at)) >= 0) {
        text.append(ESCAPED.charAt(ESCAPES.indexOf(written.charAt(at))));
      } else if (isCodeAt(written, at)) {
        text.append((char) HexFormat.fromHexDigits(written, at + 1, at + 1 + HEX_DIGITS));
        at += HEX_DIGITS;
      } else {
        break;
      }
    }
    return Optional.empty();
  }

  /** Whether the character can stand inside an unquoted name. */
  public static boolean isNamePart(char character) {
    return isLetter(character)
        || character >= '0' && character <= '9'
        || character == '-'
        || character == '.';
  }

  /** A pattern's variable, which needs no quotes though it starts with a question mark. */
  public static String variable(String variable) {
    return variable.length() > 1 && RulePattern.isVariable(variable) && continuesName(variable)
        ? variable
        : name(variable);
  }

  private static boolean isPlain(String name) {
    return !name.isEmpty()
        && isLetter(name.charAt(0))
        && continuesName(name)
        && !RESERVED.contains(name);
  }

  private static boolean continuesName(String name) {
    for (int at = 1; at < name.length(); at++) {
      if (!isNamePart(name.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  /** The letters among those that the grammar's LETTER admits. */
  private static boolean isLetter(char character) {
    boolean admitted =
        character <= 'z'
            || character >= 0xc0 && character < 0x2000
            || character >= 0x3040 && character < 0xd800;
    return character == '_' || admitted && Character.isLetter(character);
  }

  private static boolean isCodeAt(String written, int at) {
    return written.startsWith("u", at)
        && at + HEX_DIGITS < written.length()
        && written.substring(at + 1, at + 1 + HEX_DIGITS).chars().allMatch(HexFormat::isHexDigit);
  }

  private static boolean isUnprintable(int point) {
    int type = Character.getType(point);
    return point == 0xffff
        || type == Character.CONTROL
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
