package org.casewright.discovery.find.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.core.properties.CutPoints;
import org.casewright.runtime.vocabulary.Attribute;

/** The known values of a column in order, from which round cut points and knots are picked. */
public record Quantiles(Attribute attribute, double[] sorted, double[] distinct) {

  /** How far a point may move for the sake of roundness, as a share of the way to the next. */
  private static final double LEEWAY = 0.25;

  private static final double END_LEEWAY = 0.15;

  /** The share of values beyond each outer knot, so that no outlier stretches a curve. */
  private static final double TAIL = 0.007;

  /** Where the tail lies {@link #FAR} widths from the rest, it holds slips, and this one is cut. */
  private static final double WIDE_TAIL = 0.03;

  private static final double FAR = 10;

  public static Quantiles of(Attribute attribute, double[] values) {
    double[] sorted =
        Arrays.stream(values).filter(Double::isFinite).map(value -> value + 0.0).sorted().toArray();
    double[] distinct =
        IntStream.range(0, sorted.length)
            .filter(at -> at == 0 || sorted[at] != sorted[at - 1])
            .mapToDouble(at -> sorted[at])
            .toArray();
    return new Quantiles(attribute, sorted, distinct);
  }

  public double at(double share) {
    return sorted[(int) Math.round(share * (sorted.length - 1))];
  }

  /** At most so many ascending cuts, each with values on both sides. */
  public List<Double> cuts(int most) {
    TreeSet<Double> cuts = new TreeSet<>();
    if (distinct.length <= most + 1) {
      for (int at = 1; at < distinct.length; at++) {
        cuts.add(CutPoints.roundest(attribute, distinct[at - 1], distinct[at]));
      }
      return List.copyOf(cuts);
    }
    addCuts(cuts, most);
    // Where one value fills most rows, as 0 often does, the others still deserve their cuts.
    new Quantiles(attribute, distinct, distinct)
        .addCuts(cuts, cuts.size() < most / 2 ? most - cuts.size() : 0);
    return List.copyOf(cuts);
  }

  /** At most so many ascending points that span nearly all values. */
  public List<Double> knots(int most) {
    if (distinct.length <= most) {
      return Arrays.stream(distinct).boxed().toList();
    }
    TreeSet<Double> knots = new TreeSet<>();
    double step = 1.0 / (most - 1);
    for (int knot = 0; knot < most; knot++) {
      boolean isEnd = knot == 0 || knot == most - 1;
      knots.add(isEnd ? end(knot > 0) : near(knot * step, LEEWAY * step));
    }
    if (knots.size() < most / 2) {
      return new Quantiles(attribute, distinct, distinct).knots(most);
    }
    List<Double> points = new ArrayList<>(knots);
    int last = points.size() - 1;
    points.set(0, roundEnd(points.get(0), points.get(1)));
    points.set(last, roundEnd(points.get(last), points.get(last - 1)));
    return List.copyOf(points);
  }

  /** Whether they are plain numbers, and all whole. */
  public boolean areWhole() {
    return attribute.isPlainNumber()
        && Arrays.stream(distinct).allMatch(value -> value == Math.rint(value));
  }

  private double end(boolean isHigh) {
    double width = at(1 - WIDE_TAIL) - at(WIDE_TAIL);
    double inner = isHigh ? 1 - WIDE_TAIL : WIDE_TAIL;
    double end = near(isHigh ? 1 - TAIL : TAIL, TAIL * 0.7);
    return width > 0 && Math.abs(end - at(inner)) > FAR * width ? near(inner, TAIL) : end;
  }

  /**
   * Few values lie near an end, so it moves by a share of the way to the next. It keeps its sign.
   */
  private double roundEnd(double end, double next) {
    double leeway = END_LEEWAY * Math.min(Math.abs(next - end), Math.abs(end));
    return leeway == 0 || !attribute.isPlainNumber()
        ? end
        : CutPoints.roundest(attribute, end - leeway, end + leeway);
  }

  private void addCuts(Set<Double> cuts, int count) {
    for (int cut = 1; cut <= count; cut++) {
      double point = near((double) cut / (count + 1), LEEWAY / (count + 1));
      cuts.add(
          point > distinct[0] ? point : CutPoints.roundest(attribute, distinct[0], distinct[1]));
    }
  }

  private double near(double share, double leeway) {
    double low = at(Math.max(0, share - leeway));
    double high = at(Math.min(1, share + leeway));
    return low == high ? low : CutPoints.roundest(attribute, low, high);
  }
}
