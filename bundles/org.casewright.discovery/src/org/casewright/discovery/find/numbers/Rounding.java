package org.casewright.discovery.find.numbers;

import org.casewright.runtime.Numbers;

/**
 * Gives a rule's numbers no more digits than the cases bear.
 *
 * @param noise the usual error of an answer, on the scale
 */
record Rounding(Scale scale, double noise) {
  /** The last digit is worth at most this share of the noise. */
  private static final double NOTICEABLE = 0.25;

  private static final int LEAST_DIGITS = 2;
  private static final int MOST_DIGITS = 4;

  /** The factor or the amount that the effect comes to. */
  double size(double effect) {
    double step = NOTICEABLE * noise;
    return scale == Scale.FACTORS
        ? round(Math.exp(effect), Math.min(step, 0.05) * Math.exp(effect))
        : Math.abs(effect) < step / 10 ? 0 : round(effect, step);
  }

  /** As {@link #size}, but nothing for an effect that is lost in the noise. */
  double noticedSize(double effect) {
    return size(Math.abs(effect) < NOTICEABLE * noise / 2 ? 0 : effect);
  }

  /** An effect for each unit of a difference that is usually so large. */
  double rate(double effect, double usualDifference) {
    return round(effect, NOTICEABLE * noise / usualDifference);
  }

  private static double round(double number, double step) {
    double digits = 1 + Math.floor(Math.log10(Math.abs(number))) - Math.floor(Math.log10(step));
    return Numbers.round(number, (int) Math.max(LEAST_DIGITS, Math.min(MOST_DIGITS, digits)));
  }
}
