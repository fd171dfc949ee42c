package org.casewright.engine.diagnose;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.solve.RankedCase;

/**
 * All that is told of one query.
 *
 * @param questions if any were asked for
 * @param nearest the most similar whole cases, if any were asked for
 */
public record DiagnosisResult(
    DiagnosisAnswer answer, Optional<List<Question>> questions, List<RankedCase> nearest) {}
