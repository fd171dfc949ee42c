package org.casewright.core.axioms;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Compares names as people do, so that a table's {@code left breast} finds {@code Left-Breast}. */
public final class Names {
  private Names() {}

  /** The name in lower case, without spaces, underscores and hyphens, but with a leading minus. */
  public static String key(String name) {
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

  /** Whether the two are names of one concept. */
  public static boolean areEquivalent(String first, String second, Taxonomy taxonomy) {
    return taxonomy.entails(first, second) && taxonomy.entails(second, first);
  }

  /**
   * For each of the counted names, the one that stands for it and its equivalents: a preferred one,
   * or else the commonest, or else the first in the alphabet.
   */
  public static Map<String, String> usual(
      Map<String, Long> counts, List<String> preferred, Taxonomy taxonomy) {
    Stream<String> commonestFirst =
        counts.keySet().stream()
            .sorted()
            .sorted(Comparator.comparingLong(name -> -counts.getOrDefault(name, 0L)));
    Map<String, String> usual = new HashMap<>();
    Stream.concat(preferred.stream(), commonestFirst)
        .forEachOrdered(
            name ->
                taxonomy.equivalents(name).stream()
                    .filter(counts::containsKey)
                    .forEach(other -> usual.putIfAbsent(other, name)));
    return usual;
  }
}
