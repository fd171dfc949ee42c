package org.casewright.dsl.print;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.runtime.rules.Clause;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;

/** Spells a rule's conditions, pairing source and target where they speak of one attribute. */
final class ConditionText {
  private final FactText facts;

  ConditionText(FactText facts) {
    this.facts = facts;
  }

  List<String> lines(List<Condition> conditions) {
    return Clause.of(conditions, facts::attribute).stream()
        .map(
            clause ->
                clause
                    .target()
                    .map(target -> paired(clause.first(), target))
                    .orElseGet(() -> alone(clause.first())))
        .toList();
  }

  private String alone(Condition condition) {
    return held(condition.subject().name().toLowerCase(Locale.ROOT), " has ", " lacks ", condition);
  }

  private String paired(Condition source, Condition target) {
    if (source.constraint().equals(target.constraint())) {
      return held("both", " have ", " lack ", source);
    }
    return Quoting.name(source.attribute())
        + " goes from "
        + operand(source)
        + " to "
        + operand(target);
  }

  /** For a condition that asks only whether the value is stated, unless {@code any} says that. */
  private static Optional<String> presence(Constraint constraint) {
    return constraint instanceof Constraint.Unstated
        ? Optional.of("(unknown)")
        : Optional.of("not (unknown)").filter(text -> constraint.equals(Constraint.KNOWN_SYMBOLS));
  }

  private String operand(Condition condition) {
    return presence(condition.constraint()).orElseGet(() -> values(condition));
  }

  private String values(Condition condition) {
    if (condition.constraint() instanceof Constraint.Within within) {
      return facts.values(condition.attribute()).operand(within.range());
    }
    List<String> concepts = concepts(condition);
    String operand =
        concepts.size() == 1 ? Quoting.name(concepts.get(0)) : ValueText.listing(concepts);
    return condition.constraint() instanceof Constraint.NoneOf ? "not " + operand : operand;
  }

  private String held(String who, String has, String lacks, Condition condition) {
    String attribute = condition.attribute();
    Optional<String> presence = presence(condition.constraint());
    if (presence.isPresent()) {
      return who + has + Quoting.name(attribute) + " is " + presence.get();
    }
    if (condition.constraint() instanceof Constraint.Within within) {
      return who + has + facts.values(attribute).fact(within.range());
    }
    boolean isNegated = condition.constraint() instanceof Constraint.NoneOf;
    List<String> concepts = concepts(condition);
    if (concepts.size() != 1) {
      return who
          + has
          + Quoting.name(attribute)
          + (isNegated ? " not in " : " in ")
          + ValueText.listing(concepts);
    }
    String concept = Quoting.name(concepts.get(0));
    if (facts.standsAlone(concepts.get(0), attribute)) {
      return who + (isNegated ? lacks : has) + concept;
    }
    String link = facts.attribute(attribute).hasMembers() ? " including " : " = ";
    return who + (isNegated ? lacks : has) + Quoting.name(attribute) + link + concept;
  }

  private static List<String> concepts(Condition condition) {
    return condition.constraint() instanceof Constraint.AnyOf any
        ? any.concepts()
        : ((Constraint.NoneOf) condition.constraint()).concepts();
  }
}
