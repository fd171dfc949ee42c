package org.casewright.export.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.documents.JsonValues;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Values and rules as Python expressions, laid out as its usual formatters do. */
final class PythonText {
  private final Vocabulary vocabulary;

  /** The names that the expressions so far need from the runtime. */
  final SortedSet<String> used = new TreeSet<>(List.of("Rule"));

  PythonText(LoweredDomain lowered) {
    this.vocabulary = lowered.vocabulary();
  }

  String description(Description description) {
    return literal(JsonValues.values(description, vocabulary));
  }

  String rule(LoweredRule lowered, Map<String, Value> viaValues) {
    Rule rule = lowered.rule();
    List<String> parts = new ArrayList<>(List.of(SourceText.quoted(rule.name())));
    for (Subject subject : Subject.values()) {
      addList(
          parts,
          subject.name().toLowerCase(Locale.ROOT),
          lowered.conditions(subject).stream().map(this::condition).toList());
    }
    addList(parts, "edits", lowered.edits().stream().map(this::edit).toList());
    addList(parts, "shifts", lowered.shifts().stream().map(this::shift).toList());
    if (!rule.explanation().isEmpty()) {
      parts.add(
          "because="
              + SourceText.pieces(rule.explanation()).stream()
                  .map(SourceText::quoted)
                  .collect(Collectors.joining("\n")));
    }
    if (rule.priority() != 0) {
      parts.add("priority=" + rule.priority());
    }
    if (!lowered.moreSpecificThan().isEmpty()) {
      parts.add("more_specific_than=" + group("{", quoted(lowered.moreSpecificThan()), "}"));
    }
    rule.evidence()
        .ifPresent(
            known -> parts.add("evidence=(" + known.confirmed() + ", " + known.pairs() + ")"));
    addList(parts, "composed_of", quoted(lowered.replaces()));
    if (!viaValues.isEmpty()) {
      parts.add("via=" + description(new Description(viaValues)));
    }
    return group("Rule(", parts, ")");
  }

  /** On one line if it fits, else a part a line with the closing bracket on its own. */
  static String group(String open, List<String> parts, String close) {
    String line = SourceText.call(open, parts, close);
    return line.contains("\n")
        ? line.substring(0, line.length() - close.length()) + ",\n" + close
        : line;
  }

  private String condition(Condition condition) {
    List<String> parts = new ArrayList<>(quoted(List.of(condition.attribute())));
    if (condition.constraint() instanceof Constraint.Unstated) {
      return call("unknown", parts);
    }
    if (condition.constraint() instanceof Constraint.AnyOf any) {
      parts.addAll(quoted(any.concepts()));
      return call("has", parts);
    }
    if (condition.constraint() instanceof Constraint.NoneOf none) {
      parts.addAll(quoted(none.concepts()));
      return call("lacks", parts);
    }
    Attribute attribute = vocabulary.attribute(condition.attribute());
    Range range = ((Constraint.Within) condition.constraint()).range();
    if (Double.isFinite(range.low())) {
      parts.add((range.lowClosed() ? "at_least=" : "above=") + bound(attribute, range.low()));
    }
    if (Double.isFinite(range.high())) {
      parts.add((range.highClosed() ? "at_most=" : "below=") + bound(attribute, range.high()));
    }
    return call("lies", parts);
  }

  private String edit(Edit edit) {
    List<String> parts = new ArrayList<>(quoted(List.of(edit.attribute().name())));
    addList(parts, "remove", quoted(edit.removed()));
    addList(parts, "add", quoted(edit.added()));
    addList(parts, "keep", quoted(edit.kept()));
    return call("Edit", parts);
  }

  private String shift(Change change) {
    List<String> parts = new ArrayList<>(quoted(List.of(change.attribute())));
    Shift.by(change).ifPresent(by -> parts.add(SourceText.quoted(by)));
    if (change instanceof Change.Amount amount) {
      return call("increase", parts, Numbers.exact(amount.amount()));
    }
    if (change instanceof Change.Factor factor) {
      return call("multiply", parts, Numbers.exact(factor.factor()));
    }
    if (change instanceof Change.PerUnit perUnit) {
      return call("per_unit", parts, "amount=" + Numbers.exact(perUnit.amount()));
    }
    if (change instanceof Change.Ratio ratio) {
      return call("in_proportion", parts, "power=" + Numbers.exact(ratio.power()));
    }
    String[] options =
        Stream.concat(
                Shift.multiplies(change) ? Stream.empty() : Stream.of("adds=True"),
                Shift.unknownEntry(change).stream()
                    .mapToObj(number -> "if_unknown=" + Numbers.exact(number)))
            .toArray(String[]::new);
    if (change instanceof Change.BySymbol table) {
      parts.add(literal(new TreeMap<>(table.entries())));
      return call(table.eachMember() ? "by_members" : "by_table", parts, options);
    }
    ((Change.ByCurve) change)
        .knots()
        .forEach(
            knot ->
                parts.add(
                    "(" + Numbers.exact(knot.at()) + ", " + Numbers.exact(knot.height()) + ")"));
    return call("by_curve", parts, options);
  }

  private String call(String function, List<String> parts, String... more) {
    used.add(function);
    return group(function + "(", Stream.concat(parts.stream(), Stream.of(more)).toList(), ")");
  }

  private static String bound(Attribute attribute, double point) {
    return SourceText.hasName(attribute, point)
        ? SourceText.quoted(attribute.show(point))
        : Numbers.exact(point);
  }

  private static void addList(List<String> parts, String key, List<String> items) {
    if (!items.isEmpty()) {
      parts.add(group(key + "=[", items, "]"));
    }
  }

  private static List<String> quoted(List<String> names) {
    return names.stream().map(SourceText::quoted).toList();
  }

  private static String literal(Object value) {
    if (value instanceof Map<?, ?> fields) {
      return group(
          "{",
          fields.entrySet().stream()
              .map(
                  field ->
                      literal(Objects.requireNonNull(field.getKey()))
                          + ": "
                          + literal(Objects.requireNonNull(field.getValue())))
              .toList(),
          "}");
    }
    if (value instanceof List<?> items) {
      return group(
          "[", items.stream().map(item -> literal(Objects.requireNonNull(item))).toList(), "]");
    }
    if (value instanceof Number number) {
      return Numbers.exact(number.doubleValue());
    }
    return value instanceof Boolean
        ? IdentifierScope.capitalised(value.toString())
        : SourceText.quoted(value.toString());
  }
}
