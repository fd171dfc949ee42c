package org.casewright.runtime.limits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.Failure;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.ChainStep;
import org.casewright.runtime.solve.Difference;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.runtime.words.MatchedWords;
import org.casewright.runtime.words.WordSimilarity;

/** Puts one answer into words: each source, its differences, and what the rules made of them. */
final class SolutionExplainer {
  /** A query that states little may tie with thousands of cases. */
  private static final int MOST_TOLD = 100;

  private final Solver solver;
  private final Vocabulary vocabulary;
  private final Digits digits;
  private final boolean whyNot;

  /** A rule gives its reason once in an answer, however many sources it adapts. */
  private final Set<String> explained = new HashSet<>();

  SolutionExplainer(Solver solver, Digits digits, boolean whyNot) {
    this.digits = digits;
    this.solver = solver;
    this.vocabulary = solver.cases().vocabulary();
    this.whyNot = whyNot;
  }

  List<Explanation> sources(Answer answer) {
    List<Explanation> parts = new ArrayList<>();
    double total = Arrays.stream(answer.weights()).sum();
    for (int i = 0; i < Math.min(MOST_TOLD, answer.sources().size()); i++) {
      parts.add(source(answer, answer.sources().get(i), answer.weights()[i] / total));
    }
    if (answer.sources().size() > MOST_TOLD) {
      parts.add(
          Explanation.line(
              Topic.SOURCE,
              "And " + Numbers.count(answer.sources().size() - MOST_TOLD, "more case")));
    }
    return parts;
  }

  /** The names of the rules that changed some source. */
  static List<String> actingRules(Answer answer) {
    return answer.sources().stream()
        .flatMap(source -> source.hops().stream())
        .flatMap(
            hop -> hop.adaptation().applied().stream().filter(rule -> !leavesAsItIs(rule, hop)))
        .map(Rule::name)
        .distinct()
        .toList();
  }

  static String fit(Source source, boolean covers) {
    return covers
        ? "covers the query"
        : "similarity " + Numbers.exact(Numbers.round(source.similarity(), 3));
  }

  private Explanation source(Answer answer, Source source, double share) {
    String say = answer.sources().size() > 1 ? ", " + Numbers.percent(share) + " of the vote" : "";
    List<Explanation> parts = new ArrayList<>();
    for (Difference difference : Difference.between(source, answer.query(), solver.similarity())) {
      parts.add(
          matchedWords(difference)
              .orElseGet(
                  () ->
                      difference.handled()
                          ? Explanation.line(Topic.DIFFERENCE, difference.describe())
                          : Explanation.line(
                              Topic.CAUTION, difference.describe() + ", which no rule handles")));
    }
    for (int i = 0; i < source.hops().size(); i++) {
      ChainStep hop = source.hops().get(i);
      if (source.hops().size() == 1) {
        parts.addAll(firing(hop, answer.query()));
      } else {
        String to =
            i + 1 < source.hops().size()
                ? "by way of " + moved(hop).describe(vocabulary)
                : "to the query";
        parts.add(
            new Explanation(
                Topic.DETAIL, "Step " + (i + 1) + ", " + to, firing(hop, answer.query())));
      }
    }
    if (!source.solution().equals(source.stored())) {
      parts.add(
          Explanation.line(
              Topic.SOLUTION,
              "Adapted: " + show(digits.round(source.solution(), source.applied()))));
    }
    return new Explanation(
        Topic.SOURCE,
        "Case "
            + source.id()
            + " ("
            + fit(source, answer.covered())
            + say
            + "): "
            + show(source.stored()),
        parts);
  }

  /** Two texts nearly always differ, so it is what they share that tells. */
  private Optional<Explanation> matchedWords(Difference difference) {
    for (Measure measure : solver.similarity().measures()) {
      if (measure.attribute().name().equals(difference.attribute().name())
          && measure.text().isPresent()
          && measure.text().get() instanceof WordSimilarity words
          && difference.source().isPresent()
          && difference.target().isPresent()) {
        Symbols source = (Symbols) difference.source().get();
        Symbols query = (Symbols) difference.target().get();
        return Optional.of(
            new Explanation(
                Topic.DIFFERENCE,
                measure.attribute().name() + " " + MatchedWords.describe(words, source, query),
                List.of(Explanation.line(Topic.DETAIL, "The case says: " + source))));
      }
    }
    return Optional.empty();
  }

  private List<Explanation> firing(ChainStep hop, Description query) {
    Adaptation adaptation = hop.adaptation();
    List<Explanation> lines = new ArrayList<>();
    for (Rule rule : adaptation.applied()) {
      if (!leavesAsItIs(rule, hop)) {
        boolean withReason = !rule.explanation().isEmpty() && explained.add(rule.name());
        lines.add(
            new Explanation(
                Topic.RULE,
                "Rule " + rule.name() + ": " + adaptation.effect(rule),
                withReason
                    ? List.of(Explanation.line(Topic.DETAIL, rule.explanation()))
                    : List.of()));
      }
    }
    adaptation
        .clashes()
        .forEach(
            clash ->
                lines.add(
                    Explanation.line(
                        clash.stands() ? Topic.CAUTION : Topic.DETAIL, clash.describe())));
    if (whyNot) {
      List<Explanation> idle = new ArrayList<>();
      RuleSet usable = solver.rulesFor(query);
      Set<Rule> kept = new HashSet<>(usable.rules());
      for (Rule rule : solver.rules().rules()) {
        Optional<String> reason =
            kept.contains(rule) && usable.statesEnough(query, rule.name())
                ? adaptation.whyNot(rule).stream().findFirst().map(Failure::text)
                : Optional.of("no case has all the gaps of the query, so they mean nothing");
        reason.ifPresent(
            text -> idle.add(Explanation.line(Topic.IDLE_RULE, rule.name() + ": " + text)));
      }
      if (!idle.isEmpty()) {
        lines.add(
            new Explanation(
                Topic.IDLE_RULE, Numbers.count(idle.size(), "rule") + " did not fire", idle));
      }
    }
    return lines;
  }

  /** Whether the rule only computes with values that are the same on both sides. */
  private static boolean leavesAsItIs(Rule rule, ChainStep hop) {
    return rule.changes().stream()
        .allMatch(
            change ->
                Shift.by(change)
                    .filter(by -> hop.from().get(by).equals(hop.to().get(by)))
                    .isPresent());
  }

  private static Description moved(ChainStep hop) {
    Map<String, Value> values = new LinkedHashMap<>(hop.to().values());
    values.entrySet().removeAll(hop.from().values().entrySet());
    return new Description(values);
  }

  private String show(Description solution) {
    return solution.values().isEmpty() ? "no solution" : solution.describe(vocabulary);
  }
}
