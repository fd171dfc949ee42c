package org.casewright.domain.decisions;

import java.util.List;
import java.util.Set;

/**
 * What a domain's decisions came to.
 *
 * @param confirmed names of cases
 * @param setAside the names of those that the domain no longer has
 * @param lapsed the positions of the decisions that meet no case
 */
public record DecidedCases(Set<String> confirmed, Set<String> setAside, List<Integer> lapsed) {
  public static final DecidedCases NONE = new DecidedCases(Set.of(), Set.of(), List.of());
}
