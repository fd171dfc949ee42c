package org.casewright.export.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Spreads members over classes, far from the limits on a class's constants and a method's size. */
final class ClassParts {
  private static final int MOST_MEMBERS = 200;
  private static final int MOST_ENTRIES = 6000;

  private ClassParts() {}

  /**
   * @param entries how many conditions, values and table entries a member has
   * @return at least one part, which may be empty
   */
  static <T> List<List<T>> of(List<T> members, ToIntFunction<T> entries) {
    List<List<T>> parts = new ArrayList<>();
    int from = 0;
    int held = 0;
    for (int at = 0; at < members.size(); at++) {
      int more = entries.applyAsInt(members.get(at));
      if (at - from == MOST_MEMBERS || at > from && held + more > MOST_ENTRIES) {
        parts.add(members.subList(from, at));
        from = at;
        held = 0;
      }
      held += more;
    }
    parts.add(members.subList(from, members.size()));
    return parts;
  }
}
