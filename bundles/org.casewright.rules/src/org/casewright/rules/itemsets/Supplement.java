package org.casewright.rules.itemsets;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.NumericContribution;
import org.casewright.rules.evidence.NumericPrediction;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * An itemset's numeric changes, fitted to what the rules that exist leave unexplained. Numeric
 * rules add up, and one change cannot be right both where another rule has done its work and where
 * none has, so the new rule keeps away from those beside which it would overshoot.
 *
 * @param reading has no change for a number that the existing rules explain
 * @param avoided the rules whose pairs it leaves to them
 * @param besides the rules that it adds to
 */
public record Supplement(ItemsetReading reading, List<Rule> avoided, List<Rule> besides) {
  /**
   * How much work one itemset gets.
   *
   * @param pairs the largest sample that a change is fitted to
   * @param narrows whether a rule that would overshoot is narrowed, rather than given up
   */
  public record Effort(int pairs, boolean narrows) {
    public static final Effort SINGLE = new Effort(20_000, true);
    public static final Effort BULK = new Effort(1000, false);
  }

  public static Supplement of(
      ItemsetReading reading,
      List<Rule> existing,
      CaseMatcher matcher,
      Regions logic,
      Effort effort) {
    Supplement result = new Supplement(reading, List.of(), List.of());
    for (Attribute attribute : reading.open()) {
      if (Fitter.isFitted(attribute)) {
        result = result.settle(attribute.name(), existing, matcher, logic, effort);
      }
    }
    return result;
  }

  private Supplement settle(
      String attribute, List<Rule> existing, CaseMatcher matcher, Regions logic, Effort effort) {
    NumericPrediction before =
        NumericPrediction.of(existing, attribute, reading.pairs(matcher, effort.pairs()), matcher);
    Optional<Change> change =
        Fitter.fit(matcher.cases(), attribute, RuleSet.handledBy(reading.rule()), before);
    if (change.isEmpty()) {
      return avoided.isEmpty()
          ? this
          : new Supplement(reading.without(attribute), avoided, besides);
    }
    ItemsetReading fitted = reading.with(change.get());
    List<Rule> acting =
        before.contributions().stream()
            .filter(push -> push.positions().length > 0)
            .sorted(Comparator.comparingInt(push -> -push.positions().length))
            .map(NumericContribution::rule)
            .toList();
    Optional<Rule> rival =
        acting.isEmpty() || Fitter.helps(matcher.cases(), change.get(), before)
            ? interfering(fitted.rule(), attribute, existing, matcher, effort)
            : Optional.of(acting.get(0));
    if (rival.isEmpty()) {
      return new Supplement(fitted, avoided, joined(besides, acting));
    }
    List<Rule> rivals = joined(avoided, List.of(rival.get()));
    return rival
        .filter(rule -> effort.narrows())
        .flatMap(rule -> apartFrom(rule, matcher, logic))
        .map(
            narrower ->
                new Supplement(narrower, rivals, besides)
                    .settle(attribute, existing, matcher, logic, effort))
        .orElseGet(() -> new Supplement(reading.without(attribute), rivals, besides));
  }

  /** The existing rule beside which the new one does the most harm, wherever it fires. */
  private static Optional<Rule> interfering(
      Rule rule, String attribute, List<Rule> existing, CaseMatcher matcher, Effort effort) {
    Pairs pairs = Pairs.ofRectangle(matcher.sources(rule), matcher.targets(rule), effort.pairs());
    NumericPrediction after =
        NumericPrediction.of(joined(List.of(rule), existing), attribute, pairs, matcher);
    return after
        .joints(after.contributions().get(0))
        .filter(joint -> joint.with() > joint.without())
        .max(Comparator.comparingDouble(joint -> joint.with() - joint.without()))
        .map(NumericPrediction.Joint::other);
  }

  /** With the denial of that condition of the rival which leaves the itemset the most pairs. */
  private Optional<ItemsetReading> apartFrom(Rule rival, CaseMatcher matcher, Regions logic) {
    Simplifier simplifier = new Simplifier(logic);
    return rival.conditions().stream()
        .flatMap(
            condition ->
                condition.constraint().opposites().stream()
                    .map(
                        opposite ->
                            new Condition(condition.subject(), condition.attribute(), opposite)))
        .map(
            denial -> {
              List<Change> changes = reading.rule().changes();
              List<Condition> conditions =
                  simplifier.simplify(
                      joined(reading.rule().conditions(), List.of(denial)), changes);
              return new ItemsetReading(
                  Rule.of("", conditions, changes, ""), reading.open(), reading.outcome());
            })
        .filter(narrower -> extent(narrower, matcher) > 0)
        .max(Comparator.comparingLong(narrower -> extent(narrower, matcher)));
  }

  private static long extent(ItemsetReading reading, CaseMatcher matcher) {
    return (long) matcher.sources(reading.rule()).cardinality()
        * reading.targets(matcher).cardinality();
  }

  private static <T> List<T> joined(List<T> some, List<T> more) {
    return Stream.concat(some.stream(), more.stream()).distinct().toList();
  }
}
