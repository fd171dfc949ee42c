package org.casewright.rules.analysis;

import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Vocabulary;

/** A source, with its solution, and a target. Attributes that it leaves out may have any value. */
public record Witness(Description source, Description solution, Description target) {

  /** {@code a source with age = 30 whose solution has Curettage, and a target with age = 70}. */
  public String describe(Vocabulary vocabulary) {
    return problem("source", source, vocabulary)
        + (solution.values().isEmpty()
            ? ""
            : " whose solution has " + solution.describe(vocabulary))
        + ", and "
        + problem("target", target, vocabulary);
  }

  private static String problem(String role, Description problem, Vocabulary vocabulary) {
    return problem.values().isEmpty()
        ? "any " + role
        : "a " + role + " with " + problem.describe(vocabulary);
  }
}
