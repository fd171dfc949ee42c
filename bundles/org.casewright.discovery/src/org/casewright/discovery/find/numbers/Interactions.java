package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;

/**
 * Looks for kinds of target on which an effect differs. A number's effect can only be stronger
 * there, so that the general rule holds its least effect and no interaction undoes it.
 */
final class Interactions {
  private static final int LEAST_TARGETS = 20;
  private static final double LEAST_SHARE = 0.03;

  /** A longer table is only stated once. */
  private static final int WIDEST_TABLE = 14;

  private final Regression regression;
  private final List<Feature> conditions;

  /** A term, and roughly what it would save, in units of noise. */
  record Prospect(Term term, double saving) {}

  Interactions(Regression regression, List<Feature> conditions) {
    this.regression = regression;
    this.conditions = conditions;
  }

  /** For each effect that has no interaction yet its best, the most promising first. */
  List<Prospect> prospects(TermFit fit) {
    List<Term> terms = fit.terms();
    return terms.stream()
        .filter(term -> !(term.effect() instanceof StepEffect) && term.width() <= WIDEST_TABLE)
        .filter(
            term -> terms.stream().filter(other -> other.effect() == term.effect()).count() == 1)
        .flatMap(term -> best(term, fit.coefficients(term)).stream())
        .sorted(Comparator.comparingDouble(prospect -> -prospect.saving()))
        .toList();
  }

  private Optional<Prospect> best(Term general, double[] coefficients) {
    boolean isTable = general.effect() instanceof TableEffect;
    double[] shifts = regression.shifts(general, coefficients);
    float[][] columns = new float[shifts.length][];
    Arrays.setAll(
        columns,
        at ->
            isTable
                ? regression.differences(general.effect(), at)
                : new float[] {(float) shifts[at]});
    Term held =
        isTable || general.signs()[0] != 0
            ? general
            : general.withSigns(new int[] {(int) Math.signum(coefficients[0])});
    return conditions.stream()
        .filter(feature -> feature.attribute() != general.effect().by())
        .flatMap(feature -> within(feature, held, columns))
        .max(Comparator.comparingDouble(Prospect::saving));
  }

  private Stream<Prospect> within(Feature feature, Term general, float[][] columns) {
    int width = columns[0].length;
    int[] counts = new int[Long.SIZE];
    double[][] pulls = new double[width][Long.SIZE];
    double[][] curvatures = new double[width][Long.SIZE];
    for (int at = 0; at < columns.length; at++) {
      int bin = feature.bins()[regression.targets()[at]];
      counts[bin]++;
      for (int column = 0; column < width; column++) {
        double weighted = regression.weight(at) * columns[at][column];
        pulls[column][bin] += weighted * regression.residual(at);
        curvatures[column][bin] += weighted * columns[at][column];
      }
    }
    double least = Math.max(LEAST_TARGETS, LEAST_SHARE * columns.length);
    boolean isTable = general.effect() instanceof TableEffect;
    List<Prospect> prospects = new ArrayList<>();
    for (Literal split : feature.splits()) {
      for (Literal literal : List.of(split, split.negated())) {
        int inside = literal.bins().map(bin -> counts[bin]).sum();
        // A table can go either way, so the smaller side is the exception.
        boolean isWanted = isTable ? 2 * inside <= columns.length : sum(pulls[0], literal) > 0;
        if (isWanted && Math.min(inside, columns.length - inside) >= least) {
          double saving =
              IntStream.range(0, width)
                  .mapToDouble(column -> saving(pulls[column], curvatures[column], literal))
                  .sum();
          prospects.add(new Prospect(general.within(Conjunction.EVERYWHERE.and(literal)), saving));
        }
      }
    }
    return prospects.stream();
  }

  /** Beyond chance, if the general effect makes up for it on the other targets. */
  private static double saving(double[] pulls, double[] curvatures, Literal literal) {
    double inside = sum(curvatures, literal);
    double curvature = inside * (1 - inside / Arrays.stream(curvatures).sum());
    return curvature > 0 ? (Math.pow(sum(pulls, literal), 2) - curvature) / (curvature + 1) : 0;
  }

  private static double sum(double[] byBin, Literal literal) {
    return literal.bins().mapToDouble(bin -> byBin[bin]).sum();
  }
}
