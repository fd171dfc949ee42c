package org.casewright.engine.evaluate;

import java.time.Instant;
import org.casewright.engine.consult.Purpose;

/**
 * One evaluation among those that are kept.
 *
 * @param number rises with each evaluation
 * @param version names the state of the domain's files
 * @param result the error in a few words
 */
public record KeptEvaluation(
    int number,
    Instant when,
    String version,
    Purpose purpose,
    EvaluateOptions options,
    int cases,
    int rules,
    String result) {
  public String title() {
    return "run " + number;
  }

  /** As in {@code 10 folds, learning anew}. */
  public String method() {
    return options.folds() + " folds" + (options.mostRules().isPresent() ? ", learning anew" : "");
  }
}
