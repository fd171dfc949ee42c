package org.casewright.runtime.limits;

import java.util.Map;

/**
 * What held-out answers showed of a domain's errors, by attribute of the solution. One with too few
 * such answers is left out.
 */
public record AnswerCalibration(
    Map<String, IntervalModel> intervals, Map<String, ChanceModel> chances) {
  public static final AnswerCalibration NONE = new AnswerCalibration(Map.of(), Map.of());
}
