package org.casewright.tables.cells;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.runtime.text.CellWords;

/** Finds the texts of a column that are other spellings of a more frequent one. */
final class Spellings {
  private static final int FEWEST_LETTERS = 3;
  private static final int MOST_RECASED_CODES = 5;

  private Spellings() {}

  /** For each text that is a typo for a more frequent one, that one. */
  static Map<String, String> typos(Map<String, Integer> counts) {
    Set<String> codes = recasedCodes(counts.keySet());
    Map<String, String> usual = new HashMap<>();
    Map<String, String> keys = new TreeMap<>();
    for (Map.Entry<String, Integer> entry : counts.entrySet()) {
      String text = entry.getKey();
      if (isWord(text) || !codes.isEmpty() && codes.contains(CellWords.valueKey(text))) {
        String key = CellWords.valueKey(text);
        String rival = usual.getOrDefault(key, text);
        int lead = entry.getValue() - counts.getOrDefault(rival, 0);
        usual.put(key, lead > 0 || lead == 0 && isPlainer(text, rival) ? text : rival);
        keys.put(text, key);
      }
    }
    Map<String, String> typos = new TreeMap<>();
    for (Map.Entry<String, String> entry : keys.entrySet()) {
      String spelling = usual.getOrDefault(entry.getValue(), "");
      if (!spelling.equals(entry.getKey())) {
        typos.put(entry.getKey(), spelling);
      }
    }
    return typos;
  }

  private static boolean isPlainer(String text, String rival) {
    boolean isPlain = text.equals(CellWords.valueKey(text));
    return isPlain != rival.equals(CellWords.valueKey(rival))
        ? isPlain
        : text.length() != rival.length()
            ? text.length() < rival.length()
            : text.compareTo(rival) > 0;
  }

  private static boolean isWord(String text) {
    int letters = 0;
    for (int at = 0; at < text.length(); at++) {
      letters += Character.isLetter(text.charAt(at)) ? 1 : 0;
    }
    boolean turnsUpperEarly =
        text.length() > 1
            && Character.isLowerCase(text.charAt(0))
            && Character.isUpperCase(text.charAt(1));
    return letters >= FEWEST_LETTERS && !turnsUpperEarly
        || text.equalsIgnoreCase("no")
        || text.equalsIgnoreCase("ok");
  }

  /**
   * The keys of short codes that stand in both letter cases, like M and m. Their case has a meaning
   * if it is mixed, as in the genotypes Aa and aa, if nothing else tells the values apart, or if a
   * whole alphabet is used twice.
   */
  private static Set<String> recasedCodes(Set<String> texts) {
    Set<String> recased = new HashSet<>();
    Set<String> mixed = new HashSet<>();
    for (String text : texts) {
      String lower = CellWords.lower(text);
      if (!lower.equals(text) && !isWord(text)) {
        if (!text.equals(text.toUpperCase(Locale.ROOT))) {
          mixed.add(lower);
        } else if (texts.contains(lower)) {
          recased.add(lower);
        }
      }
    }
    recased.removeAll(mixed);
    return texts.size() > 2 && recased.size() <= MOST_RECASED_CODES ? recased : Set.of();
  }
}
