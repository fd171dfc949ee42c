package org.casewright.runtime.diagnosis;

import java.util.List;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.vocabulary.Description;

/**
 * What the cases say about one query.
 *
 * @param similarity of the answer's candidate to the query; if unsolved, of the best one
 * @param confidence the intersection accuracy that answers like this had in cross-validation
 * @param coverage equation (3) between all that its subcases have and the hypothesis that the
 *     candidate was built for; 1 if there was none
 * @param diagnoses the likeliest first; none for a healthy or an unsolved query
 * @param sources the cases or subcases that the candidate is made of
 * @param unexplained the notable findings that neither the answer nor an alternative accounts for
 * @param unexamined the partitions for which the query has too few findings
 * @param alternatives the next best solutions; if unsolved, the ones that came closest
 */
public record DiagnosisAnswer(
    AnswerKind outcome,
    double similarity,
    double confidence,
    double coverage,
    List<Diagnosis> diagnoses,
    List<SourceCase> sources,
    List<String> unexplained,
    List<String> unexamined,
    List<Alternative> alternatives) {

  /** How the answer came about. */
  public enum AnswerKind {
    /** One whole case was similar enough. */
    REUSED,
    /** A candidate case was built. */
    BUILT,
    UNSOLVED
  }

  /**
   * One diagnosis, and why it is named.
   *
   * @param chance the weighted mean of the reasons' estimates, calibrated; NaN if the query has too
   *     few findings for any
   * @param cases that have it: those in the candidate, then those that spoke for it most
   * @param implied whether an axiom concludes it from the findings or the other diagnoses
   */
  public record Diagnosis(
      String name,
      double chance,
      List<Reason> reasons,
      List<SourceCase> cases,
      List<ExplainedFinding> findings,
      boolean implied) {}

  /**
   * One estimate of a diagnosis's chance.
   *
   * @param partition the one whose findings it looked at; empty if it looked at all
   * @param weight its share in the chance
   */
  public record Reason(
      Estimator.EstimatorKind method, String partition, double weight, double estimate) {}

  /**
   * A real case, or the part of it that was used.
   *
   * @param partition empty for a whole case
   * @param diagnoses all that the case has in that partition, taken over or not
   * @param info its extra information, such as therapy and prognosis
   */
  public record SourceCase(
      String id, String partition, double similarity, List<String> diagnoses, Description info) {}

  /**
   * A finding of the query that a diagnosis predicts.
   *
   * @param finding as the query has it, such as {@code age = 71}
   * @param predicted as the profile has it, such as {@code age >= 60}
   * @param frequency the share of the diagnosis's cases that have it
   * @param elsewhere the share of other cases that have it
   */
  public record ExplainedFinding(
      String finding, String predicted, double frequency, double elsewhere) {}

  /**
   * Another candidate.
   *
   * @param coverage of the hypothesis that it was built for; 1 if there was none
   * @param explains the notable findings that it accounts for and the answer does not
   */
  public record Alternative(
      List<String> diagnoses,
      double similarity,
      double confidence,
      double quality,
      double coverage,
      List<SourceCase> sources,
      List<String> explains) {}

  /** For a query that cannot be, with the reason among its unexplained findings. */
  public static DiagnosisAnswer impossible(String reason) {
    return new DiagnosisAnswer(
        AnswerKind.UNSOLVED, 0, 0, 0, List.of(), List.of(), List.of(reason), List.of(), List.of());
  }

  public boolean isSolved() {
    return outcome != AnswerKind.UNSOLVED;
  }

  public List<String> names() {
    return diagnoses.stream().map(Diagnosis::name).toList();
  }
}
