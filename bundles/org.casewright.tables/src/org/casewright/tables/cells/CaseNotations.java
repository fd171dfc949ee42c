package org.casewright.tables.cells;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.DateStyle;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.NumberSpelling.Quantity;
import org.casewright.runtime.text.NumberStyle;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.text.ShortYears;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.options.ReadingOptions;

/** Records how the cases write the numbers, dates or times of an attribute. */
final class CaseNotations {
  private CaseNotations() {}

  /**
   * The user's options go before what the cases' file shows.
   *
   * @param unit that of the cases' cells, or empty
   */
  static ColumnNotation of(
      Attribute attribute, String unit, ReadingOptions options, Optional<Conventions> file) {
    NumberStyle numbers = numbers(attribute, unit, options, '.', Optional.empty());
    DateStyle dates = new DateStyle(options.dateOrder(), options.dateOrder().isPresent());
    ShortYears years = ShortYears.of(attribute.name(), options.lastYear());
    ShortTimes times = ShortTimes.of(attribute.name(), options.startsWithMinutes());
    if (file.isPresent()) {
      Optional<Cells> column = file.get().column(attribute.name());
      List<String> texts = column.isPresent() ? column.get().quantityTexts() : List.of();
      if (attribute.isPlainNumber()) {
        numbers = numbers(attribute, unit, options, shownMark(file.get(), column), column);
      } else if (attribute.notation() == Notation.TIME) {
        for (String text : texts) {
          times = times.with(text);
        }
        times = column.isPresent() ? times.ofCases() : times;
      } else {
        dates = dates.isBinding() ? dates : dates(file.get().provenOrders(column), texts);
        for (String text : texts) {
          years = years.with(text);
        }
      }
    }
    return new ColumnNotation(numbers, dates, years, times);
  }

  private static char shownMark(Conventions file, Optional<Cells> column) {
    Set<Character> proven = file.provenDecimals(column);
    if (!proven.isEmpty()) {
      return proven.equals(Set.of(',')) ? ',' : '.';
    }
    // Spreadsheets write semicolons where the comma is the decimal mark.
    return file.separator() == ';' || column.filter(CaseNotations::reachesThousands).isPresent()
        ? NumberStyle.OPEN_MARK
        : '.';
  }

  private static boolean reachesThousands(Cells column) {
    return column.quantities().stream()
        .map(code -> NumberSpelling.quantity(column.text(code)).number())
        .anyMatch(number -> Math.abs(NumberSpelling.literal(number)) >= 1000);
  }

  private static NumberStyle numbers(
      Attribute attribute,
      String known,
      ReadingOptions options,
      char shown,
      Optional<Cells> column) {
    char decimal = options.decimal().orElse(shown);
    boolean groups = options.decimal().isPresent();
    String unit = known;
    String named = HeadingUnit.of(column.isPresent() ? column.get().name() : attribute.name());
    List<Integer> codes = column.isPresent() ? column.get().quantities() : List.of();
    boolean holdsShares = !codes.isEmpty() && !named.equals("%");
    for (int code : codes) {
      String text = column.get().text(code);
      Quantity quantity = NumberSpelling.quantity(text);
      groups |=
          decimal != NumberStyle.OPEN_MARK
              && !column.get().isTyped(code)
              && quantity.number().contains(decimal == '.' ? "," : ".")
              && !Double.isNaN(NumberSpelling.parse(quantity.number(), decimal));
      if (unit.isEmpty() && !quantity.unit().isEmpty() && NumberSpelling.isNumber(text)) {
        unit = quantity.unit();
      }
      holdsShares = holdsShares && Math.abs(NumberSpelling.literal(text.replace(',', '.'))) <= 1;
    }
    return new NumberStyle(decimal, groups, unit, named, holdsShares);
  }

  /** A date with dots starts with the day, unless those of the cases do not. */
  private static DateStyle dates(Set<DateOrder> proven, List<String> texts) {
    return new DateStyle(
        proven.size() == 1 ? proven.stream().findAny() : Optional.empty(),
        proven.equals(Set.of(DateOrder.MONTH_FIRST))
            && texts.stream().anyMatch(DateSpelling::isDotted));
  }
}
