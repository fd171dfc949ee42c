package org.casewright.discovery.correct;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * The conditions and the form of a correcting rule, whose changes are yet to be fitted.
 *
 * @param cause the attribute in which the query differs from a source
 * @param start the conditions that state this difference
 * @param contexts those that narrow it
 */
record CorrectionDraft(
    Attribute cause, boolean multiplies, List<Condition> start, Set<List<Condition>> contexts) {

  List<Condition> conditions() {
    return Stream.concat(start.stream(), contexts.stream().flatMap(List::stream))
        .distinct()
        .toList();
  }

  /** A second bound on a number would single out the query. */
  boolean admits(List<Condition> context) {
    Condition first = context.get(0);
    return !conditions().containsAll(context)
        && !(first.constraint() instanceof Constraint.Within
            && conditions().stream().anyMatch(one -> one.attribute().equals(first.attribute())));
  }

  CorrectionDraft with(List<Condition> context) {
    Set<List<Condition>> more = new LinkedHashSet<>(contexts);
    more.add(context);
    return new CorrectionDraft(cause, multiplies, start, more);
  }

  CorrectionDraft without(List<Condition> context) {
    Set<List<Condition>> fewer = new LinkedHashSet<>(contexts);
    fewer.remove(context);
    return new CorrectionDraft(cause, multiplies, start, fewer);
  }
}
