package org.casewright.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.model.run.FoundChange;
import org.casewright.model.run.FoundCondition;
import org.casewright.model.run.FoundRule;
import org.casewright.model.run.RunFactory;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The rules that were found for a run's rows, as EMF objects and back. */
final class FoundRules {
  private FoundRules() {}

  static List<FoundRule> toModel(Map<Integer, Rule> byRow) {
    List<FoundRule> stored = new ArrayList<>();
    new TreeMap<>(byRow)
        .forEach(
            (row, rule) -> {
              FoundRule found = RunFactory.eINSTANCE.createFoundRule();
              found.setRow(row);
              rule.conditions().forEach(one -> found.getConditions().add(toModel(one)));
              rule.changes().forEach(one -> found.getChanges().add(toModel(one)));
              stored.add(found);
            });
    return stored;
  }

  /** Throws an unchecked exception if a rule does not fit the table. */
  static ItemsetTable addTo(ItemsetTable table, List<FoundRule> stored) {
    Vocabulary vocabulary = table.catalogue().vocabulary();
    Map<Integer, Rule> byRow = new HashMap<>();
    for (FoundRule found : stored) {
      Objects.checkIndex(0, found.getChanges().size());
      byRow.put(
          Objects.checkIndex(found.getRow(), table.size()),
          Rule.of(
              "",
              found.getConditions().stream().map(one -> condition(one, vocabulary)).toList(),
              found.getChanges().stream().map(one -> change(one, vocabulary)).toList(),
              ""));
    }
    return new ItemsetTable(
        table.catalogue(),
        table.pairs(),
        table.symmetric(),
        table.itemsets(),
        table.scores(),
        byRow);
  }

  private static FoundCondition toModel(Condition condition) {
    FoundCondition found = RunFactory.eINSTANCE.createFoundCondition();
    found.setSubject(condition.subject().name().toLowerCase(Locale.ROOT));
    found.setValue(
        condition.constraint() instanceof Constraint.Within within
            ? ToModel.fact(within.range())
            : RunFactory.eINSTANCE.createFact());
    found.getValue().setName(condition.attribute());
    if (condition.constraint() instanceof Constraint.AnyOf any) {
      found.getValue().getSymbols().addAll(any.concepts());
    } else if (condition.constraint() instanceof Constraint.NoneOf none) {
      found.getValue().getSymbols().addAll(none.concepts());
      found.setNegated(true);
    }
    return found;
  }

  private static Condition condition(FoundCondition found, Vocabulary vocabulary) {
    List<String> symbols = List.copyOf(found.getValue().getSymbols());
    return new Condition(
        Subject.valueOf(found.getSubject().toUpperCase(Locale.ROOT)),
        vocabulary.attribute(found.getValue().getName()).name(),
        FromModel.value(found.getValue()) instanceof Range range
            ? new Constraint.Within(range)
            : found.isNegated() ? new Constraint.NoneOf(symbols) : new Constraint.AnyOf(symbols));
  }

  private static FoundChange toModel(Change change) {
    if (change instanceof Change.Add add) {
      return toModel("add", change, List.of(add.concept()), Stream.of());
    }
    if (change instanceof Change.Remove remove) {
      return toModel("remove", change, List.of(remove.concept()), Stream.of());
    }
    if (change instanceof Change.Amount amount) {
      return toModel("amount", change, List.of(), Stream.of(amount.amount()));
    }
    if (change instanceof Change.PerUnit perUnit) {
      return toModel("per-unit", change, List.of(), Stream.of(perUnit.amount()));
    }
    if (change instanceof Change.Factor factor) {
      return toModel("factor", change, List.of(), Stream.of(factor.factor()));
    }
    if (change instanceof Change.Ratio ratio) {
      return toModel("ratio", change, List.of(), Stream.of(ratio.power()));
    }
    if (change instanceof Change.FactorTable table) {
      return toModel("table", change, table.factors().keySet(), table.factors().values().stream());
    }
    return toModel(
        "curve",
        change,
        List.of(),
        ((Change.FactorCurve) change)
            .knots().stream().flatMap(knot -> Stream.of(knot.at(), knot.factor())));
  }

  private static FoundChange toModel(
      String kind, Change change, Collection<String> symbols, Stream<Double> numbers) {
    FoundChange found = RunFactory.eINSTANCE.createFoundChange();
    found.setKind(kind);
    found.setName(change.attribute());
    Shift.by(change).ifPresent(found::setCause);
    found.getSymbols().addAll(symbols);
    if (Shift.isNumeric(change)) {
      found.setNumbers(numbers.map(Numbers::exact).collect(Collectors.joining(" ")));
    }
    return found;
  }

  private static Change change(FoundChange found, Vocabulary vocabulary) {
    String name = vocabulary.attribute(found.getName()).name();
    Supplier<String> by = () -> vocabulary.attribute(found.getCause()).name();
    List<String> symbols = found.getSymbols();
    double[] numbers =
        found.getNumbers() == null
            ? new double[0]
            : Arrays.stream(found.getNumbers().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    return switch (found.getKind()) {
      case "add" -> new Change.Add(name, symbols.get(0));
      case "remove" -> new Change.Remove(name, symbols.get(0));
      case "amount" -> new Change.Amount(name, numbers[0]);
      case "per-unit" -> new Change.PerUnit(name, numbers[0], by.get());
      case "factor" -> new Change.Factor(name, numbers[0]);
      case "ratio" -> new Change.Ratio(name, by.get(), numbers[0]);
      case "table" -> {
        Map<String, Double> factors = new LinkedHashMap<>();
        IntStream.range(0, numbers.length).forEach(at -> factors.put(symbols.get(at), numbers[at]));
        yield new Change.FactorTable(name, by.get(), factors);
      }
      case "curve" ->
          new Change.FactorCurve(
              name,
              by.get(),
              IntStream.range(0, numbers.length / 2)
                  .mapToObj(at -> new Change.Knot(numbers[2 * at], numbers[2 * at + 1]))
                  .toList());
      default -> throw new IllegalArgumentException(found.getKind());
    };
  }
}
