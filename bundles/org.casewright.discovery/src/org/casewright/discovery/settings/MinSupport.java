package org.casewright.discovery.settings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/**
 * The least share of the pairs that must hold an itemset.
 *
 * @param percent empty leaves the thresholds to be chosen
 */
public record MinSupport(Optional<BigDecimal> percent) {
  public static final MinSupport AUTO = new MinSupport(Optional.empty());
  private static final int MOST_DECIMALS = 30;

  public static MinSupport of(BigDecimal percent) {
    return new MinSupport(Optional.of(percent.stripTrailingZeros()));
  }

  /**
   * Reads {@code auto} or {@code 2.5%}, and otherwise throws an {@link IllegalArgumentException}.
   */
  public static MinSupport parse(String text) {
    String written = text.strip();
    if (written.equalsIgnoreCase("auto")) {
      return AUTO;
    }
    if (written.endsWith("%")) {
      BigDecimal percent = new BigDecimal(written.substring(0, written.length() - 1).strip());
      if (percent.signum() >= 0
          && percent.compareTo(BigDecimal.valueOf(100)) <= 0
          && percent.scale() <= MOST_DECIMALS) {
        return of(percent);
      }
    }
    throw new IllegalArgumentException(
        "Give auto, or a share from 0% to 100% with its percent sign.");
  }

  public boolean isAuto() {
    return percent.isEmpty();
  }

  /** The stated share as a number of pairs: rounded up exactly, and at least 1. */
  public long of(long pairs) {
    BigDecimal exact = percent.orElseThrow().multiply(BigDecimal.valueOf(pairs)).movePointLeft(2);
    return Math.max(1, exact.setScale(0, RoundingMode.CEILING).longValueExact());
  }

  @Override
  public String toString() {
    return percent.isPresent() ? percent.get().toPlainString() + "%" : "auto";
  }
}
