package org.casewright.diagnosis.evaluation;

import java.util.List;
import org.casewright.runtime.diagnosis.candidates.Overlap;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * One held-out case, and what a strategy made of it.
 *
 * @param verdict its best candidate, even if that did not pass the threshold
 * @param accuracy the intersection accuracy of that candidate
 */
public record Attempt(
    String id, List<String> truth, Diagnoser.Prediction verdict, double accuracy) {
  static Attempt of(
      String id, List<String> truth, Diagnoser.Prediction verdict, Taxonomy taxonomy) {
    return new Attempt(
        id,
        truth,
        verdict,
        verdict.similarity() < 0 ? 0 : Overlap.accuracy(verdict.diagnoses(), truth, taxonomy));
  }

  /** The diagnoses that the user would have been given. */
  public List<String> named() {
    return verdict.solved() ? verdict.diagnoses() : List.of();
  }
}
