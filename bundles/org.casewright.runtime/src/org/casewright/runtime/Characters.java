package org.casewright.runtime;

import java.util.HexFormat;

/** The characters that generated text escapes. */
public final class Characters {
  private Characters() {}

  /** Whether a reader would not see the character, or a compiler might end a line at it. */
  public static boolean isHidden(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          Character.isBmpCodePoint(character);
      default -> false;
    };
  }

  public static String unicodeEscape(int character) {
    return "\\u" + HexFormat.of().toHexDigits((char) character);
  }
}
