package org.casewright.tables;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.ReadingContext;

/** Warns of a problem column from which the solution can simply be read off. */
final class LeakingColumns {
  private static final int FEWEST_CASES = 30;
  private static final int MOST_SAMPLED = 4000;
  private static final int MOST_VALUES = 64;
  // With fewer cases for each value, any column would seem to predict well.
  private static final int CASES_FOR_A_VALUE = 8;
  private static final double ERRORS_LEFT = 0.005;
  private static final double ERRORS_LEFT_ON_HEALTH = 0.1;
  private static final double CORRELATION = 0.999;

  private final CaseBase cases;
  private final int step;

  private LeakingColumns(CaseBase cases) {
    this.cases = cases;
    this.step = cases.size() / MOST_SAMPLED + 1;
  }

  static void warn(CaseBase cases, ReadingContext reading) {
    List<Attribute> solutions = cases.vocabulary().attributes(Side.SOLUTION);
    if (cases.size() < FEWEST_CASES || solutions.size() > MOST_VALUES) {
      return;
    }
    LeakingColumns sample = new LeakingColumns(cases);
    Set<String> found = new LinkedHashSet<>();
    for (Attribute solution : solutions) {
      sample.find(solution, found);
    }
    for (String name : found) {
      reading.warn(
          "gives-solution-away",
          0,
          "Column " + CellWords.quote(name) + " alone all but gives the solution away.",
          "If it is not known before a case is solved, leave it out with "
              + reading.options().style().spellRole("ignore", name)
              + " or "
              + reading.options().style().spellRole("info", name)
              + ".");
    }
  }

  private void find(Attribute solution, Set<String> found) {
    Column target = cases.column(solution.name());
    int[] classes = codes(target);
    int[] sizes =
        solution.kind() == Kind.SET ? sizes((SymbolColumn) target, MOST_VALUES - 1) : new int[0];
    int[] health = solution.kind() == Kind.SET ? sizes((SymbolColumn) target, 1) : new int[0];
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      Column column = cases.column(attribute.name());
      int[] codes = codes(column);
      if (predicts(codes, classes, ERRORS_LEFT)
          || predicts(codes, sizes, ERRORS_LEFT)
          || predicts(codes, health, ERRORS_LEFT_ON_HEALTH)
          || column instanceof NumberColumn from
              && target instanceof NumberColumn to
              && correlate(from.points(), to.points())) {
        found.add(attribute.name());
      }
    }
  }

  private int sampled() {
    return (cases.size() + step - 1) / step;
  }

  /**
   * A small code for each sampled row, 0 where it is unknown; none at all if the values are too
   * many.
   */
  private int[] codes(Column column) {
    int[] codes = new int[sampled()];
    Map<Double, Integer> seen = new HashMap<>();
    for (int index = 0; index < codes.length; index++) {
      if (column instanceof SymbolColumn symbols) {
        codes[index] = symbols.codes()[index * step] + 1;
      } else if (column.isKnown(index * step)) {
        Double point = ((NumberColumn) column).points()[index * step];
        seen.putIfAbsent(point, seen.size() + 1);
        codes[index] = seen.getOrDefault(point, 0);
      }
      if (codes[index] > MOST_VALUES) {
        return new int[0];
      }
    }
    return codes;
  }

  private int[] sizes(SymbolColumn sets, int most) {
    int[] sizes = new int[sampled()];
    for (int index = 0; index < sizes.length; index++) {
      int code = sets.codes()[index * step];
      sizes[index] =
          code == SymbolColumn.UNKNOWN
              ? 0
              : Math.min(most, sets.dictionary().get(code).names().size()) + 1;
    }
    return sizes;
  }

  /**
   * Whether the best guess for each value leaves only this share of the errors of guessing blindly.
   */
  private static boolean predicts(int[] codes, int[] classes, double share) {
    if (codes.length == 0 || classes.length == 0) {
      return false;
    }
    int[] counts = new int[(MOST_VALUES + 1) * (MOST_VALUES + 1)];
    int[] best = new int[MOST_VALUES + 1];
    int[] totals = new int[MOST_VALUES + 1];
    int known = 0;
    int commonest = 0;
    int right = 0;
    int values = 0;
    for (int index = 0; index < codes.length; index++) {
      int code = codes[index];
      if (classes[index] > 0) {
        known++;
        commonest = Math.max(commonest, ++totals[classes[index]]);
        if (++counts[code * (MOST_VALUES + 1) + classes[index]] > best[code]) {
          values += best[code]++ == 0 ? 1 : 0;
          right++;
        }
      }
    }
    int blindErrors = known - commonest;
    return blindErrors >= CASES_FOR_A_VALUE
        && values * CASES_FOR_A_VALUE <= known
        && known - right <= share * blindErrors;
  }

  private boolean correlate(double[] xs, double[] ys) {
    int count = 0;
    double meanX = 0;
    double meanY = 0;
    double squaresX = 0;
    double squaresY = 0;
    double products = 0;
    for (int row = 0; row < xs.length; row += step) {
      if (!Double.isNaN(xs[row] + ys[row])) {
        double offX = xs[row] - meanX;
        double offY = ys[row] - meanY;
        count++;
        meanX += offX / count;
        meanY += offY / count;
        squaresX += offX * (xs[row] - meanX);
        squaresY += offY * (ys[row] - meanY);
        products += offX * (ys[row] - meanY);
      }
    }
    return count >= FEWEST_CASES
        && Math.abs(products) / Math.sqrt(squaresX * squaresY) >= CORRELATION;
  }
}
