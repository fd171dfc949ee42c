package org.casewright.rules.analysis;

import java.util.Optional;
import org.casewright.core.Progress;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Subject;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.Ontology;

/** A source, with its solution, and a target. Attributes that it leaves out may have any value. */
public record Witness(Description source, Description solution, Description target) {

  /** One within the footprint that the ontology allows. */
  public static Optional<Witness> within(
      Footprint footprint, Ontology ontology, Progress progress) {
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
                            new Witness(source, footprint.example(Subject.SOLUTION), target)));
  }

  Witness with(Description other) {
    return new Witness(source, other, target);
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
