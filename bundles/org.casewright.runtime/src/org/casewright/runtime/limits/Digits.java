package org.casewright.runtime.limits;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.WeightedVote;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/** Rounds solutions for people, to no more digits than the cases have. Safe for any thread. */
public final class Digits {
  private static final int MOST_DECIMALS = 15;
  private static final int MOST_SIGNIFICANT = 6;

  /** A written rule may well make 2.5 of 2. */
  private static final int LEAST_SIGNIFICANT_IF_FINE = 3;

  /** Fewer different numbers may all be round by chance. */
  private static final int ENOUGH_TO_BE_ROUND = 10;

  private final CaseBase cases;
  private final Map<String, Integer> decimals = new ConcurrentHashMap<>();
  private final Map<String, Integer> timeSteps = new ConcurrentHashMap<>();

  public Digits(CaseBase cases) {
    this.cases = cases;
  }

  /** The exact numbers of a solution, as these rules left it. */
  Description round(Description solution, List<Rule> applied) {
    return round(solution, name -> isShiftedExactly(name, applied));
  }

  /** For an answer that stands beside another, so that a change of a small number still shows. */
  public Description roundToCompare(Description solution) {
    return round(solution, name -> true);
  }

  private Description round(Description solution, Predicate<String> isFine) {
    Map<String, Value> values = new LinkedHashMap<>(solution.values());
    values.replaceAll(
        (name, value) ->
            value instanceof Range range && range.isPoint()
                ? Range.point(round(name, range.low(), RoundingMode.HALF_UP, isFine.test(name)))
                : value);
    return new Description(values);
  }

  double round(String name, double number, RoundingMode mode, List<Rule> applied) {
    return round(name, number, mode, isShiftedExactly(name, applied));
  }

  private static boolean isShiftedExactly(String name, List<Rule> applied) {
    return applied.stream()
        .anyMatch(rule -> rule.evidence().isEmpty() && !Shift.on(name, rule).isEmpty());
  }

  private double round(String name, double number, RoundingMode mode, boolean isFine) {
    Attribute attribute = cases.vocabulary().attribute(name);
    if (attribute.kind() != Kind.NUMBER || !Double.isFinite(number)) {
      return number;
    }
    if (!attribute.isPlainNumber()) {
      return roundTime(attribute, number, mode);
    }
    BigDecimal exact = BigDecimal.valueOf(Numbers.round(number, WeightedVote.DIGITS));
    int wholeDigits = exact.precision() - exact.scale();
    int scale = decimals.computeIfAbsent(name, this::decimalsOf);
    if (isFine) {
      scale = Math.max(scale, LEAST_SIGNIFICANT_IF_FINE - wholeDigits);
    }
    return exact
        .setScale(Math.min(scale, Math.max(0, MOST_SIGNIFICANT - wholeDigits)), mode)
        .doubleValue();
  }

  /** To whole minutes or seconds, if the cases have no more. */
  private double roundTime(Attribute attribute, double time, RoundingMode mode) {
    Notation notation = attribute.notation();
    int millis =
        timeSteps.computeIfAbsent(
            attribute.name(),
            name ->
                IntStream.of(60_000, 1000)
                    .filter(
                        step ->
                            known(name)
                                .allMatch(
                                    value -> Math.rint(value / notation.ofMillis(1)) % step == 0))
                    .findFirst()
                    .orElse(1));
    double steps = Math.rint(time / notation.ofMillis(1)) / millis;
    return notation.ofMillis(millis * BigDecimal.valueOf(steps).setScale(0, mode).doubleValue());
  }

  /** Negative if all cases are whole tens, hundreds and so on. */
  private int decimalsOf(String name) {
    boolean mayBeRound =
        known(name).distinct().limit(ENOUGH_TO_BE_ROUND).count() == ENOUGH_TO_BE_ROUND;
    return IntStream.range(mayBeRound ? -MOST_DECIMALS : 0, MOST_DECIMALS)
        .filter(places -> known(name).allMatch(value -> isWhole(value * Math.pow(10, places))))
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }

  private DoubleStream known(String name) {
    return Arrays.stream(((NumberColumn) cases.column(name)).points()).filter(Double::isFinite);
  }

  private static boolean isWhole(double number) {
    return Math.abs(number - Math.rint(number)) <= 4 * Math.ulp(number);
  }
}
