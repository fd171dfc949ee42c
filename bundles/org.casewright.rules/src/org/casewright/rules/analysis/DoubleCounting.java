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
import org.casewright.core.Numbers;
import org.casewright.core.Progress;
import org.casewright.core.Severity;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Side;
import org.casewright.rules.Rule;
import org.casewright.rules.effects.Shift;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.Forecast;
import org.casewright.rules.evidence.Pairs;
import org.casewright.rules.evidence.Push;
import org.casewright.rules.logic.Bits;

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
  private final Map<String, Map<Rule, Push>> known = new HashMap<>();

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
            find(attribute.name(), forecast(attribute.name(), moving, progress), progress));
      }
    }
    return findings;
  }

  private Forecast forecast(String attribute, List<Rule> rules, Progress progress) {
    CaseBase cases = matcher.cases();
    BitSet all = Bits.all(cases.size());
    Pairs pairs =
        samples.computeIfAbsent(
            attribute,
            name -> Forecast.exact(Pairs.ofRectangle(all, all, SAMPLED_PAIRS), name, cases));
    Map<Rule, Push> pushes = known.computeIfAbsent(attribute, name -> new HashMap<>());
    pushes.keySet().retainAll(new HashSet<>(rules));
    List<Push> current = new ArrayList<>();
    for (Rule rule : rules) {
      progress.checkCancelled();
      current.add(pushes.computeIfAbsent(rule, fresh -> Push.of(fresh, attribute, pairs, matcher)));
    }
    return new Forecast(cases, attribute, pairs, current);
  }

  /** Of two rules that each spoil the other, the later is reported. */
  private static List<Finding> find(String attribute, Forecast forecast, Progress progress) {
    Deque<Finding> findings = new ArrayDeque<>();
    Map<String, String> partners = new HashMap<>();
    for (int position = forecast.pushes().size() - 1; position >= 0; position--) {
      progress.checkCancelled();
      Push push = forecast.pushes().get(position);
      Rule rule = push.rule();
      forecast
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
  private static boolean overshoots(Forecast.Joint joint) {
    return joint.worse() >= MOSTLY * joint.pairs() + 2
        && joint.with() > CLEARLY_MORE * joint.without();
  }

  private static Finding finding(Rule rule, String attribute, Forecast.Joint joint) {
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
