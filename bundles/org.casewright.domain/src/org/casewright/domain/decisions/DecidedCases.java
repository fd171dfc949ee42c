package org.casewright.domain.decisions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.cases.CaseBase;

/**
 * What a domain's decisions came to.
 *
 * @param confirmed names of cases
 * @param setAside the names of those that the domain no longer has
 * @param lapsed the positions of the decisions that meet no case
 * @param undecided the stated cases before any decision; empty if there is no decision
 * @param log all decisions in their order
 */
public record DecidedCases(
    Set<String> confirmed,
    Set<String> setAside,
    List<Integer> lapsed,
    Optional<CaseBase> undecided,
    List<LoggedDecision> log) {
  public static final DecidedCases NONE =
      new DecidedCases(Set.of(), Set.of(), List.of(), Optional.empty(), List.of());
}
