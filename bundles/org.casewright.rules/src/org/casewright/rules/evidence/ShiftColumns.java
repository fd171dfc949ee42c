package org.casewright.rules.evidence;

import java.util.Arrays;
import java.util.Optional;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;

/** What numeric changes read, for all cases at once. */
public final class ShiftColumns {
  private ShiftColumns() {}

  /** Each case's {@link Shift#term}. */
  public static double[] terms(Change change, CaseBase cases) {
    double[] terms = new double[cases.size()];
    Optional<String> by = Shift.by(change);
    if (by.isEmpty()) {
      Arrays.fill(terms, 1);
      return terms;
    }
    Attribute attribute = cases.vocabulary().attribute(by.get());
    Column column = cases.column(by.get());
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    double unknown = Shift.unknownEntry(change).orElse(Double.NaN);
    if (column instanceof SymbolColumn symbols) {
      double[] byCode =
          symbols.dictionary().stream()
              .mapToDouble(value -> Shift.term(change, attribute, value, taxonomy))
              .toArray();
      Arrays.setAll(terms, row -> symbols.isKnown(row) ? byCode[symbols.codes()[row]] : unknown);
    } else {
      double[] numbers = numbers(by.get(), cases);
      Arrays.setAll(
          terms,
          row ->
              column.isKnown(row)
                  ? Shift.term(change, attribute, numbers[row], taxonomy)
                  : unknown);
    }
    return terms;
  }

  /**
   * Each case's exact number, or NaN. The array may be the column's own, so nobody may change it.
   */
  public static double[] numbers(String attribute, CaseBase cases) {
    NumberColumn column = (NumberColumn) cases.column(attribute);
    double[] numbers = column.intervals().isEmpty() ? column.points() : column.points().clone();
    column.intervals().keySet().forEach(row -> numbers[row] = Double.NaN);
    return numbers;
  }
}
