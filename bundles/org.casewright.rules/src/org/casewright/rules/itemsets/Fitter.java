package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.NumericPrediction;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Fits a numeric change to pairs of cases: the simplest form that errs clearly the least. */
public final class Fitter {

  private static final int DIGITS = 3;
  private static final int TABLE_ROUNDS = 12;

  /** A richer form must bring the error down to this share of a plainer form's. */
  private static final double CLEARLY_LESS = 0.95;

  private final CaseBase cases;
  private final String attribute;
  private final NumericPrediction before;
  private final Pairs pairs;

  private Fitter(CaseBase cases, String attribute, NumericPrediction before) {
    this.cases = cases;
    this.attribute = attribute;
    this.before = before;
    this.pairs = before.pairs();
  }

  /**
   * Fits each open number or date to at most so many of the itemset's pairs, as if no other rule
   * fired.
   */
  public static ItemsetReading complete(
      ItemsetReading reading, CaseMatcher matcher, int mostPairs) {
    ItemsetReading done = reading;
    for (Attribute attribute : reading.open()) {
      if (isFitted(attribute)) {
        NumericPrediction unadapted =
            NumericPrediction.of(
                List.of(), attribute.name(), reading.pairs(matcher, mostPairs), matcher);
        Optional<Change> change =
            fit(matcher.cases(), attribute.name(), RuleSet.handledBy(reading.rule()), unadapted);
        done = change.isPresent() ? done.with(change.get()) : done;
      }
    }
    return done;
  }

  /**
   * The change that best makes up for what the forecast misses.
   *
   * @param by the problem attributes that the change may read
   * @return empty if there are no pairs
   */
  public static Optional<Change> fit(
      CaseBase cases, String attribute, List<String> by, NumericPrediction before) {
    Fitter fitter = new Fitter(cases, attribute, before);
    Optional<Change> best = Optional.empty();
    double least = Double.POSITIVE_INFINITY;
    for (Change candidate : fitter.candidates(by)) {
      double error = fitter.error(candidate);
      if (isClearlyLess(error, least)) {
        least = error;
        best = Optional.of(candidate);
      }
    }
    return best;
  }

  /** Whether the forecast stops short on most pairs, and the change clearly lessens its error. */
  static boolean helps(CaseBase cases, Change change, NumericPrediction before) {
    Fitter fitter = new Fitter(cases, change.attribute(), before);
    double[] values = ShiftColumns.numbers(change.attribute(), cases);
    int[] targets = before.pairs().targets();
    return fitter.median(i -> before.shortfall(i) * (values[targets[i]] - before.start(i))) > 0
        && isClearlyLess(
            fitter.error(change), fitter.error(new Change.Amount(change.attribute(), 0)));
  }

  private static boolean isClearlyLess(double error, double other) {
    return error < CLEARLY_LESS * other - Math.ulp(1f);
  }

  public static boolean isFitted(Attribute attribute) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }

  /** From the plainest to the richest. Medians keep a few odd cases from deciding. */
  private List<Change> candidates(List<String> by) {
    boolean scales = cases.vocabulary().attribute(attribute).isPlainNumber();
    List<Change> plain =
        new ArrayList<>(List.of(new Change.Amount(attribute, median(before::shortfall))));
    List<Change> rich = new ArrayList<>();
    if (scales) {
      plain.add(new Change.Factor(attribute, median(i -> Math.exp(missingLog(i)))));
    }
    for (String name : by) {
      Kind kind = cases.vocabulary().attribute(name).kind();
      if (kind.isRanged()) {
        double[] numbers = ShiftColumns.numbers(name, cases);
        if (scales && cases.vocabulary().attribute(name).isPlainNumber()) {
          plain.add(new Change.Ratio(attribute, name, 1));
          rich.add(
              new Change.Ratio(attribute, name, median(i -> missingLog(i) / logRatio(numbers, i))));
        }
        plain.add(
            new Change.PerUnit(
                attribute,
                median(
                    i ->
                        before.shortfall(i)
                            / (numbers[pairs.targets()[i]] - numbers[pairs.sources()[i]])),
                name));
      } else if (scales && kind != Kind.SET) {
        rich.add(table(name));
      }
    }
    plain.addAll(rich);
    return plain;
  }

  /** Least squares on the logarithms, by damped rounds; the lowest factor is 1. */
  private Change table(String by) {
    SymbolColumn column = (SymbolColumn) cases.column(by);
    double[] logs = new double[column.dictionary().size()];
    int[] counts = new int[logs.length];
    for (int round = 0; round < TABLE_ROUNDS; round++) {
      double[] misses = new double[logs.length];
      Arrays.fill(counts, 0);
      for (int i = 0; i < pairs.size(); i++) {
        int from = column.codes()[pairs.sources()[i]];
        int to = column.codes()[pairs.targets()[i]];
        double miss = from < 0 || to < 0 ? Double.NaN : missingLog(i) - logs[to] + logs[from];
        if (Double.isFinite(miss)) {
          misses[to] += miss;
          misses[from] -= miss;
          counts[to]++;
          counts[from]++;
        }
      }
      Arrays.setAll(logs, code -> logs[code] + misses[code] / Math.max(1, 2 * counts[code]));
    }
    int[] seen = IntStream.range(0, logs.length).filter(code -> counts[code] > 0).toArray();
    double lowest = Arrays.stream(seen).mapToDouble(code -> logs[code]).min().orElse(0);
    Map<String, Double> factors = new TreeMap<>();
    for (int code : seen) {
      factors.put(
          column.dictionary().get(code).names().get(0),
          Numbers.round(Math.exp(logs[code] - lowest), DIGITS));
    }
    return new Change.FactorTable(attribute, by, factors);
  }

  /** The mean absolute error; a pair that the change cannot read stays unadapted. */
  private double error(Change change) {
    double[] terms = ShiftColumns.terms(change, cases);
    double sum = 0;
    boolean acts = false;
    for (int i = 0; i < pairs.size(); i++) {

      double size = Shift.size(change, terms[pairs.sources()[i]], terms[pairs.targets()[i]]);
      double miss =
          Shift.multiplies(change) ? before.shortfall(i, size, 0) : before.shortfall(i, 1, size);
      acts |= Double.isFinite(miss);
      sum += Math.abs(Double.isFinite(miss) ? miss : before.shortfall(i));
    }
    return acts ? sum / pairs.size() : Double.NaN;
  }

  private double missingLog(int pair) {
    return Math.log(before.missingFactor(pair));
  }

  private double logRatio(double[] numbers, int pair) {
    return Math.log(numbers[pairs.targets()[pair]] / numbers[pairs.sources()[pair]]);
  }

  private double median(IntToDoubleFunction ofPair) {
    double[] sorted =
        IntStream.range(0, pairs.size())
            .mapToDouble(ofPair)
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return sorted.length == 0
        ? Double.NaN
        : Numbers.round((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2, DIGITS);
  }
}
