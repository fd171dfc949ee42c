package org.casewright.tables.projects;

import static org.casewright.tables.projects.MycbrSimilarity.number;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/** myCBR's functions of numbers, as they are once it has loaded them. */
final class MycbrNumbers {
  /** So many widths of a smooth step make the attribute's range. */
  private static final int STEEPNESS = 100;

  private static final int PERCENT = 100;

  private MycbrNumbers() {}

  static MycbrSimilarity sides(Element function, Element description) {
    if (!goesByQuotient(function, description)) {
      // On loading, myCBR moves a step at the very end of the range to 0.
      Element loaded = (Element) function.cloneNode(false);
      for (String side : List.of("l", "r")) {
        if (function.getAttribute(side + "type").endsWith("STEP_AT")
            && Math.abs(number(function, side + "param")) >= range(description)) {
          loaded.setAttribute(side + "param", "0");
        }
      }
      return sides(loaded, range(description), 1);
    }
    Optional<Falloff> smaller = sideOfQuotient(function, "l", description);
    Optional<Falloff> larger = sideOfQuotient(function, "r", description);
    if (smaller.isEmpty() || larger.isEmpty()) {
      return MycbrSimilarity.NONE;
    }
    // myCBR does not stop a polynomial at 0, so an even power rises again.
    boolean rebounds =
        larger.get() instanceof Falloff.PowerFall fall
            && fall.power() % 2 == 0
            && largestQuotient(description) > range(description);
    boolean positive = number(description, "min") > 0;
    return new MycbrSimilarity(
        new LocalSimilarity.TwoSided(
            (positive ? smaller : larger).get(),
            (positive ? larger : smaller).get(),
            DifferenceUnit.PERCENT),
        !rebounds);
  }

  /**
   * @param range from the least value allowed to the greatest
   * @param unit how much of the function's difference makes one of ours
   */
  static MycbrSimilarity sides(Element function, double range, double unit) {
    Optional<Falloff> below = side(function, "l", range, unit);
    Optional<Falloff> above = side(function, "r", range, unit);
    if (below.isEmpty() || above.isEmpty()) {
      return MycbrSimilarity.NONE;
    }
    return new MycbrSimilarity(LocalSimilarity.TwoSided.of(below.get(), above.get()), true);
  }

  /**
   * A curve by the difference starts as a peak over the whole range, which its points change. One
   * by the quotient is lost on loading: myCBR then throws, or has no score.
   */
  static MycbrSimilarity curve(Element function, Element description) {
    boolean ratio = goesByQuotient(function, description);
    double range = range(description);
    SortedMap<Double, Double> scores = new TreeMap<>();
    if (!ratio && range > 0) {
      scores.putAll(Map.of(-range, 0.0, 0.0, 1.0, range, 0.0));
    }
    Map<Double, Double> peak = Map.copyOf(scores);
    Xml.children(function, "point")
        .forEach(point -> scores.put(number(point, "x") + 0.0, number(point, "y")));
    if (range == 0) {
      return new MycbrSimilarity(new LocalSimilarity.Exact(), true);
    }
    if (scores.isEmpty()
        || scores.containsKey(Double.NaN)
        || !scores.values().stream().allMatch(MycbrSimilarity::isScore)) {
      return MycbrSimilarity.NONE;
    }
    if (scores.equals(peak)) {
      return new MycbrSimilarity(new LocalSimilarity.Linear(range), true);
    }
    return new MycbrSimilarity(
        new LocalSimilarity.PointCurve(
            scores.entrySet().stream()
                .map(point -> new LocalSimilarity.ScorePoint(point.getKey(), point.getValue()))
                .toList(),
            ratio),
        !ratio);
  }

  /** myCBR ignores the quotient where the range includes 0. */
  static boolean goesByQuotient(Element function, Element description) {
    return isByQuotient(function)
        && !(number(description, "min") <= 0 && number(description, "max") >= 0);
  }

  private static double range(Element description) {
    return number(description, "max") - number(description, "min");
  }

  private static double largestQuotient(Element description) {
    double quotient = number(description, "max") / number(description, "min");
    return Math.max(quotient, 1 / quotient);
  }

  /**
   * In percent. On loading, myCBR moves each step to the quotient 1, or to 0 among negative whole
   * numbers. Its polynomial falls from the quotient 0, and to the left it rises above 1, which is
   * no score.
   */
  private static Optional<Falloff> sideOfQuotient(
      Element function, String side, Element description) {
    double range = range(description);
    boolean atZero =
        function.getAttribute("type").equals("Integer") && number(description, "max") < 0;
    double middle = !atZero ? 0 : side.equals("l") ? PERCENT : -PERCENT;
    return side(function, side, range, 1)
        .flatMap(
            drawn -> {
              if (drawn instanceof Falloff.PowerFall fall) {
                double start = Math.pow(1 - 1 / range, fall.power());
                return side.equals("r") && range > 1
                    ? Optional.of(new Falloff.PowerFall(PERCENT * (range - 1), fall.power(), start))
                    : Optional.empty();
              }
              if (drawn instanceof Falloff.SmoothFall smooth) {
                return Optional.of(new Falloff.SmoothFall(middle, PERCENT * smooth.width()));
              }
              return Optional.of(
                  drawn instanceof Falloff.StepFall
                      ? new Falloff.StepFall(Math.max(0, middle))
                      : drawn);
            });
  }

  static boolean isByQuotient(Element function) {
    return Set.of("QUOTIENT", "1").contains(function.getAttribute("mode"));
  }

  private static Optional<Falloff> side(Element function, String side, double range, double unit) {
    double parameter = Math.abs(number(function, side + "param"));
    if (range == 0 && !function.getAttribute(side + "type").equals("CONSTANT")) {
      // myCBR allows only one value, so it never sees a difference.
      return Optional.of(new Falloff.ConstantFall(0));
    }
    if (!(range >= 0 && Double.isFinite(range + parameter))) {
      return Optional.empty();
    }
    return switch (function.getAttribute(side + "type")) {
      case "POLYNOMIAL_WITH" ->
          Optional.of(
              parameter == 0
                  ? new Falloff.ConstantFall(1)
                  : new Falloff.PowerFall(range / unit, parameter));
      case "STEP_AT" -> Optional.of(new Falloff.StepFall(parameter / unit));
      case "SMOOTH_STEP_AT" ->
          Optional.of(new Falloff.SmoothFall(parameter / unit, range / unit / STEEPNESS));
      case "CONSTANT" ->
          parameter <= 1 ? Optional.of(new Falloff.ConstantFall(parameter)) : Optional.empty();
      default -> Optional.empty();
    };
  }
}
