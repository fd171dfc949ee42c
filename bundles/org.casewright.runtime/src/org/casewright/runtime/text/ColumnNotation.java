package org.casewright.runtime.text;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that the cases and the user's options tell of how one attribute's numbers, dates or times are
 * written. It settles a value that stands alone, as in a request, a demand or exported code.
 */
public record ColumnNotation(
    NumberStyle numbers, DateStyle dates, ShortYears years, ShortTimes times)
    implements ColumnConventions {

  /** For an attribute of this name that no table has. */
  public static ColumnNotation usual(String name) {
    return new ColumnNotation(
        NumberStyle.USUAL,
        DateStyle.USUAL,
        ShortYears.of(name, OptionalInt.empty()),
        ShortTimes.of(name, Optional.empty()));
  }

  @Override
  public ColumnNotation notation() {
    return this;
  }
}
