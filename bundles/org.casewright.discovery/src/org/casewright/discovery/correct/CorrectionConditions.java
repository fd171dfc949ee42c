package org.casewright.discovery.correct;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The conditions that hold between a query and its sources, of which a correcting rule is made. */
final class CorrectionConditions {
  private static final int MOST_SOURCES = 3;

  /** A difference between a source and the query, for which a rule can make up. */
  record QueryDifference(Attribute attribute, List<Condition> conditions) {}

  private final Set<QueryDifference> differences = new LinkedHashSet<>();
  private final Set<List<Condition>> contexts = new LinkedHashSet<>();

  CorrectionConditions(Answer answer, Vocabulary vocabulary) {
    for (Source source : answer.sources().stream().limit(MOST_SOURCES).toList()) {
      for (Attribute attribute : vocabulary.attributes(Side.PROBLEM)) {
        Value from = source.problem().get(attribute.name()).orElse(Symbols.NONE);
        answer
            .query()
            .get(attribute.name())
            .ifPresent(
                to -> {
                  if (to instanceof Range range && from instanceof Range earlier) {
                    addNumbers(attribute, earlier.middle(), range.middle());
                  } else if (to instanceof Symbols symbols && from instanceof Symbols earlier) {
                    addSymbols(attribute, members(attribute, earlier), members(attribute, symbols));
                  }
                });
      }
      for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
        source
            .stored()
            .symbols(attribute.name())
            .ifPresent(
                stored ->
                    stored
                        .names()
                        .forEach(
                            name ->
                                contexts.add(
                                    List.of(Condition.solution(attribute, Constraint.has(name))))));
      }
    }
  }

  Set<QueryDifference> differences() {
    return differences;
  }

  /** What can narrow a rule, and leave it firing for the query. */
  Set<List<Condition>> contexts() {
    return contexts;
  }

  /** A whole text would match no other, so rules are made of the other attributes. */
  private static List<String> members(Attribute attribute, Symbols value) {
    return attribute.isText() ? List.of() : value.names();
  }

  private void addSymbols(Attribute attribute, List<String> from, List<String> to) {
    for (String name : to) {
      Constraint has = Constraint.has(name);
      contexts.add(List.of(Condition.target(attribute, has)));
      if (from.contains(name)) {
        contexts.add(List.of(Condition.source(attribute, has), Condition.target(attribute, has)));
      } else {
        addDifference(attribute, Constraint.lacks(name), has);
        if (attribute.kind() != Kind.SET) {
          from.forEach(earlier -> addDifference(attribute, Constraint.has(earlier), has));
        }
      }
    }
    if (attribute.kind() == Kind.SET) {
      from.stream()
          .filter(name -> !to.contains(name))
          .forEach(name -> addDifference(attribute, Constraint.has(name), Constraint.lacks(name)));
    }
  }

  private void addNumbers(Attribute attribute, double from, double to) {
    for (double cut : attribute.cuts()) {
      Range below = Range.below(cut);
      Range above = Range.atLeast(cut);
      addSides(attribute, from, to < cut ? below : above, to < cut ? above : below);
    }
    addSides(attribute, from, Range.atLeast(to), Range.below(to));
    addSides(attribute, from, Range.atMost(to), Range.above(to));
  }

  private void addSides(Attribute attribute, double from, Range ofQuery, Range other) {
    contexts.add(List.of(Condition.target(attribute, new Constraint.Within(ofQuery))));
    if (other.contains(from)) {
      addDifference(attribute, new Constraint.Within(other), new Constraint.Within(ofQuery));
    }
  }

  private void addDifference(Attribute attribute, Constraint from, Constraint to) {
    differences.add(
        new QueryDifference(
            attribute,
            List.of(Condition.source(attribute, from), Condition.target(attribute, to))));
  }
}
