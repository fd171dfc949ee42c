package org.casewright.domain;

import java.util.List;
import java.util.Map;
import org.casewright.rules.RulePattern;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Partition;

/**
 * What an analyst adds to the cases.
 *
 * @param rules composites among them are already expanded
 * @param implications by concept, those that an axiom says it implies. The hierarchy has them too,
 *     but cannot tell them from the concepts that it is a kind of
 * @param places where each rule, pattern, test, partition and written case stands, by {@link #key}
 */
public record Knowledge(
    List<Rule> rules,
    List<RulePattern> patterns,
    List<RuleTest> tests,
    List<Partition> partitions,
    Map<String, List<String>> implications,
    Retrieval retrieval,
    Map<String, Place> places) {

  public static final Knowledge NONE =
      new Knowledge(
          List.of(), List.of(), List.of(), List.of(), Map.of(), Retrieval.UNDECLARED, Map.of());

  /** A declaration's keyword and name, as in {@code rule larger_tumor}. */
  public static String key(String keyword, String name) {
    return keyword + " " + name;
  }

  public Place placeOf(String keyword, String name) {
    return places.getOrDefault(key(keyword, name), Place.NOWHERE);
  }

  /**
   * Whether a first rule would change how cases are retrieved: without rules the nearest case is,
   * but with them retrieval is guided unless it is declared.
   */
  public boolean needsRetrievalForRules() {
    return rules.isEmpty() && retrieval == Retrieval.UNDECLARED;
  }

  public Knowledge withRules(List<Rule> others) {
    return new Knowledge(
        List.copyOf(others), patterns, tests, partitions, implications, retrieval, places);
  }

  public Knowledge withRetrieval(Retrieval other) {
    return new Knowledge(rules, patterns, tests, partitions, implications, other, places);
  }
}
