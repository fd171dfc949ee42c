package org.casewright.tables.projects;

import static org.casewright.tables.projects.MycbrSimilarity.number;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * myCBR's functions of numbers. None by the quotient is exact, since myCBR itself loads those with
 * other steps, other points or whole quotients.
 */
final class MycbrNumbers {
  /** So many widths of a smooth step make the attribute's range. */
  private static final int STEEPNESS = 100;

  private MycbrNumbers() {}

  /**
   * @param range from the least value allowed to the greatest
   * @param unit how much of the function's difference makes one of ours
   */
  static MycbrSimilarity sides(Element function, double range, double unit) {
    Optional<Falloff> below = side(function, "l", range, unit);
    Optional<Falloff> above = side(function, "r", range, unit);
    if (below.isEmpty() || above.isEmpty() || isByQuotient(function)) {
      return MycbrSimilarity.NONE;
    }
    return new MycbrSimilarity(LocalSimilarity.TwoSided.of(below.get(), above.get()), true);
  }

  /** A curve by the difference starts as a peak over the whole range, which its points change. */
  static MycbrSimilarity curve(Element function, double range) {
    boolean ratio = isByQuotient(function);
    SortedMap<Double, Double> scores = new TreeMap<>();
    if (!ratio && range > 0) {
      scores.putAll(Map.of(-range, 0.0, 0.0, 1.0, range, 0.0));
    }
    Map<Double, Double> peak = Map.copyOf(scores);
    Xml.children(function, "point")
        .forEach(point -> scores.put(number(point, "x") + 0.0, number(point, "y")));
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
        !ratio && scores.getOrDefault(0.0, 0.0) == 1);
  }

  private static boolean isByQuotient(Element function) {
    return Set.of("QUOTIENT", "1").contains(function.getAttribute("mode"));
  }

  private static Optional<Falloff> side(Element function, String side, double range, double unit) {
    double parameter = Math.abs(number(function, side + "param"));
    if (!(range > 0 && Double.isFinite(range + parameter))) {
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
