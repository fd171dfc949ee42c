package org.casewright.runtime.inference;

import java.util.List;

/**
 * All that an ontology says of problems beyond its taxonomy, in propositional logic.
 *
 * @param clauses each holds if one of its literals does. A literal is the number of a variable, or
 *     its negative if the variable is false
 * @param propositions the variables that speak of attributes; the others are steps between
 */
public record CompiledOntology(
    List<List<Integer>> clauses,
    List<Proposition> propositions,
    IndividualReach individuals,
    NamedParts parts) {
  public static final CompiledOntology NONE =
      new CompiledOntology(List.of(), List.of(), IndividualReach.NONE, new NamedParts());
}
