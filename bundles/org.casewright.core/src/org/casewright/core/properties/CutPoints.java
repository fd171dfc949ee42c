package org.casewright.core.properties;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Chooses cut points from the data: near the quartiles, and round where possible. */
public final class CutPoints {
  private static final int BINS = 4;

  /** With so few distinct values, each gets a bin of its own. */
  private static final int FEW_VALUES = 6;

  /** How far, as a share of a bin, a cut may move to reach a rounder number. */
  private static final double LEEWAY = 0.15;

  private static final int[] ROUND_SECONDS = {86_400, 21_600, 3600, 1800, 900, 300, 60, 10, 1};

  private CutPoints() {}

  /** The cases' vocabulary, with cuts for each compared attribute that needs some and has none. */
  public static Vocabulary choose(CaseBase cases) {
    return cases.vocabulary().map(attribute -> chosen(attribute, cases));
  }

  /** The attribute, with cuts if it is compared, needs some and has none. */
  public static Attribute chosen(Attribute attribute, CaseBase cases) {
    return attribute.side() != Side.INFO
            && attribute.cuts().isEmpty()
            && cases.column(attribute.name()) instanceof NumberColumn column
        ? attribute.withCuts(choose(attribute, column.points()))
        : attribute;
  }

  /** Cuts that each have known values on both sides. NaN is an unknown value. */
  public static List<Double> choose(Attribute attribute, double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    int known = sorted.length;
    while (known > 0 && Double.isNaN(sorted[known - 1])) {
      known--;
    }
    List<Double> steps = new ArrayList<>();
    for (int i = 1; i < known && steps.size() < FEW_VALUES; i++) {
      if (sorted[i] > sorted[i - 1]) {
        steps.add(sorted[i]);
      }
    }
    return steps.size() < FEW_VALUES ? steps : quantiles(attribute, Arrays.copyOf(sorted, known));
  }

  /** Each cut shares out what the ones before have left, so a dominant value wastes no bin. */
  private static List<Double> quantiles(Attribute attribute, double[] sorted) {
    List<Double> cuts = new ArrayList<>();
    int last = sorted.length - 1;
    int start = 0;
    for (int bins = BINS; bins > 1 && sorted[start] < sorted[last]; bins--) {
      int width = Math.max(1, (sorted.length - start) / bins);
      int leeway = (int) (width * LEEWAY);
      int from = Math.max(start, start + width - leeway - 1);
      int to = Math.min(last, start + width + leeway);
      if (sorted[from] == sorted[to]) {
        int run = firstAtLeast(sorted, sorted[to]);
        to = run > start ? run : firstAtLeast(sorted, Math.nextUp(sorted[to]));
        from = to - 1;
      }
      double cut = roundest(attribute, sorted[from], sorted[to]);
      cuts.add(cut);
      start = firstAtLeast(sorted, cut);
    }
    return cuts;
  }

  private static int firstAtLeast(double[] sorted, double value) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The roundest value that is above {@code low} and at most {@code high}. */
  public static double roundest(Attribute attribute, double low, double high) {
    Notation notation = attribute.notation();
    if (notation == Notation.PLAIN) {
      return roundest(attribute.kind(), low, high);
    }
    if (notation == Notation.TIMESTAMP && Math.floor(high) > low) {
      return roundest(Kind.DATE, Math.floor(low), Math.floor(high));
    }
    for (int seconds : ROUND_SECONDS) {
      double cut =
          notation.ofMillis(
              1000.0 * seconds * Math.floor(high / notation.ofMillis(1000.0 * seconds) + 1e-6));
      if (cut > low && cut <= high) {
        return cut;
      }
    }
    return high;
  }

  private static double roundest(Kind kind, double low, double high) {
    if (kind == Kind.DATE) {
      LocalDate latest = LocalDate.ofEpochDay((long) high);
      for (LocalDate day : List.of(latest.withDayOfYear(1), latest.withDayOfMonth(1))) {
        if (day.toEpochDay() > low) {
          return day.toEpochDay();
        }
      }
    }
    if (kind.isWhole()) {
      return Math.floor(low / 2 + high / 2) + 1;
    }
    BigDecimal top = BigDecimal.valueOf(high);
    int digits = (int) Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high))));
    for (int exponent = digits; exponent >= -top.scale(); exponent--) {
      for (int step : new int[] {10, 5}) {
        BigDecimal unit = BigDecimal.valueOf(step, -exponent);
        double cut = top.divide(unit, 0, RoundingMode.FLOOR).multiply(unit).doubleValue();
        if (cut > low) {
          return cut;
        }
      }
    }
    return high;
  }
}
