package org.casewright.tables.options;

import java.util.HexFormat;

/** Where the user writes options. All advice is spelt here, so that it works when it is pasted. */
public enum OptionStyle {
  FLAG("--"),
  QUERY_FLAG("--query-"),
  /** After {@code cases from} in a .cw file. */
  CLAUSE("");

  private final String prefix;

  OptionStyle(String prefix) {
    this.prefix = prefix;
  }

  public String name(String key) {
    return prefix + key;
  }

  /** A reading option with its whole value. */
  public String spell(String key, String value) {
    if (this == CLAUSE) {
      return "with " + key + " = " + escaped(value, '"');
    }
    // Apart from its flag, such a value could be taken for another flag.
    return name(key) + (value.startsWith("-") ? "=" : " ") + forShell(value);
  }

  /**
   * Gives a column a role.
   *
   * @param role solution, ignore or info
   */
  public String spellRole(String role, String column) {
    return this == CLAUSE
        ? role + " " + escaped(column, '"')
        : FLAG.spell(role, CommaList.item(column));
  }

  /** Double quotes come first, since the shells of Windows know them too. */
  private static String forShell(String value) {
    boolean isPlain = !value.isEmpty() && !value.startsWith("=") && !value.endsWith(".");
    boolean expands = false;
    for (char letter : value.toCharArray()) {
      if (Character.isISOControl(letter)) {
        return "$" + escaped(value, '\'');
      }
      isPlain &= Character.isLetterOrDigit(letter) || "_-+=,./:".indexOf(letter) >= 0;
      expands |= "$`\\!\"".indexOf(letter) >= 0;
    }
    if (isPlain) {
      return value;
    }
    return expands ? "'" + value.replace("'", "'\\''") + "'" : '"' + value + '"';
  }

  private static String escaped(String value, char quote) {
    StringBuilder text = new StringBuilder().append(quote);
    for (char letter : value.toCharArray()) {
      if (Character.isISOControl(letter)) {
        text.append("\\u").append(HexFormat.of().toHexDigits(letter));
      } else {
        text.append(letter == quote || letter == '\\' ? "\\" : "").append(letter);
      }
    }
    return text.append(quote).toString();
  }
}
