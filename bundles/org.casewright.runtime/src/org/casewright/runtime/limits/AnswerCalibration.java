package org.casewright.runtime.limits;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;

/**
 * What held-out answers showed of a domain's errors, by attribute of the solution. One with too few
 * such answers is left out.
 *
 * @param partial for queries that state less than the cases do, by the share of the weight that
 *     they stay below
 */
public record AnswerCalibration(
    Map<String, IntervalModel> intervals,
    Map<String, ChanceModel> chances,
    NavigableMap<Double, AnswerCalibration> partial) {
  public static final AnswerCalibration NONE = new AnswerCalibration(Map.of(), Map.of());

  public AnswerCalibration(Map<String, IntervalModel> intervals, Map<String, ChanceModel> chances) {
    this(intervals, chances, Collections.emptyNavigableMap());
  }

  /** The one for a query that states this share of the weight. */
  public AnswerCalibration at(double stated) {
    Map.Entry<Double, AnswerCalibration> band = partial.higherEntry(stated);
    return band == null ? this : band.getValue();
  }
}
