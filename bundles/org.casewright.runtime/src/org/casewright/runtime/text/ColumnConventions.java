package org.casewright.runtime.text;

import java.util.Optional;

/**
 * Settles a text that has two readings. By default that is up to the cases' notation and the text
 * itself; a table also consults the other cells. What is empty stays in doubt.
 */
public interface ColumnConventions {
  /** Asked for only if a text needs it, since it may take a reading of the cases' file. */
  ColumnNotation notation();

  /** Whether the texts are those of the cases, whose first unit becomes the column's. */
  default boolean definesUnit() {
    return false;
  }

  default Optional<Character> decimalFor(String number) {
    return notation().numbers().decimalOf(number);
  }

  default Optional<DateOrder> orderFor(String date) {
    return notation().dates().orderOf(date);
  }

  default ShortYears yearsWith(String date) {
    return notation().years().with(date);
  }

  default ShortTimes timesWith(String time) {
    return notation().times().with(time);
  }
}
