package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * A robust ridge regression of what retrieval gets wrong about each target on how the target
 * differs from its sources. Its residuals are thus the errors of the adapted answers. A declared
 * direction fixes the signs of its attribute's coefficients.
 */
final class Regression {
  /** Beyond so many median residuals, an error counts by its size rather than by its square. */
  private static final double ROBUSTNESS = 1.5;

  /** The expected size of an effect shrinks by this factor once it has conditions. */
  private static final double CONDITIONAL_SPREAD = 0.5;

  /** Residuals below this share of the solution's spread are mere rounding. */
  private static final double LEAST_NOISE = 1e-3;

  /** The expected size of an effect counts as much as so many fitted coefficients. */
  private static final double PRIOR_STRENGTH = 1;

  /** A term with so many times the squared effect of all such terms is undone by the others. */
  private static final double CANCELLING = 2;

  private static final int SIBLING_STEPS = 6;
  private static final int ACTIVE_SET_ROUNDS = 4;

  /** A coefficient with its column's non-zero entries. */
  private static final class Coefficient {
    private final int[] rows;
    private final float[] values;
    private final int sign;
    private double precision;
    private double coefficient;

    Coefficient(int[] rows, float[] values, int sign, double precision) {
      this.sign = sign;
      this.rows = rows;
      this.values = values;
      this.precision = precision;
    }

    double dot(double[] vector) {
      double sum = 0;
      for (int at = 0; at < rows.length; at++) {
        sum += values[at] * vector[rows[at]];
      }
      return sum;
    }

    /** Whether it rests at 0, and the residuals pull it to the forbidden side. */
    boolean isBlocked(double[] pulls) {
      return sign != 0 && coefficient == 0 && sign * dot(pulls) < 0;
    }

    double square(double[] weights) {
      double sum = 0;
      for (int at = 0; at < rows.length; at++) {
        sum += values[at] * values[at] * weights[rows[at]];
      }
      return sum;
    }

    void addTo(double[] vector, double factor) {
      for (int at = 0; at < rows.length; at++) {
        vector[rows[at]] += factor * values[at];
      }
    }
  }

  private final Effects effects;
  private final int[] targets;
  private final float[][] design;
  private final double[] importance;
  private final double[] residuals;
  private final double[] weights;
  private final double spread;
  private final List<Term> terms = new ArrayList<>();
  private final List<Coefficient> unknowns = new ArrayList<>();
  private double noise;

  /**
   * @param errors by how much each target's solution exceeds the retrieved one, on the scale
   * @param spread the standard deviation of the solutions, on the scale
   */
  Regression(Effects effects, Pairing pairs, double[] errors, double[] importance, double spread) {
    this.effects = effects;
    this.targets = pairs.targets();
    this.importance = importance;
    this.residuals = errors.clone();
    this.weights = new double[errors.length];
    this.spread = spread;
    this.design = new float[errors.length][];
    Arrays.setAll(
        design, at -> effects.differences(targets[at], pairs.sources()[at], pairs.shares()[at]));
    reweigh();
  }

  int[] targets() {
    return targets;
  }

  List<Term> terms() {
    return terms;
  }

  /** The variance of a residual of weight 1. */
  double noise() {
    return noise;
  }

  /** What ridge regression adds to the curvature of each of the effect's coefficients. */
  double ridge(int effect, boolean conditional) {
    return noise * precision(effect, conditional);
  }

  /** Writes what one target adds to each column's gradient, and to its curvature. */
  void contribute(int at, float[] gradient, float[] curvature) {
    float[] row = design[at];
    float pull = (float) (weights[at] * residuals[at] / Math.sqrt(noise));
    float weight = (float) weights[at];
    for (int column = 0; column < row.length; column++) {
      gradient[column] = pull * row[column];
    }
    for (int column = 0; column < row.length; column++) {
      curvature[column] = weight * row[column] * row[column];
    }
  }

  /** How much a coefficient lowers the error, in units of noise, beyond what chance would give. */
  static double evidence(double gradient, double curvature, double ridge) {
    return (gradient * gradient - curvature) / (curvature + ridge);
  }

  /** Adds the term if there is still so much evidence for it, with a first guess at its size. */
  boolean add(Term term, double leastEvidence) {
    List<Coefficient> added = unknownsOf(term);
    double[] pulls = pulls();
    double evidence = 0;
    for (Coefficient unknown : added) {
      evidence +=
          evidence(
              unknown.isBlocked(pulls) ? 0 : unknown.dot(pulls) / Math.sqrt(noise),
              unknown.square(weights),
              noise * unknown.precision);
    }
    if (evidence < leastEvidence) {
      return false;
    }
    terms.add(term);
    unknowns.addAll(added);
    descend(added, Math.min(3, added.size()));
    return true;
  }

  /**
   * Drops and gives the terms without which the error would rise by less than their demand, once
   * the other terms on the same attribute have made up for what they can.
   */
  List<Term> prune(ToDoubleFunction<Term> demand) {
    List<Term> dropped = new ArrayList<>();
    for (int at = terms.size() - 1; at >= 0; at--) {
      List<Coefficient> own = unknownsAt(at);
      List<Coefficient> siblings = siblings(at);
      double[] coefficients =
          siblings.stream().mapToDouble(unknown -> unknown.coefficient).toArray();
      double[] before = residuals.clone();
      double error = error();
      own.forEach(unknown -> unknown.addTo(residuals, unknown.coefficient));
      descend(siblings, SIBLING_STEPS);
      if (error() - error < demand.applyAsDouble(terms.get(at)) + own.size() / 2.0) {
        own.clear();
        dropped.add(terms.remove(at));
      } else {
        System.arraycopy(before, 0, residuals, 0, before.length);
        IntStream.range(0, coefficients.length)
            .forEach(sibling -> siblings.get(sibling).coefficient = coefficients[sibling]);
      }
    }
    return dropped;
  }

  /**
   * Drops the latest term without conditions that the others largely undo, and tells whether there
   * was one. Such terms are right only together, so none of them could be accepted alone.
   */
  boolean dropCancelling() {
    double[] total = new double[residuals.length];
    IntStream.range(0, terms.size())
        .filter(at -> terms.get(at).conjunction().size() == 0)
        .forEach(at -> unknownsAt(at).forEach(one -> one.addTo(total, one.coefficient)));
    for (int at = terms.size() - 1; at >= 0; at--) {
      double[] own = new double[residuals.length];
      List<Coefficient> its = unknownsAt(at);
      its.forEach(unknown -> unknown.addTo(own, unknown.coefficient));
      if (terms.get(at).conjunction().size() == 0 && square(own) > CANCELLING * square(total)) {
        Arrays.setAll(residuals, row -> residuals[row] + own[row]);
        its.clear();
        terms.remove(at);
        return true;
      }
    }
    return false;
  }

  private double square(double[] effect) {
    return IntStream.range(0, effect.length)
        .mapToDouble(at -> weights[at] * effect[at] * effect[at])
        .sum();
  }

  private List<Coefficient> siblings(int position) {
    Attribute by = effects.get(terms.get(position).effect()).by();
    return IntStream.range(0, terms.size())
        .filter(at -> at != position && effects.get(terms.get(at).effect()).by().equals(by))
        .mapToObj(this::unknownsAt)
        .flatMap(List::stream)
        .toList();
  }

  /** In units of noise. */
  private double error() {
    double squares = 0;
    for (int at = 0; at < residuals.length; at++) {
      squares += weights[at] * residuals[at] * residuals[at];
    }
    return squares / noise;
  }

  /** The unknowns of the term at this position, as a view. */
  private List<Coefficient> unknownsAt(int position) {
    int start =
        terms.stream().limit(position).mapToInt(term -> effects.get(term.effect()).width()).sum();
    return unknowns.subList(start, start + effects.get(terms.get(position).effect()).width());
  }

  /** Improves all coefficients together. */
  void refit(int steps) {
    descend(unknowns, steps);
    reweigh();
    for (int at = 0; at < terms.size(); at++) {
      adaptPrior(terms.get(at), unknownsAt(at));
    }
  }

  /** A term that proves large is shrunk less, and one that proves small more: empirical Bayes. */
  private void adaptPrior(Term term, List<Coefficient> own) {
    double squares = PRIOR_STRENGTH / precision(term.effect(), term.conjunction().size() > 0);
    double determined = PRIOR_STRENGTH;
    for (Coefficient unknown : own) {
      double curvature = unknown.square(weights);
      squares += unknown.coefficient * unknown.coefficient;
      determined += curvature / (curvature + noise * unknown.precision);
    }
    for (Coefficient unknown : own) {
      unknown.precision = determined / squares;
    }
  }

  NumberRules rules() {
    List<double[]> coefficients =
        IntStream.range(0, terms.size())
            .mapToObj(
                at -> unknownsAt(at).stream().mapToDouble(unknown -> unknown.coefficient).toArray())
            .toList();
    return new NumberRules(effects, List.copyOf(terms), coefficients);
  }

  private double precision(int effect, boolean conditional) {
    double expected =
        spread * effects.get(effect).spread() * (conditional ? CONDITIONAL_SPREAD : 1);
    return 1 / (expected * expected);
  }

  private List<Coefficient> unknownsOf(Term term) {
    int[] inside = term.conjunction().positionsAmong(targets);
    double precision = precision(term.effect(), term.conjunction().size() > 0);
    List<Coefficient> made = new ArrayList<>();
    int[] rows = new int[inside.length];
    float[] values = new float[inside.length];
    for (int column = effects.start(term.effect());
        column < effects.start(term.effect() + 1);
        column++) {
      int count = 0;
      for (int at : inside) {
        rows[count] = at;
        values[count] = design[at][column];
        count += values[count] == 0 ? 0 : 1;
      }
      made.add(
          new Coefficient(
              Arrays.copyOf(rows, count),
              Arrays.copyOf(values, count),
              effects.sign(term.effect(), column - effects.start(term.effect())),
              precision));
    }
    return made;
  }

  private double[] pulls() {
    double[] pulls = new double[residuals.length];
    Arrays.setAll(pulls, at -> weights[at] * residuals[at]);
    return pulls;
  }

  /** Descends within the allowed signs: what crosses 0 is put back there, and the rest go on. */
  private void descend(List<Coefficient> all, int steps) {
    boolean crossed = true;
    for (int round = 0; crossed && round < ACTIVE_SET_ROUNDS; round++) {
      double[] pulls = pulls();
      descendFreely(all.stream().filter(unknown -> !unknown.isBlocked(pulls)).toList(), steps);
      crossed = false;
      for (Coefficient unknown : all) {
        if (unknown.sign * unknown.coefficient < 0) {
          unknown.addTo(residuals, unknown.coefficient);
          unknown.coefficient = 0;
          crossed = true;
        }
      }
    }
  }

  /** Conjugate gradients, preconditioned by the diagonal: related attributes stall simpler ways. */
  private void descendFreely(List<Coefficient> free, int steps) {
    double[] diagonal =
        free.stream()
            .mapToDouble(unknown -> unknown.square(weights) + noise * unknown.precision)
            .toArray();
    double[] direction = new double[free.size()];
    double[] downhill = new double[free.size()];
    double previous = Double.POSITIVE_INFINITY;
    for (int step = 0; step < steps; step++) {
      double[] pulls = pulls();
      double steepness = 0;
      for (int at = 0; at < downhill.length; at++) {
        Coefficient unknown = free.get(at);
        double slope = unknown.dot(pulls) - noise * unknown.precision * unknown.coefficient;
        downhill[at] = slope / diagonal[at];
        steepness += slope * downhill[at];
      }
      if (steepness < 1e-3 * noise) {
        return;
      }
      for (int at = 0; at < direction.length; at++) {
        direction[at] = downhill[at] + steepness / previous * direction[at];
      }
      move(free, direction, steepness);
      previous = steepness;
    }
  }

  /** Goes to the lowest point along the direction. */
  private void move(List<Coefficient> free, double[] direction, double steepness) {
    double[] change = new double[residuals.length];
    double curvature = 0;
    for (int at = 0; at < direction.length; at++) {
      free.get(at).addTo(change, direction[at]);
      curvature += noise * free.get(at).precision * direction[at] * direction[at];
    }
    for (int at = 0; at < change.length; at++) {
      curvature += weights[at] * change[at] * change[at];
    }
    double length = steepness / curvature;
    for (int at = 0; at < direction.length; at++) {
      free.get(at).coefficient += length * direction[at];
    }
    for (int at = 0; at < change.length; at++) {
      residuals[at] -= length * change[at];
    }
  }

  private void reweigh() {
    double[] sizes = Arrays.stream(residuals).map(Math::abs).sorted().toArray();
    // Where most answers are exact, the median residual says nothing about the others.
    double typical =
        Math.max(sizes[sizes.length / 2], Arrays.stream(sizes).sum() / sizes.length / 2);
    double bend = ROBUSTNESS * Math.max(typical, LEAST_NOISE * spread);
    double squares = 0;
    double total = 0;
    for (int at = 0; at < residuals.length; at++) {
      double size = residuals[at] / bend;
      weights[at] = importance[at] / Math.sqrt(1 + size * size);
      squares += weights[at] * residuals[at] * weights[at] * residuals[at];
      total += weights[at];
    }
    noise = Math.max(squares / total, Math.pow(LEAST_NOISE * spread, 2));
  }
}
