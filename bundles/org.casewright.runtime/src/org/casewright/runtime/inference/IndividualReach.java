package org.casewright.runtime.inference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How a problem can come to a named individual, other than by naming it.
 *
 * @param links for every individual, and every class that lists its members, the others on which
 *     what holds of it can depend
 * @param implied the individuals that axioms may bring into any problem
 * @param unsettled the attributes of whose values axioms can say more than the clauses conclude,
 *     such as a negation or a choice
 * @param unsettling the classes whose members have an individual that axioms can say more of. No
 *     attribute shows that, unless the member is the problem itself
 */
public record IndividualReach(
    Map<String, List<String>> links,
    List<String> implied,
    List<String> unsettled,
    List<String> unsettling) {

  public static final IndividualReach NONE =
      new IndividualReach(Map.of(), List.of(), List.of(), List.of());

  /** The individuals and all that their links lead to. */
  Set<String> from(List<String> individuals) {
    Set<String> reached = new HashSet<>(individuals);
    Deque<String> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      links.getOrDefault(open.remove(), List.of()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }
}
