package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.dsl.ast.Claim;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Holding;
import org.casewright.dsl.ast.Premise;
import org.casewright.dsl.ast.Transition;
import org.casewright.dsl.ast.UnknownValue;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** Reads what follows a rule's {@code when}. */
final class ConditionReader {
  private final Resolver resolver;
  private final Report report;
  private final List<Condition> conditions = new ArrayList<>();
  private Optional<Holding> lead = Optional.empty();

  private ConditionReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
  }

  static List<Condition> read(List<Premise> premises, Resolver resolver) {
    ConditionReader reader = new ConditionReader(resolver);
    resolver.report().each(premises, reader::add);
    return List.copyOf(reader.conditions);
  }

  private void add(Premise premise) {
    if (premise instanceof Transition transition) {
      lead = Optional.empty();
      Attribute attribute = resolver.attribute(transition.getAttribute(), Side.PROBLEM);
      add(
          List.of(Subject.SOURCE),
          attribute,
          constraints(transition.getBefore(), attribute, false));
      add(List.of(Subject.TARGET), attribute, constraints(transition.getAfter(), attribute, false));
      return;
    }
    Holding holding = (Holding) premise;
    if (holding.getWho() != null) {
      lead = Optional.of(holding);
    }
    Holding head =
        lead.orElseThrow(
            () ->
                report.error(
                    holding,
                    "missing-subject",
                    "It is unclear whose value this is.",
                    "Start with \"both have\", \"source has\", \"target has\" or \"solution has\", or write \"goes from … to …\"."));
    List<Subject> subjects =
        "both".equals(head.getWho())
            ? List.of(Subject.SOURCE, Subject.TARGET)
            : List.of(Subject.valueOf(head.getWho().toUpperCase(Locale.ROOT)));
    add(subjects, holding.getFact(), head.getVerb().startsWith("lack"));
  }

  private void add(List<Subject> subjects, Fact fact, boolean lacks) {
    Side side = subjects.contains(Subject.SOLUTION) ? Side.SOLUTION : Side.PROBLEM;
    Word word = fact.getSubject();
    if (fact.getClaim() != null) {
      Attribute attribute = resolver.attribute(word, side);
      add(subjects, attribute, constraints(fact.getClaim(), attribute, lacks));
      return;
    }
    Optional<Attribute> affirmed = resolver.affirmed(word, side);
    Attribute attribute = affirmed.orElseGet(() -> resolver.holder(word, side));
    if (attribute.kind().isRanged()) {
      add(
          subjects,
          attribute,
          List.of(new Constraint.Within(new RangeReader(resolver).range(word, attribute, lacks))));
    } else {
      String concept = affirmed.isPresent() ? "yes" : resolver.known(word, attribute);
      add(
          subjects,
          attribute,
          List.of(lacks ? Constraint.lacks(concept) : Constraint.has(concept)));
    }
  }

  private void add(List<Subject> subjects, Attribute attribute, List<Constraint> constraints) {
    for (Constraint constraint : constraints) {
      subjects.forEach(
          subject -> conditions.add(new Condition(subject, attribute.name(), constraint)));
    }
  }

  private List<Constraint> constraints(Claim claim, Attribute attribute, boolean lacks) {
    boolean isNegated = lacks != Claims.isNegated(claim);
    if (claim.getOperand() instanceof UnknownValue) {
      return List.of(isNegated ? Constraint.known(attribute) : Constraint.UNKNOWN);
    }
    if (attribute.kind().isRanged()) {
      return List.of(
          new Constraint.Within(
              new RangeReader(resolver).range(claim.getOperand(), attribute, isNegated)));
    }
    List<String> concepts =
        Claims.symbols(claim, attribute, report).stream()
            .map(word -> resolver.known(word, attribute))
            .toList();
    if (isNegated) {
      return List.of(new Constraint.NoneOf(concepts));
    }
    if (Claims.meansAll(claim) && concepts.isEmpty()) {
      throw report.error(
          claim,
          "not-a-value",
          "A condition cannot ask for an empty set.",
          "Say what it lacks, as in: not in {a, b}");
    }
    return Claims.meansAll(claim)
        ? concepts.stream().map(Constraint::has).toList()
        : List.of(new Constraint.AnyOf(concepts));
  }
}
