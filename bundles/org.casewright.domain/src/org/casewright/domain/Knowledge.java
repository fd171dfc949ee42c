package org.casewright.domain;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.decisions.DecidedCases;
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
 * @param implications the axioms that bind diagnoses: all but those that say what a concept is a
 *     kind of, and an ontology's disjoint classes
 * @param places where each rule, pattern, test, partition and written case stands, by {@link #key},
 *     and where a test names the case to {@code adapt}
 * @param disabled rules that take no part, and are not among the others
 */
public record Knowledge(
    List<Rule> rules,
    List<RulePattern> patterns,
    List<RuleTest> tests,
    List<Partition> partitions,
    List<Axiom> implications,
    Retrieval retrieval,
    Map<String, Place> places,
    DecidedCases decided,
    List<Rule> disabled) {

  public static final Knowledge NONE =
      new Knowledge(
          List.of(), List.of(), List.of(), List.of(), List.of(), Retrieval.UNDECLARED, Map.of());

  /** With no decision about any case, and no disabled rule. */
  public Knowledge(
      List<Rule> rules,
      List<RulePattern> patterns,
      List<RuleTest> tests,
      List<Partition> partitions,
      List<Axiom> implications,
      Retrieval retrieval,
      Map<String, Place> places) {
    this(
        rules,
        patterns,
        tests,
        partitions,
        implications,
        retrieval,
        places,
        DecidedCases.NONE,
        List.of());
  }

  /** A declaration's keyword and name, as in {@code rule larger_tumor}. */
  public static String key(String keyword, String name) {
    return keyword + " " + name;
  }

  public Place placeOf(String keyword, String name) {
    return places.getOrDefault(key(keyword, name), Place.NOWHERE);
  }

  /** Whether a test calls a case so, which may have another name by now. */
  public boolean adapts(String name) {
    return places.containsKey(key("adapt", name));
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
        List.copyOf(others),
        patterns,
        tests,
        partitions,
        implications,
        retrieval,
        places,
        decided,
        disabled);
  }

  public Knowledge withMoreImplications(List<Axiom> more) {
    return new Knowledge(
        rules,
        patterns,
        tests,
        partitions,
        Stream.concat(implications.stream(), more.stream()).toList(),
        retrieval,
        places,
        decided,
        disabled);
  }

  public Knowledge withoutPartitions() {
    return new Knowledge(
        rules, patterns, tests, List.of(), implications, retrieval, places, decided, disabled);
  }

  public Knowledge withRetrieval(Retrieval other) {
    return new Knowledge(
        rules, patterns, tests, partitions, implications, other, places, decided, disabled);
  }

  public Knowledge withDecided(DecidedCases other) {
    return new Knowledge(
        rules, patterns, tests, partitions, implications, retrieval, places, other, disabled);
  }

  public Knowledge withDisabled(List<Rule> others) {
    return new Knowledge(
        rules, patterns, tests, partitions, implications, retrieval, places, decided, others);
  }

  public Knowledge withTests(List<RuleTest> others, Map<String, Place> otherPlaces) {
    return new Knowledge(
        rules,
        patterns,
        others,
        partitions,
        implications,
        retrieval,
        otherPlaces,
        decided,
        disabled);
  }
}
