package org.casewright.runtime.text;

import java.util.Optional;

/**
 * How the cases write the numbers of one attribute.
 *
 * @param decimal a point, a comma, or {@link #OPEN_MARK}
 * @param groups whether the other mark is known to group thousands
 * @param unit empty if they have none
 * @param namedUnit what their heading ends in, which is their unit if it is one
 * @param holdsShares whether all are bare and lie within 1 of zero, so that 15% means 0.15
 */
public record NumberStyle(
    char decimal, boolean groups, String unit, String namedUnit, boolean holdsShares) {
  /** For cases that show no decimal mark, and whose users may well group thousands with a point. */
  public static final char OPEN_MARK = '?';

  public static final NumberStyle USUAL = new NumberStyle('.', false, "", "", false);

  /** Whether bare numbers of the cases can be compared with one in this unit. */
  boolean implies(String given) {
    return holdsShares && given.equals("%")
        || NumberSpelling.unitKey(namedUnit).equals(NumberSpelling.unitKey(given));
  }

  /** The decimal mark for a number with two readings, like 1,250. Empty if it stays in doubt. */
  public Optional<Character> decimalOf(String number) {
    return groups || number.indexOf(decimal) >= 0 ? Optional.of(decimal) : Optional.empty();
  }
}
