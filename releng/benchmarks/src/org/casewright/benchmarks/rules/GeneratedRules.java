package org.casewright.benchmarks.rules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A seeded domain of 20 problem attributes and 2,000 cases, with as many rules as are wanted. */
final class GeneratedRules {
  private static final int ATTRIBUTES = 20;
  private static final int SYMBOLS = 6;
  private static final int DECISIONS = 40;

  private final Random random = new Random(1);
  private final Attribute solution;
  private final CaseBase cases;

  /**
   * @param kind of the solution: a symbol, a set or a number
   */
  GeneratedRules(Kind kind) {
    solution = Attribute.of("outcome", kind, Side.SOLUTION);
    List<Attribute> attributes =
        new ArrayList<>(
            IntStream.range(0, ATTRIBUTES)
                .mapToObj(
                    index ->
                        Attribute.of(
                            "a" + index, index % 2 == 0 ? Kind.NUMBER : Kind.SYMBOL, Side.PROBLEM))
                .toList());
    attributes.add(solution);
    Map<String, List<String>> parents = new HashMap<>();
    IntStream.range(0, SYMBOLS)
        .forEach(index -> parents.put("v" + index, List.of("group" + index / 2)));
    IntStream.range(0, DECISIONS)
        .forEach(index -> parents.put("d" + index, List.of("family" + index / 4)));
    cases =
        CaseBase.of(
            new Vocabulary(attributes, new Taxonomy(parents, List.of())),
            IntStream.range(0, 2000)
                .mapToObj(
                    row ->
                        new Case(
                            "c" + row,
                            false,
                            new Description(
                                attributes.stream()
                                    .collect(Collectors.toMap(Attribute::name, this::value)))))
                .toList());
  }

  Domain domain(int rules) {
    return new Domain(
        "generated",
        CaseSource.of(Path.of("generated.cw")),
        List.of(),
        cases,
        cases,
        Entailment.STRUCTURAL,
        Knowledge.NONE.withRules(
            IntStream.range(0, rules).mapToObj(number -> rule("r" + number)).toList()),
        List.of(),
        List.of());
  }

  /** With conditions on so few attributes, most rules overlap, which is the hard case. */
  Rule rule(String name) {
    List<Condition> conditions = new ArrayList<>();
    for (int index : random.ints(0, ATTRIBUTES).distinct().limit(1 + random.nextInt(3)).toArray()) {
      for (Subject subject : List.of(Subject.SOURCE, Subject.TARGET)) {
        double bound = 1 + random.nextInt(99);
        conditions.add(
            new Condition(
                subject,
                "a" + index,
                index % 2 == 0
                    ? new Constraint.Within(
                        random.nextBoolean() ? Range.below(bound) : Range.atLeast(bound))
                    : Constraint.has(
                        random.nextBoolean()
                            ? "v" + random.nextInt(SYMBOLS)
                            : "group" + random.nextInt(SYMBOLS / 2))));
      }
    }
    if (solution.kind() == Kind.NUMBER) {
      return Rule.of(
          name,
          conditions,
          List.of(
              random.nextBoolean()
                  ? new Change.Factor("outcome", 0.9 + random.nextInt(20) / 100.0)
                  : new Change.PerUnit("outcome", random.nextInt(9) + 1, "a0")),
          "Generated.");
    }
    int[] decisions = random.ints(0, decisions()).distinct().limit(2).toArray();
    conditions.add(new Condition(Subject.SOLUTION, "outcome", Constraint.has("d" + decisions[0])));
    return Rule.of(
        name,
        conditions,
        List.of(
            new Change.Remove("outcome", "d" + decisions[0]),
            new Change.Add("outcome", "d" + decisions[1])),
        "Generated.");
  }

  private int decisions() {
    return solution.kind() == Kind.SET ? DECISIONS : 4;
  }

  private Value value(Attribute attribute) {
    if (attribute.kind() == Kind.NUMBER) {
      return Range.point(1 + random.nextInt(99));
    }
    return attribute.side() == Side.PROBLEM
        ? Symbols.of("v" + random.nextInt(SYMBOLS))
        : new Symbols(
            random
                .ints(attribute.kind() == Kind.SET ? 5 : 1, 0, decisions())
                .mapToObj(index -> "d" + index)
                .toList());
  }
}
