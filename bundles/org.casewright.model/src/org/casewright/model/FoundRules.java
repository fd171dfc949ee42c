package org.casewright.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.model.run.ChangeKind;
import org.casewright.model.run.ConditionSubject;
import org.casewright.model.run.FoundChange;
import org.casewright.model.run.FoundCondition;
import org.casewright.model.run.FoundRule;
import org.casewright.model.run.RunFactory;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The rules that were found for a run's rows, as EMF objects and back. */
final class FoundRules {
  private FoundRules() {}

  static FoundRule toModel(Rule rule) {
    FoundRule found = RunFactory.eINSTANCE.createFoundRule();
    rule.conditions().forEach(one -> found.getConditions().add(toModel(one)));
    rule.changes().forEach(one -> found.getChanges().add(toModel(one)));
    return found;
  }

  /** Throws an unchecked exception if the rule does not fit the vocabulary. */
  static Rule fromModel(FoundRule found, Vocabulary vocabulary) {
    FromModel.require(!found.getChanges().isEmpty());
    return Rule.of(
        "",
        found.getConditions().stream().map(one -> condition(one, vocabulary)).toList(),
        found.getChanges().stream().map(one -> change(one, vocabulary)).toList(),
        "");
  }

  private static FoundCondition toModel(Condition condition) {
    FoundCondition found = RunFactory.eINSTANCE.createFoundCondition();
    found.setSubject(ConditionSubject.valueOf(condition.subject().name()));
    found.setName(condition.attribute());
    if (condition.constraint() instanceof Constraint.Within within) {
      ToModel.filled(found, within.range());
    } else if (condition.constraint() instanceof Constraint.AnyOf any) {
      found.getSymbols().addAll(any.concepts());
    } else if (condition.constraint() instanceof Constraint.NoneOf none) {
      found.getSymbols().addAll(none.concepts());
      found.setNegated(true);
    } else {
      found.setUnknown(true);
    }
    return found;
  }

  private static Condition condition(FoundCondition found, Vocabulary vocabulary) {
    Attribute attribute = vocabulary.attribute(found.getName());
    FromModel.require(found.isSetSubject());
    return new Condition(
        Subject.valueOf(found.getSubject().name()), attribute.name(), constraint(found));
  }

  private static Constraint constraint(FoundCondition found) {
    if (found.isUnknown()) {
      return Constraint.UNKNOWN;
    }
    if (FromModel.value(found) instanceof Range range) {
      return new Constraint.Within(range);
    }
    List<String> symbols = List.copyOf(found.getSymbols());
    return found.isNegated() ? new Constraint.NoneOf(symbols) : new Constraint.AnyOf(symbols);
  }

  private static FoundChange toModel(Change change) {
    if (change instanceof Change.Add add) {
      return toModel(ChangeKind.ADD, change, List.of(add.concept()), Stream.of());
    }
    if (change instanceof Change.Remove remove) {
      return toModel(ChangeKind.REMOVE, change, List.of(remove.concept()), Stream.of());
    }
    if (change instanceof Change.Amount amount) {
      return toModel(ChangeKind.AMOUNT, change, List.of(), Stream.of(amount.amount()));
    }
    if (change instanceof Change.PerUnit perUnit) {
      return toModel(ChangeKind.PER_UNIT, change, List.of(), Stream.of(perUnit.amount()));
    }
    if (change instanceof Change.Factor factor) {
      return toModel(ChangeKind.FACTOR, change, List.of(), Stream.of(factor.factor()));
    }
    if (change instanceof Change.Ratio ratio) {
      return toModel(ChangeKind.RATIO, change, List.of(), Stream.of(ratio.power()));
    }
    if (change instanceof Change.BySymbol table) {
      FoundChange found =
          toModel(
              Shift.multiplies(change) ? ChangeKind.TABLE : ChangeKind.AMOUNT_TABLE,
              change,
              table.entries().keySet(),
              table.entries().values().stream());
      found.setEachMember(table.eachMember());
      return found;
    }
    List<Change.Knot> knots = ((Change.ByCurve) change).knots();
    FoundChange found =
        toModel(
            Shift.multiplies(change) ? ChangeKind.CURVE : ChangeKind.AMOUNT_CURVE,
            change,
            List.of(),
            knots.stream().map(Change.Knot::height));
    knots.forEach(knot -> found.getPoints().add(knot.at()));
    return found;
  }

  private static FoundChange toModel(
      ChangeKind kind, Change change, Collection<String> symbols, Stream<Double> numbers) {
    FoundChange found = RunFactory.eINSTANCE.createFoundChange();
    found.setKind(kind);
    found.setName(change.attribute());
    Shift.by(change).ifPresent(found::setCause);
    found.getSymbols().addAll(symbols);
    found.getNumbers().addAll(numbers.toList());
    Shift.unknownEntry(change).ifPresent(found.getNumbers()::add);
    return found;
  }

  private static Change change(FoundChange found, Vocabulary vocabulary) {
    String name = vocabulary.attribute(found.getName()).name();
    Supplier<String> by = () -> vocabulary.attribute(found.getCause()).name();
    List<String> symbols = found.getSymbols();
    double[] numbers = found.getNumbers().stream().mapToDouble(Double::doubleValue).toArray();
    FromModel.require(found.isSetKind() && Arrays.stream(numbers).allMatch(Double::isFinite));
    OptionalDouble unknown =
        Arrays.stream(numbers).skip(symbols.size() + found.getPoints().size()).findFirst();
    return switch (found.getKind()) {
      case ADD -> new Change.Add(name, symbols.get(0));
      case REMOVE -> new Change.Remove(name, symbols.get(0));
      case AMOUNT -> new Change.Amount(name, numbers[0]);
      case PER_UNIT -> new Change.PerUnit(name, numbers[0], by.get());
      case FACTOR -> new Change.Factor(name, numbers[0]);
      case RATIO -> new Change.Ratio(name, by.get(), numbers[0]);
      case TABLE ->
          new Change.FactorTable(
              name, by.get(), entries(symbols, numbers), unknown, found.isEachMember());
      case AMOUNT_TABLE ->
          new Change.AmountTable(
              name, by.get(), entries(symbols, numbers), unknown, found.isEachMember());
      case CURVE ->
          new Change.FactorCurve(name, by.get(), knots(found.getPoints(), numbers), unknown);
      case AMOUNT_CURVE ->
          new Change.AmountCurve(name, by.get(), knots(found.getPoints(), numbers), unknown);
    };
  }

  private static Map<String, Double> entries(List<String> symbols, double[] numbers) {
    Map<String, Double> entries = new LinkedHashMap<>();
    IntStream.range(0, symbols.size()).forEach(at -> entries.put(symbols.get(at), numbers[at]));
    return entries;
  }

  private static List<Change.Knot> knots(List<Double> points, double[] heights) {
    return IntStream.range(0, points.size())
        .mapToObj(at -> new Change.Knot(points.get(at), heights[at]))
        .toList();
  }
}
