package org.casewright.runtime.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * Splits a text of any language into words. It needs no dictionary, only Unicode's own tables, so
 * that the Python export can do just the same.
 */
public final class Words {
  /** First and last of each run: accents, Hebrew and Arabic vowel points, and invisible marks. */
  private static final int[] DROPPED = {
    0xAD, 0xAD, 0x300, 0x36F, 0x591, 0x5BD, 0x5C1, 0x5C2, 0x640, 0x640, 0x64B, 0x65F, 0xFE00, 0xFE0F
  };

  /** Scripts without spaces: Thai, Lao, Myanmar, Khmer, kana and Han. */
  private static final int[] UNSPACED = {
    0xE00, 0xEFF, 0x1000, 0x109F, 0x1780, 0x17FF, 0x3005, 0x30FF, 0x3400, 0x9FFF, 0xF900, 0xFAFF,
    0x20000, 0x3FFFF
  };

  /** Letters that Unicode does not take apart, and below them what they count as. */
  private static final String SPECIAL = "\u00F8\u0142\u0111\u03C2\u00DF\u00E6\u0153";

  private static final List<String> PLAIN = List.of("o", "l", "d", "\u03C3", "ss", "ae", "oe");

  private static final int SHORTEST_PART = 3;
  private static final int LONGEST_PART = 4;

  private Words() {}

  /** The text in lower case and without accents. */
  public static String fold(String text) {
    if (isAscii(text)) {
      return text.toLowerCase(Locale.ROOT);
    }
    StringBuilder bare = new StringBuilder(text.length());
    for (int letter : Normalizer.normalize(text, Normalizer.Form.NFKD).codePoints().toArray()) {
      if (!isIn(DROPPED, letter)) {
        bare.appendCodePoint(letter);
      }
    }
    String lower = bare.toString().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    for (int at = 0; at < SPECIAL.length(); at++) {
      lower = lower.replace(SPECIAL.substring(at, at + 1), PLAIN.get(at));
    }
    return Normalizer.normalize(lower, Normalizer.Form.NFC);
  }

  /** The folded runs of letters and digits. In a script without spaces, each letter is a word. */
  public static List<String> of(String text) {
    String folded = fold(text);
    List<String> words = new ArrayList<>();
    int start = 0;
    int at = 0;
    while (at < folded.length()) {
      int letter = folded.codePointAt(at);
      int next = at + Character.charCount(letter);
      boolean isInWord = isLetterOrNumber(letter) || isMark(letter) && start < at;
      boolean ends =
          !isInWord
              || !isMark(letter) && (isUnspaced(letter) || isUnspaced(folded.codePointAt(start)));
      if (ends) {
        if (start < at) {
          words.add(folded.substring(start, at));
        }
        start = isInWord ? at : next;
      }
      at = next;
    }
    if (start < at) {
      words.add(folded.substring(start));
    }
    return words;
  }

  /** Words as one phrase, with spaces where their script has them. */
  public static String join(List<String> words) {
    StringBuilder phrase = new StringBuilder();
    boolean wasUnspaced = false;
    for (String word : words) {
      boolean isUnspaced = isUnspaced(word.codePointAt(0));
      phrase.append(phrase.isEmpty() || wasUnspaced && isUnspaced ? "" : " ").append(word);
      wasUnspaced = isUnspaced;
    }
    return phrase.toString();
  }

  /** The distinct runs of up to so many words, each joined, the shorter ones first. */
  public static Set<String> phrases(List<String> words, int longest) {
    Set<String> phrases = new LinkedHashSet<>(words);
    for (int length = 2; length <= longest; length++) {
      for (int from = 0; from + length <= words.size(); from++) {
        phrases.add(join(words.subList(from, from + length)));
      }
    }
    return phrases;
  }

  /** The distinct words, with each two letters of a script without spaces as one more. */
  public static Set<String> distinct(Symbols value) {
    Set<String> words = phrases(of(textOf(value)), 2);
    words.removeIf(phrase -> phrase.contains(" "));
    return words;
  }

  /** The one text that a value holds. */
  public static String textOf(Symbols value) {
    return value.names().size() == 1 ? value.names().get(0) : value.toString();
  }

  /** Whether the value has the words of one of the phrases, next to each other and in order. */
  public static boolean containsAny(Symbols value, List<String> phrases) {
    for (String text : value.names()) {
      List<String> words = of(text);
      for (String phrase : phrases) {
        List<String> wanted = of(phrase);
        if (wanted.isEmpty()
            ? text.equals(phrase)
            : Collections.indexOfSubList(words, wanted) >= 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the letter belongs to a script that puts no spaces between words. */
  public static boolean isUnspaced(int letter) {
    return letter >= UNSPACED[0] && isIn(UNSPACED, letter);
  }

  /**
   * A word or a pair of words as a whole and, for a word, each run of three or four letters, in
   * which its two ends count as letters. A number has no such runs.
   */
  static Set<String> parts(String term) {
    String whole = "<" + term + ">";
    Set<String> parts = new LinkedHashSet<>(List.of(whole));
    if (term.indexOf(' ') < 0 && !isUnspaced(term.codePointAt(0)) && !isDigits(term)) {
      int[] letters = whole.codePoints().toArray();
      for (int length = SHORTEST_PART; length <= LONGEST_PART; length++) {
        for (int from = 0; from + length <= letters.length; from++) {
          parts.add(new String(letters, from, length));
        }
      }
    }
    return parts;
  }

  private static boolean isDigits(String word) {
    return word.chars().allMatch(letter -> letter >= '0' && letter <= '9');
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > Byte.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLetterOrNumber(int letter) {
    int type = Character.getType(letter);
    return Character.isLetterOrDigit(letter)
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }

  private static boolean isMark(int letter) {
    int type = Character.getType(letter);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  private static boolean isIn(int[] runs, int letter) {
    for (int at = 0; at < runs.length; at += 2) {
      if (letter >= runs[at] && letter <= runs[at + 1]) {
        return true;
      }
    }
    return false;
  }
}
