package org.casewright.runtime;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Helps a user who has misspelt a name. */
public final class Spelling {
  private static final int MOST_LISTED = 12;

  private Spelling() {}

  /** The known name that was most likely meant, if any is close enough. */
  public static Optional<String> closest(String written, Collection<String> known) {
    String wanted = written.toLowerCase(Locale.ROOT);
    int best = Math.max(1, wanted.length() / 3) + 1;
    Optional<String> closest = Optional.empty();
    for (String name : known) {
      if (Math.abs(name.length() - wanted.length()) < best) {
        int edits = edits(wanted, name.toLowerCase(Locale.ROOT));
        if (edits < best) {
          best = edits;
          closest = Optional.of(name);
        }
      }
    }
    return closest;
  }

  /** A remedy that names the likely meaning, or else the valid choices. */
  public static String suggest(String written, Collection<String> known) {
    return closest(written, known)
        .map(name -> "Did you mean \"" + name + "\"?")
        .orElseGet(() -> known.isEmpty() ? "" : "Choose from: " + list(known) + ".");
  }

  /** The first few names, and how many more there are. */
  public static String list(Collection<String> names) {
    String first = String.join(", ", names.stream().limit(MOST_LISTED).toList());
    int more = names.size() - MOST_LISTED;
    return more > 0 ? first + " and " + Numbers.grouped(more) + " more" : first;
  }

  /** Letters inserted, dropped, replaced, or swapped with their neighbour. */
  public static int edits(String from, String to) {
    int[] above = IntStream.rangeClosed(0, to.length()).toArray();
    int[] twoAbove = above;
    for (int i = 0; i < from.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i + 1;
      for (int j = 0; j < to.length(); j++) {
        int replaced = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        row[j + 1] = Math.min(replaced, Math.min(row[j], above[j + 1]) + 1);
        if (i > 0
            && j > 0
            && from.charAt(i) == to.charAt(j - 1)
            && from.charAt(i - 1) == to.charAt(j)) {
          row[j + 1] = Math.min(row[j + 1], twoAbove[j - 1] + 1);
        }
      }
      twoAbove = above;
      above = row;
    }
    return above[to.length()];
  }
}
