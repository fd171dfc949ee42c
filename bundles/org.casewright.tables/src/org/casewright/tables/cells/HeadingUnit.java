package org.casewright.tables.cells;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a heading would name its unit, as in {@code weight (kg)} or {@code weight_kg}. */
final class HeadingUnit {
  private static final Pattern BRACKETED = Pattern.compile("[(\\[](?:in )?([^(\\[]*)[)\\]]$");
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[\\s_.,-]+|(?<=\\p{Ll}{3})(?=\\p{Lu})");
  // After one of these, the last word is only a part of the unit.
  private static final Pattern SCALE =
      Pattern.compile(
          "(?i)/|per|pro|par|x?10+|0+s?|k|m|mio|mn|bn|tsd|(thousand|million|billion)s?");
  private static final Pattern PERCENT = Pattern.compile("(?i)percent(age)?|pct");

  private HeadingUnit() {}

  /** Any word may come back, since only a value that has it as its unit makes it one. */
  static String of(String heading) {
    Matcher bracketed = BRACKETED.matcher(heading);
    String unit = bracketed.find() ? bracketed.group(1).strip() : lastWord(heading);
    return PERCENT.matcher(unit).matches() ? "%" : unit.replace('²', '2').replace('³', '3');
  }

  static boolean isBracketed(String heading) {
    return BRACKETED.matcher(heading).find();
  }

  private static String lastWord(String heading) {
    List<String> words = List.of(BETWEEN_WORDS.split(heading));
    int last = words.size() - 1;
    return last < 0 || last > 0 && SCALE.matcher(words.get(last - 1)).matches()
        ? ""
        : words.get(last);
  }
}
