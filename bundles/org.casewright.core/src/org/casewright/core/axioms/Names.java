package org.casewright.core.axioms;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Tells which names stand for one concept. */
public final class Names {
  private Names() {}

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
