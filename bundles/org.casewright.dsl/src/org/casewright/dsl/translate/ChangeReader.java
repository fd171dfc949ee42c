package org.casewright.dsl.translate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.casewright.dsl.ast.AddEdit;
import org.casewright.dsl.ast.Edit;
import org.casewright.dsl.ast.MultiplyEdit;
import org.casewright.dsl.ast.RatioEdit;
import org.casewright.dsl.ast.RemoveEdit;
import org.casewright.dsl.ast.ReplaceEdit;
import org.casewright.dsl.ast.SetEdit;
import org.casewright.dsl.ast.ShiftEdit;
import org.casewright.dsl.ast.TableEdit;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.print.Removals;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.words.Words;
import org.eclipse.jdt.annotation.Nullable;

/** Reads what follows a rule's {@code then}. */
final class ChangeReader {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  private final Resolver resolver;
  private final Report report;
  private final NumberReader numbers;
  private final List<Condition> implied = new ArrayList<>();

  ChangeReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.numbers = new NumberReader(report);
  }

  List<Change> read(List<Edit> edits) {
    return report.all(edits, this::read).stream().flatMap(List::stream).toList();
  }

  private List<Change> read(Edit edit) {
    if (edit instanceof RemoveEdit remove) {
      Attribute attribute = symbolic(remove.getAttribute(), remove.getConcept());
      return List.of(removal(attribute, remove.getConcept(), remove.isLenient()));
    }
    if (edit instanceof AddEdit add) {
      return List.of(addition(add.getAttribute(), add.getConcept()));
    }
    if (edit instanceof SetEdit set) {
      if (resolver
          .scope()
          .find(Report.text(set.getAttribute()))
          .filter(attribute -> attribute.kind() == Kind.SET)
          .isPresent()) {
        throw report.error(
            edit,
            "wrong-type",
            "\"" + Report.text(set.getAttribute()) + "\" holds a set.",
            "Use add, remove or replace.");
      }
      return List.of(addition(set.getAttribute(), set.getConcept()));
    }
    if (edit instanceof ReplaceEdit replace) {
      Attribute attribute = symbolic(replace.getAttribute(), replace.getConcept());
      return List.of(
          removal(attribute, replace.getConcept(), replace.isLenient()),
          new Change.Add(attribute.name(), concept(replace.getReplacement(), attribute)));
    }
    return List.of(numeric(edit));
  }

  /** The conditions that the changes read so far bring with them. */
  List<Condition> implied() {
    return implied;
  }

  private Change removal(Attribute attribute, Word word, boolean isLenient) {
    String concept = concept(word, attribute);
    if (!isLenient) {
      implied.add(Removals.condition(attribute, concept));
    }
    return new Change.Remove(attribute.name(), concept);
  }

  private Change addition(@Nullable Word named, Word concept) {
    Attribute attribute = symbolic(named, concept);
    return new Change.Add(attribute.name(), concept(concept, attribute));
  }

  private Change numeric(Edit edit) {
    if (edit instanceof ShiftEdit shift) {
      return shift(shift);
    }
    if (edit instanceof MultiplyEdit multiply) {
      return new Change.Factor(numeric(multiply.getAttribute()), numbers.any(multiply.getFactor()));
    }
    if (edit instanceof RatioEdit ratio) {
      return new Change.Ratio(
          numeric(ratio.getAttribute()),
          measured(ratio.getBy()),
          ratio.getPower() == null ? 1 : numbers.any(ratio.getPower()));
    }
    return table((TableEdit) edit);
  }

  private Change shift(ShiftEdit shift) {
    String attribute = numeric(shift.getAttribute());
    double amount =
        ("increase".equals(shift.getDirection()) ? 1 : -1) * numbers.any(shift.getAmount()) + 0.0;
    if (shift.isPercent()) {
      // In decimal, so that 7% gives exactly what 1.07 does.
      return new Change.Factor(
          attribute, BigDecimal.valueOf(amount).add(HUNDRED).divide(HUNDRED).doubleValue());
    }
    return shift.getUnit() == null
        ? new Change.Amount(attribute, amount)
        : new Change.PerUnit(attribute, amount, measured(shift.getUnit()));
  }

  private Change table(TableEdit table) {
    String attribute = numeric(table.getAttribute());
    Attribute by = resolver.attribute(table.getBy(), Side.PROBLEM);
    if (table.isEachMember() && by.kind().isRanged()) {
      throw report.error(
          table.getBy(),
          "wrong-type",
          "\"" + by.name() + "\" has no members or words.",
          "Remove \"each in\".");
    }
    if (table.getEntries().isEmpty()) {
      throw report.error(
          table,
          "empty-table",
          table.isAdding() ? "The table has no amounts." : "The table has no factors.",
          "List them, as in {winter: 0.8, summer: 1.2}.");
    }
    Map<Double, Double> knots = new TreeMap<>();
    Map<String, Double> factors = new LinkedHashMap<>();
    List<Double> unknown = new ArrayList<>();
    report.each(
        table.getEntries(),
        entry -> {
          double factor =
              table.isAdding()
                  ? numbers.any(entry.getFactor())
                  : numbers.positive(entry.getFactor(), "A table's factor");
          if (entry.getUnknown() != null) {
            if (!unknown.isEmpty()) {
              throw report.error(
                  entry, "duplicate-name", "(unknown) is listed twice.", "Remove one of them.");
            }
            unknown.add(factor);
            return;
          }
          boolean isNew =
              by.kind().isRanged()
                  ? knots.put(new RangeReader(resolver).point(entry.getKey(), by), factor) == null
                  : put(
                      factors,
                      resolver.known(entry.getKey(), by),
                      factor,
                      table.isEachMember() && by.isText());
          if (!isNew) {
            throw report.error(
                entry.getKey(),
                "duplicate-name",
                "\"" + Report.text(entry.getKey()) + "\" is listed twice.",
                "Remove one of them.");
          }
        });
    OptionalDouble ifUnknown = unknown.stream().mapToDouble(Double::doubleValue).findFirst();
    if (!knots.isEmpty()) {
      List<Change.Knot> curve =
          knots.entrySet().stream()
              .map(knot -> new Change.Knot(knot.getKey(), knot.getValue()))
              .toList();
      return table.isAdding()
          ? new Change.AmountCurve(attribute, by.name(), curve, ifUnknown)
          : new Change.FactorCurve(attribute, by.name(), curve, ifUnknown);
    }
    Map<String, Double> entries = Collections.unmodifiableMap(factors);
    return table.isAdding()
        ? new Change.AmountTable(attribute, by.name(), entries, ifUnknown, table.isEachMember())
        : new Change.FactorTable(attribute, by.name(), entries, ifUnknown, table.isEachMember());
  }

  /** Whether the key is new. A word is the same in any case, and with any accents. */
  private static boolean put(
      Map<String, Double> entries, String key, double number, boolean isWord) {
    List<String> words = isWord ? Words.of(key) : List.of();
    return (words.isEmpty() || entries.keySet().stream().map(Words::of).noneMatch(words::equals))
        && entries.put(key, number) == null;
  }

  private Attribute symbolic(@Nullable Word named, Word concept) {
    Attribute attribute =
        named == null
            ? resolver.holder(concept, Side.SOLUTION)
            : resolver.attribute(named, Side.SOLUTION);
    if (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE) {
      throw report.error(
          concept,
          "wrong-type",
          "\"" + attribute.name() + "\" holds no symbols.",
          "Use increase, decrease, multiply, scale or shift.");
    }
    return attribute;
  }

  private String concept(Word word, Attribute attribute) {
    return new RangeReader(resolver).symbolOrLevel(word, attribute);
  }

  private String numeric(Word word) {
    Attribute attribute = resolver.attribute(word, Side.SOLUTION);
    if (attribute.kind() != Kind.NUMBER && attribute.kind() != Kind.DATE) {
      throw report.error(
          word,
          "wrong-type",
          "\"" + attribute.name() + "\" is not a number.",
          "Use set, add, remove or replace.");
    }
    return attribute.name();
  }

  private String measured(Word word) {
    Attribute attribute = resolver.attribute(word, Side.PROBLEM);
    if (!attribute.kind().isRanged()) {
      throw report.error(
          word,
          "wrong-type",
          "\"" + attribute.name() + "\" has no amount.",
          "Give a factor for each of its values: scale … by "
              + Quoting.name(attribute.name())
              + " {a: 0.8, b: 1.2}");
    }
    return attribute.name();
  }
}
