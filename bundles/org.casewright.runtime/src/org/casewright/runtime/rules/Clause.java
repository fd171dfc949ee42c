package org.casewright.runtime.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * Conditions as they are said: one alone, or the source's and the target's on one attribute.
 *
 * @param first the source's, if there are two
 */
public record Clause(Condition first, Optional<Condition> target) {
  /** In the order of the conditions. */
  public static List<Clause> of(
      List<Condition> conditions, Function<String, Attribute> attributes) {
    List<Condition> open = new ArrayList<>(conditions);
    List<Clause> clauses = new ArrayList<>();
    while (!open.isEmpty()) {
      Condition condition = open.remove(0);
      Optional<Condition> partner =
          partner(condition, attributes.apply(condition.attribute()), open);
      partner.ifPresent(open::remove);
      clauses.add(
          partner.isPresent() && condition.subject() == Subject.TARGET
              ? new Clause(partner.get(), Optional.of(condition))
              : new Clause(condition, partner));
    }
    return clauses;
  }

  /** The same demand on the other case or, unless it is a set, one that has no such twin. */
  private static Optional<Condition> partner(
      Condition condition, Attribute attribute, List<Condition> open) {
    if (condition.subject() == Subject.SOLUTION) {
      return Optional.empty();
    }
    Subject opposite = condition.subject() == Subject.SOURCE ? Subject.TARGET : Subject.SOURCE;
    Condition twin = new Condition(opposite, condition.attribute(), condition.constraint());
    if (open.contains(twin)) {
      return Optional.of(twin);
    }
    if (attribute.hasMembers()) {
      return Optional.empty();
    }
    return open.stream()
        .filter(
            other -> other.subject() == opposite && other.attribute().equals(condition.attribute()))
        .filter(
            other ->
                !open.contains(
                    new Condition(condition.subject(), other.attribute(), other.constraint())))
        .findFirst();
  }
}
