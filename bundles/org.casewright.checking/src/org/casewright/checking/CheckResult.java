package org.casewright.checking;

import java.util.List;
import org.casewright.rules.analysis.Finding;

/**
 * All that a check found. A part that was not asked for is empty.
 *
 * @param findings with their places; they tell of the other parts too
 */
public record CheckResult(
    List<Finding> findings, TestRun tests, List<RuleEvidence> evidence, List<Gap> gaps) {}
