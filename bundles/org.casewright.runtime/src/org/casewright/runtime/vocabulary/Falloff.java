package org.casewright.runtime.vocabulary;

/** How a similarity falls as two numbers move apart. It never rises. */
public sealed interface Falloff {
  /** The score at a distance above 0. */
  double at(double distance);

  /** What the language calls it. */
  String word();

  /** Its components, in order. */
  double[] parameters();

  /**
   * Reaches 0 at the span: evenly, or with a power above 1 steeply at first.
   *
   * @param start the score from which it falls, as soon as the numbers differ at all
   */
  record PowerFall(double span, double power, double start) implements Falloff {
    public PowerFall(double span, double power) {
      this(span, power, 1);
    }

    /** Whether it is a straight line from 1. */
    public boolean isEven() {
      return power == 1 && start == 1;
    }

    @Override
    public double at(double distance) {
      double left = 1 - distance / span;
      return left <= 0 ? 0 : start * (power == 1 ? left : Math.pow(left, power));
    }

    @Override
    public String word() {
      return "linear";
    }

    @Override
    public double[] parameters() {
      return new double[] {span, power, start};
    }
  }

  /** 1 up to the limit, which is included, and 0 beyond. */
  record StepFall(double limit) implements Falloff {
    /** In binary, 1.1 and 1 lie a little more than 0.1 apart. */
    private static final double SLACK = 1 + 1e-9;

    @Override
    public double at(double distance) {
      return distance <= limit * SLACK ? 1 : 0;
    }

    @Override
    public String word() {
      return "step";
    }

    @Override
    public double[] parameters() {
      return new double[] {limit};
    }
  }

  /** A logistic curve that is a half at the middle, and about a quarter one width further. */
  record SmoothFall(double middle, double width) implements Falloff {
    @Override
    public double at(double distance) {
      return 1 / (1 + Math.exp((distance - middle) / width));
    }

    @Override
    public String word() {
      return "smooth";
    }

    @Override
    public double[] parameters() {
      return new double[] {middle, width};
    }
  }

  /** The same at any distance. */
  record ConstantFall(double similarity) implements Falloff {
    @Override
    public double at(double distance) {
      return similarity;
    }

    @Override
    public String word() {
      return "constant";
    }

    @Override
    public double[] parameters() {
      return new double[] {similarity};
    }
  }
}
