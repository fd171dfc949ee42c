package org.casewright.engine.consult;

import java.util.List;
import java.util.Map;

/**
 * How queries become cases. A solution that is given here takes the place of the query's own.
 *
 * @param values texts by attribute of the solution, as {@link GivenValues} reads them
 * @param diagnoses for a domain that {@linkplain RetainResult#namesDiagnoses names diagnoses}
 * @param healthy whether a query without a diagnosis is kept as healthy, and not skipped
 * @param newDiagnoses whether a diagnosis may be one that no case has yet
 */
public record RetainOptions(
    Map<String, String> values, List<String> diagnoses, boolean healthy, boolean newDiagnoses) {
  public static final RetainOptions AS_STATED =
      new RetainOptions(Map.of(), List.of(), false, false);
}
