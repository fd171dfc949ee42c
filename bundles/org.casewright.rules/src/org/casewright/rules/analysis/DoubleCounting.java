package org.casewright.rules.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.NumericContribution;
import org.casewright.rules.evidence.NumericPrediction;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * Finds numeric rules that overshoot together. Such rules are meant to add up, so only the cases
 * can tell a surcharge from one difference that is paid for twice. For one thread at a time.
 */
public final class DoubleCounting {
  private static final int SAMPLED_PAIRS = 10_000;
  private static final double MOSTLY = 2.0 / 3;
  private static final double CLEARLY_MORE = 1.2;

  private final CaseMatcher matcher;
  private final Map<String, Pairs> samples = new HashMap<>();
  private final Map<String, Map<Rule, NumericContribution>> known = new HashMap<>();

  public DoubleCounting(CaseBase cases) {
    this.matcher = new CaseMatcher(cases);
  }

  /** At most one finding for each rule and number, as yet without places. */
  public List<Finding> find(List<Rule> rules, Progress progress) {
    List<Finding> findings = new ArrayList<>();
    for (Attribute attribute : matcher.cases().vocabulary().attributes(Side.SOLUTION)) {
      List<Rule> moving =
          rules.stream().filter(rule -> !Shift.on(attribute.name(), rule).isEmpty()).toList();
      if (moving.size() > 1 && !moving.stream().allMatch(Rule::learned)) {
        findings.addAll(
            find(attribute.name(), predict(attribute.name(), moving, progress), progress));
      }
    }
    return findings;
  }

  private NumericPrediction predict(String attribute, List<Rule> rules, Progress progress) {
    CaseBase cases = matcher.cases();
    BitSet all = BitSets.all(cases.size());
    Pairs pairs =
        samples.computeIfAbsent(
            attribute,
            name ->
                NumericPrediction.exact(Pairs.ofRectangle(all, all, SAMPLED_PAIRS), name, cases));
    Map<Rule, NumericContribution> contributions =
        known.computeIfAbsent(attribute, name -> new HashMap<>());
    contributions.keySet().retainAll(new HashSet<>(rules));
    List<NumericContribution> current = new ArrayList<>();
    for (Rule rule : rules) {
      progress.checkCancelled();
      current.add(
          contributions.computeIfAbsent(
              rule, fresh -> NumericContribution.of(fresh, attribute, pairs, matcher)));
    }
    return new NumericPrediction(cases, attribute, pairs, current);
  }

  /** Of two rules that each spoil the other, the later is reported. */
  private static List<Finding> find(
      String attribute, NumericPrediction predict, Progress progress) {
    Deque<Finding> findings = new ArrayDeque<>();
    Map<String, String> partners = new HashMap<>();
    for (int position = predict.contributions().size() - 1; position >= 0; position--) {
      progress.checkCancelled();
      NumericContribution push = predict.contributions().get(position);
      Rule rule = push.rule();
      predict
          .joints(push)
          .filter(joint -> !(rule.learned() && joint.other().learned()))
          .filter(
              joint -> overshoots(joint) && !rule.name().equals(partners.get(joint.other().name())))
          .findFirst()
          .ifPresent(
              joint -> {
                partners.put(rule.name(), joint.other().name());
                findings.addFirst(finding(rule, attribute, joint));
              });
    }
    return List.copyOf(findings);
  }

  /** The two pairs beyond two thirds keep a handful from deciding. */
  private static boolean overshoots(NumericPrediction.Joint joint) {
    return joint.worse() >= MOSTLY * joint.pairs() + 2
        && joint.with() > CLEARLY_MORE * joint.without();
  }

  private static Finding finding(Rule rule, String attribute, NumericPrediction.Joint joint) {
    return Finding.about(
            rule,
            Severity.WARNING,
            "double-counting",
            "The rules "
                + rule.name()
                + " and "
                + joint.other().name()
                + " move "
                + attribute
                + " the same way, and together too far: in "
                + Numbers.grouped(joint.worse())
                + " of "
                + Numbers.count(joint.pairs(), "tried pair")
                + " of cases, the result is closer without "
                + rule.name()
                + ".",
            "They may count one difference twice. Tell them apart by a condition, or weaken one.",
            new Fix.Delete(rule.name()))
        .involving(List.of(joint.other().name()), Optional.empty());
  }
}
