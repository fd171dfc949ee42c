package org.casewright.runtime.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Tidies and compares the words in cells. */
public final class CellWords {
  private static final int MOST_QUOTED = 60;

  private CellWords() {}

  /**
   * Without the spaces and invisible marks around it, and with each accent joined to its letter.
   */
  public static String clean(String cell) {
    if (isAscii(cell)) {
      return cell.trim();
    }
    String spaced =
        cell.replace('\u00A0', ' ')
            .replace('\u202F', ' ')
            .replace("\uFEFF", "")
            .replace("\u200B", "");
    return Normalizer.normalize(spaced, Normalizer.Form.NFC).trim().strip();
  }

  /** With full-width and other presentation forms made plain. */
  public static String plain(String text) {
    return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** What is equal for {@code Tumor size}, {@code tumor_size} and {@code tumorSize}. */
  public static String nameKey(String name) {
    StringBuilder key = new StringBuilder();
    for (char letter : lower(plain(clean(name))).toCharArray()) {
      if (" _-.".indexOf(letter) < 0 && letter > ' ') {
        key.append(letter);
      }
    }
    return key.toString();
  }

  /** The words of a name like {@code mainDiagnosis_2} in lower case, without digits and marks. */
  public static List<String> words(String name) {
    StringBuilder spaced = new StringBuilder();
    char before = ' ';
    for (char letter : name.toCharArray()) {
      if (Character.isLowerCase(before) && Character.isUpperCase(letter)) {
        spaced.append(' ');
      }
      spaced.append(Character.isLetter(letter) ? letter : ' ');
      before = letter;
    }
    return split(lower(spaced.toString()), ' ');
  }

  /** What is equal for {@code Bed rest}, {@code BED REST} and {@code bed rest.} */
  public static String valueKey(String value) {
    String key = lower(plain(value)).replace('\r', ' ').replace('\n', ' ').replace('\t', ' ');
    while (key.contains("  ")) {
      key = key.replace("  ", " ");
    }
    return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
  }

  /** The name in lower case, without spaces, underscores and hyphens, but with a leading minus. */
  public static String conceptKey(String name) {
    String text = name.strip().toLowerCase(Locale.ROOT);
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      // A hyphen at either end is a sign, as in "HER2-"; between digits it parts two numbers.
      boolean isSign =
          next == '-'
              && (at == 0
                  || at == text.length() - 1
                  || Character.isDigit(text.charAt(at - 1))
                      && Character.isDigit(text.charAt(at + 1)));
      if (isSign || next != '_' && next != '-' && !Character.isSpaceChar(next)) {
        key.append(next);
      }
    }
    return key.toString();
  }

  /** The cleaned parts between separators, without the empty ones. */
  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      String part = clean(text.substring(start, end));
      if (!part.isEmpty()) {
        parts.add(part);
      }
      start = end + 1;
    }
    return parts;
  }

  /** For a message: in quotes, short, and without characters that would steer a terminal. */
  public static String quote(String text) {
    StringBuilder shown = new StringBuilder("\"");
    for (char letter : text.substring(0, Math.min(text.length(), MOST_QUOTED)).toCharArray()) {
      shown.append(Character.isISOControl(letter) ? ' ' : letter);
    }
    return shown + (text.length() > MOST_QUOTED ? "...\"" : "\"");
  }

  /** Where the run of digits from {@code start} ends. */
  public static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  public static boolean isDigits(String text) {
    return !text.isEmpty() && endOfDigits(text, 0) == text.length();
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > '~') {
        return false;
      }
    }
    return true;
  }

  /** Exports write {@code ="007"} so that a spreadsheet keeps the zeros. */
  public static String unwrapped(String text) {
    boolean isWrapped = text.startsWith("=\"") && text.indexOf('"', 2) == text.length() - 1;
    return isWrapped ? text.substring(2, text.length() - 1).strip() : text;
  }
}
