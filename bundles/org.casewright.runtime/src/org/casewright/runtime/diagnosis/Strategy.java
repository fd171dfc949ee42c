package org.casewright.runtime.diagnosis;

import java.util.List;
import java.util.Locale;

/** How candidate cases are made for a query that no single case is like. */
public enum Strategy {
  /** Whichever of the others does best in cross-validation. */
  AUTO,
  /** None are made: the answer is one whole case. */
  PLAIN,
  /** One subcase from each partition. */
  PARTITION,
  /** Whole cases that together cover a hypothesis. */
  COVERING,
  /** In each partition, subcases that together cover a hypothesis. */
  COMBINED;

  /** The strategies that {@link #AUTO} chooses from. */
  public static final List<Strategy> CONCRETE = List.of(PLAIN, PARTITION, COVERING, COMBINED);

  public boolean usesPartitions() {
    return this != PLAIN && this != COVERING;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
