package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.core.Numbers;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.cases.SymbolColumn;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.rules.Change;
import org.casewright.rules.effects.Shift;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.Pairs;
import org.casewright.rules.firing.RuleSet;

/** Fits a numeric change to pairs of cases: the simplest form that errs clearly the least. */
public final class Fitter {
  private static final int MOST_PAIRS = 20_000;
  private static final int DIGITS = 3;
  private static final int TABLE_ROUNDS = 12;

  /** A richer form must bring the error down to this share of a plainer form's. */
  private static final double CLEARLY_LESS = 0.95;

  private final CaseBase cases;
  private final String attribute;
  private final double[] values;
  private final Pairs pairs;

  private Fitter(CaseBase cases, String attribute, Pairs given) {
    this.cases = cases;
    this.attribute = attribute;
    double[] numbers = Shift.numbers(attribute, cases);
    this.values = numbers;
    this.pairs = given.where((source, target) -> !Double.isNaN(numbers[source] + numbers[target]));
  }

  /** Fits each open number or date to the itemset's own pairs, as far as they have exact values. */
  public static Reading complete(Reading reading, CaseMatcher matcher) {
    return complete(reading, matcher, MOST_PAIRS);
  }

  /** Likewise, on a sample of at most so many of its pairs. */
  public static Reading complete(Reading reading, CaseMatcher matcher, int mostPairs) {
    if (reading.open().stream().noneMatch(Fitter::isFitted)) {
      return reading;
    }
    return complete(
        reading,
        matcher.cases(),
        Pairs.ofRectangle(matcher.sources(reading.rule()), reading.targets(matcher), mostPairs));
  }

  /** Fits each open number or date to these pairs. */
  public static Reading complete(Reading reading, CaseBase cases, Pairs pairs) {
    Reading done = reading;
    for (Attribute attribute : reading.open()) {
      if (isFitted(attribute)) {
        Optional<Change> change =
            fit(cases, attribute.name(), RuleSet.handledBy(reading.rule()), pairs);
        done = change.isPresent() ? done.with(change.get()) : done;
      }
    }
    return done;
  }

  /**
   * @param by the problem attributes that the change may read
   * @return empty if no pair has exact values
   */
  public static Optional<Change> fit(
      CaseBase cases, String attribute, List<String> by, Pairs pairs) {
    Fitter fitter = new Fitter(cases, attribute, pairs);
    Optional<Change> best = Optional.empty();
    double least = Double.POSITIVE_INFINITY;
    for (Change candidate : fitter.candidates(by)) {
      double error = fitter.error(candidate);
      if (error < CLEARLY_LESS * least - Math.ulp(1f)) {
        least = error;
        best = Optional.of(candidate);
      }
    }
    return best;
  }

  private static boolean isFitted(Attribute attribute) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }

  /** From the plainest to the richest. Medians keep a few odd cases from deciding. */
  private List<Change> candidates(List<String> by) {
    boolean scales = cases.vocabulary().attribute(attribute).kind() == Kind.NUMBER;
    List<Change> plain =
        new ArrayList<>(List.of(new Change.Amount(attribute, median(this::difference))));
    List<Change> rich = new ArrayList<>();
    if (scales) {
      plain.add(new Change.Factor(attribute, median(i -> Math.exp(logRatio(values, i)))));
    }
    for (String name : by) {
      Kind kind = cases.vocabulary().attribute(name).kind();
      if (kind.isRanged()) {
        double[] numbers = Shift.numbers(name, cases);
        if (scales && kind == Kind.NUMBER) {
          plain.add(new Change.Ratio(attribute, name, 1));
          rich.add(
              new Change.Ratio(
                  attribute, name, median(i -> logRatio(values, i) / logRatio(numbers, i))));
        }
        plain.add(
            new Change.PerUnit(
                attribute,
                median(
                    i ->
                        difference(i)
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
        double miss = from < 0 || to < 0 ? Double.NaN : logRatio(values, i) - logs[to] + logs[from];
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
    double[] terms = Shift.terms(change, cases);
    double sum = 0;
    boolean acts = false;
    for (int i = 0; i < pairs.size(); i++) {
      double before = values[pairs.sources()[i]];
      double size = Shift.size(change, terms[pairs.sources()[i]], terms[pairs.targets()[i]]);
      double after = Shift.multiplies(change) ? before * size : before + size;
      acts |= Double.isFinite(after);
      sum += Math.abs(values[pairs.targets()[i]] - (Double.isFinite(after) ? after : before));
    }
    return acts ? sum / pairs.size() : Double.NaN;
  }

  private double difference(int pair) {
    return values[pairs.targets()[pair]] - values[pairs.sources()[pair]];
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
