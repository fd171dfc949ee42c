package org.casewright.rules.analysis;

import java.util.Optional;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.runtime.Progress;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A source, with its solution, and a target. Attributes that it leaves out may have any value. */
public record Counterexample(Description source, Description solution, Description target) {

  /** One within the footprint that the ontology allows. */
  public static Optional<Counterexample> within(
      Footprint footprint, FootprintEntailment ontology, Progress progress) {
    if (footprint.isEmpty()) {
      return Optional.empty();
    }
    return ontology
        .problem(footprint, Subject.SOURCE, progress)
        .flatMap(
            source ->
                ontology
                    .problem(footprint, Subject.TARGET, progress)
                    .map(
                        target ->
                            new Counterexample(
                                source, footprint.example(Subject.SOLUTION), target)));
  }

  Counterexample with(Description other) {
    return new Counterexample(source, other, target);
  }

  /** {@code a source with age = 30 (solution: Curettage), and a target with age = 70}. */
  public String describe(Vocabulary vocabulary) {
    return problem("source", source, vocabulary)
        + (solution.values().isEmpty() ? "" : " (solution: " + solution.describe(vocabulary) + ")")
        + ", and "
        + problem("target", target, vocabulary);
  }

  private static String problem(String role, Description problem, Vocabulary vocabulary) {
    return problem.values().isEmpty()
        ? "any " + role
        : "a " + role + " with " + problem.describe(vocabulary);
  }
}
