package org.casewright.runtime.text;

import java.util.Optional;

/**
 * Which of day and month the cases write first.
 *
 * @param order empty if none of their dates shows it
 * @param isBinding whether it also holds for a date that suggests the other order
 */
public record DateStyle(Optional<DateOrder> order, boolean isBinding) {
  public static final DateStyle USUAL = new DateStyle(Optional.empty(), false);

  /** The order for a date that the two orders read differently. Empty if it stays in doubt. */
  public Optional<DateOrder> orderOf(String date) {
    if (isBinding) {
      return order;
    }
    Optional<DateOrder> own = DateSpelling.onlyOrder(date);
    if (own.isPresent()) {
      return own;
    }
    return DateSpelling.isDotted(date) ? Optional.of(DateOrder.DAY_FIRST) : order;
  }
}
