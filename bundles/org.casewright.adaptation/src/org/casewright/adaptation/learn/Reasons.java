package org.casewright.adaptation.learn;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.Numbers;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Evidence;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.Words;
import org.casewright.rules.effects.Shift;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.Reach;

/** Drafts why a learned rule holds, from what the cases show. The rule itself says what it does. */
final class Reasons {
  private static final double EXAMPLE_RISE = 1.1;
  private static final int LONGEST_DEMANDS = 120;
  private static final double NEARLY = 0.1;

  private final CaseMatcher matcher;
  private final Vocabulary vocabulary;
  private final Words words;

  Reasons(CaseMatcher matcher) {
    this.matcher = matcher;
    this.vocabulary = matcher.cases().vocabulary();
    this.words = new Words(vocabulary);
  }

  /**
   * @param earlier the rules that stand before it
   */
  String of(Rule rule, List<Rule> earlier) {
    Change change = rule.changes().get(0);
    if (!Shift.isNumeric(change)) {
      return ofSymbol(rule, change);
    }
    if (Shift.by(change).isEmpty()) {
      return ofStep(rule, change);
    }
    String trend = trend(change, vocabulary.attribute(Shift.by(change).get()));
    boolean corrects =
        earlier.stream()
            .flatMap(other -> other.changes().stream())
            .anyMatch(
                other ->
                    other.attribute().equals(change.attribute())
                        && Shift.by(other).equals(Shift.by(change)));
    String ending = corrects || !rule.conditions().isEmpty() ? ", on top of the other rules." : ".";
    return rule.conditions().isEmpty()
        ? "Among similar cases, " + trend + ending
        : "With " + brief(demands(rule.conditions(), Subject.TARGET)) + ", " + trend + ending;
  }

  private String ofSymbol(Rule rule, Change change) {
    Reach reach = matcher.reach(rule);
    Constraint shown =
        change instanceof Change.Add add
            ? Constraint.has(add.concept())
            : Constraint.lacks(((Change.Remove) change).concept());
    int cases = reach.targets().cardinality();
    int showing = reach.showing().cardinality();
    Evidence evidence = rule.evidence().orElseThrow();
    if (showing < cases * (evidence.confidence() - NEARLY)) {
      // The target alone does not settle the solution: the source's has a part in it.

      return "Between similar cases, this change of "
          + rule.conditions().get(0).attribute()
          + " leads from "
          + demands(rule.conditions(), Subject.SOLUTION)
          + " to "
          + words.demand(vocabulary.attribute(change.attribute()), shown)
          + " in "
          + Numbers.grouped(evidence.confirmed())
          + " of "
          + Numbers.count(evidence.pairs(), "pair")
          + ".";
    }
    return (showing == cases ? cases == 1 ? "The " : "All " : Numbers.grouped(showing) + " of the ")
        + Numbers.count(cases, "case")
        + " with "
        + brief(demands(rule.conditions(), Subject.TARGET))
        + (cases == 1 ? " has " : " have ")
        + words.demand(vocabulary.attribute(change.attribute()), shown)
        + ".";
  }

  /** The first two conditions are the source's and the target's on the attribute that differs. */
  private String ofStep(Rule rule, Change change) {
    List<Condition> step = rule.conditions().subList(0, 2);
    List<Condition> context = rule.conditions().subList(2, rule.conditions().size());
    String size =
        change instanceof Change.Factor factor
            ? relative(factor.factor())
            : absolute(((Change.Amount) change).amount());
    return (context.isEmpty()
            ? "Among similar cases"
            : "With " + brief(demands(context, Subject.TARGET)))
        + ", "
        + change.attribute()
        + " is "
        + size
        + " with "
        + demands(step, Subject.TARGET)
        + " than with "
        + demands(step, Subject.SOURCE)
        + ".";
  }

  private static String trend(Change change, Attribute by) {
    String solution = change.attribute();
    if (change instanceof Change.PerUnit perUnit) {
      return solution
          + " is "
          + absolute(perUnit.amount())
          + " for each "
          + (by.kind() == Kind.DATE ? "day" : "unit")
          + " of "
          + by.name();
    }
    if (change instanceof Change.Ratio ratio) {
      return solution
          + " is "
          + relative(Math.pow(EXAMPLE_RISE, ratio.power()))
          + " when "
          + by.name()
          + " is "
          + relative(EXAMPLE_RISE);
    }
    Map<String, Double> factors = new LinkedHashMap<>();
    if (change instanceof Change.FactorCurve curve) {
      curve.knots().forEach(knot -> factors.put(by.show(knot.at()), knot.factor()));
    } else {
      factors.putAll(((Change.FactorTable) change).factors());
    }
    Map.Entry<String, Double> highest =
        Collections.max(factors.entrySet(), Map.Entry.comparingByValue());
    Map.Entry<String, Double> lowest =
        Collections.min(factors.entrySet(), Map.Entry.comparingByValue());
    return solution
        + " is "
        + relative(highest.getValue() / lowest.getValue())
        + " with "
        + by.name()
        + " = "
        + highest.getKey()
        + " than with "
        + lowest.getKey();
  }

  private String demands(List<Condition> conditions, Subject subject) {
    return Words.series(
        conditions.stream()
            .filter(condition -> condition.subject() == subject)
            .map(
                condition ->
                    words.demand(
                        vocabulary.attribute(condition.attribute()), condition.constraint()))
            .toList(),
        "and");
  }

  /** A long list would only repeat the conditions that stand right above it. */
  private static String brief(String demands) {
    return demands.length() <= LONGEST_DEMANDS ? demands : "what this rule asks of the target";
  }

  private static String relative(double factor) {
    return Numbers.percent(Numbers.round(Math.abs(factor - 1), 2))
        + (factor < 1 ? " lower" : " higher");
  }

  private static String absolute(double amount) {
    return Numbers.exact(Math.abs(amount)) + (amount < 0 ? " lower" : " higher");
  }
}
