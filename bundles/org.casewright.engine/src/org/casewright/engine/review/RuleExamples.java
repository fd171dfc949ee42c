package org.casewright.engine.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.rules.evidence.EvidencePairs.PairVerdict;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** What the cases say for and against rules, in words. */
final class RuleExamples {
  private static final int MOST_COMPARED = 300;
  private static final int MOST_OTHERS = 2;
  private static final int LONGEST_VALUE = 120;

  private final CaseBase cases;
  private final CaseMatcher matcher;
  private final Pairs near;

  RuleExamples(CaseBase cases, Progress progress) {
    this.cases = cases;
    matcher = new CaseMatcher(cases);
    near = NearPairs.of(cases, progress).pairs();
  }

  String evidence(Rule rule) {
    Evidence evidence = matcher.evidence(rule, near);
    return evidence.pairs() == 0
        ? "applies to no pair of similar cases"
        : "holds in "
            + Numbers.grouped(evidence.confirmed())
            + " of "
            + Numbers.count(evidence.pairs(), "pair")
            + " of similar cases";
  }

  /** Two pairs for the rule and one against it, on a line each. They are near, if any pair is. */
  String examples(Rule rule) {
    EvidencePairs reach = matcher.reach(rule);
    boolean isNear = reach.evidence(near).pairs() > 0;
    Set<String> named = new LinkedHashSet<>();
    rule.conditions().stream().map(Condition::attribute).forEach(named::add);
    rule.changes().forEach(change -> Shift.by(change).ifPresent(named::add));
    rule.changes().stream().map(Change::attribute).forEach(named::add);
    List<String> lines = new ArrayList<>();
    for (PairVerdict verdict : List.of(PairVerdict.CONFIRMS, PairVerdict.CONTRADICTS)) {
      boolean confirms = verdict == PairVerdict.CONFIRMS;
      Pairs pairs = isNear ? reach.examples(verdict, near) : reach.examples(verdict, MOST_COMPARED);
      Set<Integer> shown = new HashSet<>();
      plainest(pairs, named)
          .filter(
              pair ->
                  !shown.contains(pair.target())
                      && shown.addAll(List.of(pair.source(), pair.target())))
          .limit(confirms ? 2 : 1)
          .forEach(pair -> lines.add((confirms ? "For: " : "Against: ") + describe(pair, named)));
    }
    return String.join("\n", lines);
  }

  /**
   * Two rows of the cases.
   *
   * @param others the attributes of their problems that differ, and that the rule does not name
   */
  private record ExamplePair(int source, int target, List<Attribute> others) {}

  /** A pair is the more telling, the less else differs in it. */
  private Stream<ExamplePair> plainest(Pairs pairs, Set<String> named) {
    List<Attribute> unnamed =
        cases.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(one -> !named.contains(one.name()))
            .toList();
    return IntStream.range(0, Math.min(pairs.size(), MOST_COMPARED))
        .mapToObj(at -> pair(pairs.sources()[at], pairs.targets()[at], unnamed))
        .sorted(Comparator.comparingInt(pair -> pair.others().size()));
  }

  private ExamplePair pair(int source, int target, List<Attribute> unnamed) {
    return new ExamplePair(
        source,
        target,
        unnamed.stream().filter(one -> !value(one, source).equals(value(one, target))).toList());
  }

  private String describe(ExamplePair pair, Set<String> named) {
    List<String> parts =
        named.stream()
            .map(cases.vocabulary()::attribute)
            .sorted(Comparator.comparing(Attribute::side))
            .map(attribute -> describe(pair, attribute))
            .toList();
    List<Attribute> others = pair.others();
    String rest =
        others.size() > MOST_OTHERS
            ? others.size() + " other things differ"
            : "also " + String.join("; ", others.stream().map(one -> describe(pair, one)).toList());
    return cases.id(pair.source())
        + " to "
        + cases.id(pair.target())
        + ": "
        + String.join("; ", parts)
        + (others.isEmpty() ? "." : " (" + rest + ").");
  }

  private String describe(ExamplePair pair, Attribute attribute) {
    String source = show(attribute, pair.source());
    return value(attribute, pair.source()).equals(value(attribute, pair.target()))
        ? attribute.name() + " stays " + source
        : RuleWords.transition(attribute, source, show(attribute, pair.target()));
  }

  private String show(Attribute attribute, int row) {
    String text = value(attribute, row).map(attribute::show).orElse("unknown");
    String cut = text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    return attribute.kind() == Kind.SET ? "(" + cut + ")" : cut;
  }

  private Optional<Value> value(Attribute attribute, int row) {
    return cases.column(attribute.name()).value(row);
  }
}
