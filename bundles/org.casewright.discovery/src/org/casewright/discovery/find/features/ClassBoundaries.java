package org.casewright.discovery.find.features;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.core.properties.CutPoints;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * The points of a number at which a symbolic solution clearly changes, by Fayyad and Irani's
 * recursive splitting. Quantiles alone would miss a sharp threshold by a few cases.
 */
final class ClassBoundaries {
  private static final int MOST_LEVELS = 3;

  private final Attribute attribute;
  private final double[] points;
  private final int[] labels;
  private final int classes;
  private final Set<Double> cuts = new TreeSet<>();

  private ClassBoundaries(Attribute attribute, NumberColumn numbers, SymbolColumn solutions) {
    this.attribute = attribute;
    double[] all = numbers.points();
    int[] rows =
        IntStream.range(0, all.length)
            .filter(row -> Double.isFinite(all[row]) && solutions.isKnown(row))
            .boxed()
            .sorted(Comparator.comparingDouble(row -> all[row]))
            .mapToInt(Integer::intValue)
            .toArray();
    points = Arrays.stream(rows).mapToDouble(row -> all[row]).toArray();
    labels = Arrays.stream(rows).map(row -> solutions.codes()[row]).toArray();
    classes = solutions.dictionary().size();
    split(0, rows.length, MOST_LEVELS);
  }

  /** Those of one number, for all symbolic attributes of the solution. */
  static Set<Double> of(CaseBase cases, Attribute attribute, NumberColumn numbers) {
    Set<Double> cuts = new TreeSet<>();
    for (Attribute solution : cases.vocabulary().attributes(Side.SOLUTION)) {
      if (cases.column(solution.name()) instanceof SymbolColumn symbols) {
        cuts.addAll(new ClassBoundaries(attribute, numbers, symbols).cuts);
      }
    }
    return cuts;
  }

  private void split(int from, int to, int levels) {
    ClassCounts below = new ClassCounts(classes);
    ClassCounts above = new ClassCounts(classes);
    IntStream.range(from, to).forEach(at -> above.add(labels[at], 1));
    double whole = above.information();
    int present = above.present;
    // Naming the cut must cost fewer bits than it saves.
    double best = Math.log(Math.max(1, to - from - 1)) + present * Math.log(3);
    int boundary = -1;
    for (int at = from + 1; at < to; at++) {
      below.add(labels[at - 1], 1);
      above.add(labels[at - 1], -1);
      double saved = whole - below.information() - above.information();
      if (points[at - 1] < points[at] && saved > best) {
        best = saved;
        boundary = at;
      }
    }
    if (boundary >= 0) {
      cuts.add(CutPoints.roundest(attribute, points[boundary - 1], points[boundary]));
      if (levels > 1) {
        split(from, boundary, levels - 1);
        split(boundary, to, levels - 1);
      }
    }
  }

  /** Keeps its entropy up to date as cases come and go. */
  private static final class ClassCounts {
    private final int[] counts;
    private int size;
    private int present;
    private double sum;

    ClassCounts(int classes) {
      counts = new int[classes];
    }

    void add(int label, int more) {
      sum += timesLog(counts[label] + more) - timesLog(counts[label]);
      present += Integer.signum(counts[label] + more) - Integer.signum(counts[label]);
      counts[label] += more;
      size += more;
    }

    /** The entropy times the number of cases. */
    double information() {
      return timesLog(size) - sum;
    }

    private static double timesLog(int count) {
      return count == 0 ? 0 : count * Math.log(count);
    }
  }
}
