package org.casewright.runtime.diagnosis.cases;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * How likely each subcase is to be what a partial query would turn out to be, were all its findings
 * known. A subcase predicts each stated finding partly by its own value, and partly by the profile
 * of its diagnoses, so that one differing value does not rule it out. Bayes's rule does the rest.
 */
public final class MatchingCases {
  /** The share of a prediction that comes from the subcase's own value. */
  public static final double OWN = 0.5;

  /** A value that is so much less similar than the best does not match at all. */
  private static final double WIDTH = 0.35;

  /** More findings would leave only one subcase matching, so the weightiest are taken. */
  private static final int MOST_FINDINGS = 30;

  private final Part part;
  private final int ownRow;
  private final double[] weights;

  MatchingCases(Part part, Description findings, int ownRow) {
    this.part = part;
    this.ownRow = ownRow;
    weights = new double[part.subcases().size()];
    for (int row : part.rows()) {
      weights[row] = row == ownRow ? 0 : 1;
    }
    normalise();
    part.similarity().measures().stream()
        .filter(measure -> findings.get(measure.attribute().name()).isPresent())
        .sorted(Comparator.comparingDouble(Measure::weight).reversed())
        .limit(MOST_FINDINGS)
        .forEachOrdered(
            measure -> observe(matches(measure, findings.get(measure.attribute().name()).get())));
  }

  /** By row; they add up to 1. Not to be changed. */
  public double[] weights() {
    return weights;
  }

  /** By the part's local numbers, the weight of the subcases that have each diagnosis. */
  public double[] chances() {
    double[] chances = new double[part.diagnoses().length];
    for (int row : part.rows()) {
      for (int diagnosis : part.local(row)) {
        chances[diagnosis] += weights[row];
      }
    }
    return chances;
  }

  /**
   * So many rows, each about as often as its weight says, with repeats together. They are taken at
   * even steps through the solutions, which leaves less to chance than drawing them would.
   */
  public int[] sample(int size) {
    int[] sample = new int[size];
    int count = 0;
    double reached = 0;
    for (Patterns.Pattern pattern : part.patterns().all()) {
      for (int row : pattern.rows()) {
        reached += weights[row] * size;
        while (count < size && count + 0.5 < reached) {
          sample[count++] = row;
        }
      }
    }
    return Arrays.copyOf(sample, count);
  }

  /** By row, from 0 to 1, how well the subcase's value matches the stated one. */
  private double[] matches(Measure measure, Value stated) {
    CaseBase cases = part.subcases();
    Column column = cases.column(measure.attribute().name());
    double[] byCode =
        column instanceof SymbolColumn symbols
            ? similarities(measure, symbols, (Symbols) stated)
            : new double[0];
    double[] matches = new double[weights.length];
    double best = 0;
    for (int row : part.rows()) {
      if (cases.isGeneral(row)) {
        matches[row] = Similarity.local(measure, column.value(row), true, Optional.of(stated));
      } else if (column.isKnown(row) && row != ownRow) {
        matches[row] =
            column instanceof SymbolColumn symbols
                ? byCode[symbols.codes()[row]]
                : measure.between(column.value(row).get(), stated, false);
      }
      best = matches[row] > best ? matches[row] : best;
    }
    for (int row : part.rows()) {
      double distance = best == 0 ? 1 : (1 - matches[row] / best) / WIDTH;
      matches[row] = distance < 1 ? (1 - distance * distance) * (1 - distance * distance) : 0;
    }
    return matches;
  }

  private static double[] similarities(Measure measure, SymbolColumn column, Symbols stated) {
    return measure.text().isPresent()
        ? measure.text().get().toEach(stated)
        : column.dictionary().stream()
            .mapToDouble(value -> measure.between(value, stated, false))
            .toArray();
  }

  private void observe(double[] matches) {
    int healthy = part.diagnoses().length;
    double[] sums = new double[healthy + 1];
    int[] counts = new int[healthy + 1];
    double overall = 0;
    for (int row : part.rows()) {
      if (row != ownRow) {
        overall += matches[row] / part.rows().length;
        for (int state : part.states(row)) {
          sums[state] += matches[row];
          counts[state]++;
        }
      }
    }
    if (overall == 0) {
      return;
    }
    // One more case of the usual kind keeps a rare diagnosis from being ruled out.
    for (int state = 0; state <= healthy; state++) {
      sums[state] = (sums[state] + overall) / (counts[state] + 1);
    }
    for (int row : part.rows()) {
      int[] states = part.states(row);
      double byProfile = 0;
      for (int state : states) {
        byProfile += sums[state];
      }
      weights[row] *= OWN * matches[row] + (1 - OWN) * byProfile / states.length;
    }
    normalise();
  }

  private void normalise() {
    double sum = 0;
    for (double weight : weights) {
      sum += weight;
    }
    for (int row = 0; sum > 0 && row < weights.length; row++) {
      weights[row] /= sum;
    }
  }
}
