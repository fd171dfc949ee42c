package org.casewright.runtime.text;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Symbols;

/** The pairs of words that mean yes and no. */
public final class YesNoSpelling {
  public static final List<String> YES =
      List.of("yes", "true", "1", "1.0", "1,0", "1.00", "y", "t", "ja", "wahr", "oui", "vrai");
  public static final List<String> NO =
      List.of("no", "false", "0", "0.0", "0,0", "0.00", "n", "f", "nein", "falsch", "non", "faux");
  public static final List<String> TICKS = List.of("x", "✓", "✔");

  private YesNoSpelling() {}

  /** Empty if the text is neither yes, no nor a tick. */
  public static Optional<Symbols> read(String text) {
    if (isYes(text) || isTick(text)) {
      return Optional.of(Symbols.YES);
    }
    return isNo(text) ? Optional.of(Symbols.NO) : Optional.empty();
  }

  public static boolean isYes(String text) {
    return YES.contains(CellWords.valueKey(text));
  }

  public static boolean isNo(String text) {
    return NO.contains(CellWords.valueKey(text));
  }

  /** Whether it is a mark that means yes where the other cells are left empty. */
  public static boolean isTick(String text) {
    return TICKS.contains(CellWords.lower(text));
  }

  /** The other word of the pair, in lower case. */
  public static String opposite(String word) {
    String key = CellWords.valueKey(word);
    return YES.contains(key) ? NO.get(YES.indexOf(key)) : YES.get(NO.indexOf(key));
  }
}
