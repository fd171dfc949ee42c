package org.casewright.owl.terms;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Follows links between terms, such as those from each class to its parents. */
public final class Reach {
  private Reach() {}

  /** The starts, and all that the links lead to from them. */
  public static <T> Set<T> from(
      Collection<? extends T> starts, Map<T, ? extends Collection<T>> links) {
    Set<T> reached = new HashSet<>(starts);
    Deque<T> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      T next = open.remove();
      if (links.containsKey(next)) {
        links.get(next).stream().filter(reached::add).forEach(open::add);
      }
    }
    return reached;
  }
}
