package org.casewright.export.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.Template;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Values, conditions and changes as expressions over the generated runtime. */
final class JavaText {
  /** A class file holds no constant of over 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CONSTANT = 20_000;

  /** A compiler recurses on chained calls. */
  private static final int LONGEST_CHAIN = 100;

  private final Vocabulary vocabulary;
  private final JavaNames names;

  JavaText(Vocabulary vocabulary, JavaNames names) {
    this.vocabulary = vocabulary;
    this.names = names;
  }

  String string(String text) {
    if (text.length() <= LONGEST_CONSTANT) {
      return SourceText.quoted(text);
    }
    return string(text.substring(0, LONGEST_CONSTANT))
        + ".concat("
        + string(text.substring(LONGEST_CONSTANT))
        + ")";
  }

  static String number(double number) {
    String text = Numbers.exact(number);
    return text.matches("-?\\d{10,}") ? text + ".0" : text;
  }

  String condition(Condition condition) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    String subject = names.constant(attribute.name());
    boolean isSet = attribute.kind() == Kind.SET;
    if (condition.constraint() instanceof Constraint.AnyOf any) {
      return strings(subject + (isSet ? ".has(" : ".is("), any.concepts());
    }
    if (condition.constraint() instanceof Constraint.NoneOf none) {
      return strings(subject + (isSet ? ".lacks(" : ".isNot("), none.concepts());
    }
    return subject
        + ".lies("
        + value(attribute, ((Constraint.Within) condition.constraint()).range())
        + ")";
  }

  String value(Attribute attribute, Value value) {
    if (!(value instanceof Range range)) {
      return strings("Symbols.of(", ((Symbols) value).names());
    }
    if (range.isPoint()) {
      return "exactly(" + point(attribute, range.low()) + ")";
    }
    String low = (range.lowClosed() ? "atLeast(" : "above(") + point(attribute, range.low()) + ")";
    String high =
        (range.highClosed() ? "atMost(" : "below(") + point(attribute, range.high()) + ")";
    if (Double.isInfinite(range.low())) {
      return Double.isInfinite(range.high()) ? "any()" : high;
    }
    return Double.isInfinite(range.high()) ? low : low + ".and(" + high + ")";
  }

  /** The calls that give a rule its changes, its explanation and its standing in a clash. */
  List<String> consequence(LoweredRule lowered) {
    Rule rule = lowered.rule();
    List<String> calls = new ArrayList<>();
    lowered.edits().forEach(edit -> calls.add(SourceText.call(".then(", List.of(edit(edit)), ")")));
    lowered
        .shifts()
        .forEach(shift -> calls.add(SourceText.call(".then(", List.of(shift(shift)), ")")));
    if (!rule.explanation().isEmpty()) {
      calls.add(SourceText.call(".because(", List.of(paragraph(rule.explanation())), ")"));
    }
    if (rule.priority() != 0) {
      calls.add(".priority(" + rule.priority() + ")");
    }
    if (!lowered.moreSpecificThan().isEmpty()) {
      calls.add(strings(".moreSpecificThan(", lowered.moreSpecificThan()));
    }
    rule.evidence()
        .ifPresent(
            known ->
                calls.add(
                    ".evidence(" + count(known.confirmed()) + ", " + count(known.pairs()) + ")"));
    if (!lowered.replaces().isEmpty()) {
      calls.add(strings(".composedOf(", lowered.replaces()));
    }
    return calls;
  }

  /** The first expression with the calls, on a line each. */
  static String chain(String start, List<String> calls) {
    return calls.isEmpty() ? start : start + "\n" + Template.indent(String.join("\n", calls), 4);
  }

  /** An expression of the type {@code Problem} or {@code Solution}. */
  String description(String type, Description description) {
    List<String> calls = new ArrayList<>();
    List<String> pairs = new ArrayList<>();
    for (Attribute attribute : vocabulary.attributes()) {
      description
          .get(attribute.name())
          .ifPresent(
              value -> {
                String pair = names.constant(attribute.name()) + ", " + value(attribute, value);
                pairs.add(pair);
                calls.add(
                    LoweredDomain.isPlain(attribute, value)
                        ? ".with"
                            + IdentifierScope.capitalised(names.member(attribute))
                            + "("
                            + plain(attribute, value)
                            + ")"
                        : ".with(" + pair + ")");
              });
    }
    return calls.size() <= LONGEST_CHAIN
        ? chain(type + ".empty()", calls)
        : "new " + type + "(" + SourceText.call(type + ".empty().values().withAll(", pairs, "))");
  }

  private String plain(Attribute attribute, Value value) {
    return switch (attribute.kind()) {
      case NUMBER -> number(((Range) value).low());
      case DATE -> "LocalDate.parse(\"" + attribute.show(value) + "\")";
      case YES_NO -> String.valueOf(value.equals(Symbols.YES));
      case SET ->
          ((Symbols) value).names().stream().map(this::string).collect(Collectors.joining(", "));
      case SYMBOL, ORDERED -> string(attribute.show(value));
    };
  }

  private String edit(Edit edit) {
    String start = "Edit.of(" + names.constant(edit.attribute().name()) + ")";
    List<String> calls =
        new ArrayList<>(
            List.of(
                strings(".remove(", edit.removed()),
                strings(".add(", edit.added()),
                strings(".keep(", edit.kept())));
    calls.removeIf(call -> call.endsWith("()"));
    String line = start + String.join("", calls);
    return line.length() <= SourceText.WIDTH ? line : chain(start, calls);
  }

  private String shift(Change change) {
    List<String> arguments = new ArrayList<>(List.of(names.constant(change.attribute())));
    Shift.by(change).ifPresent(by -> arguments.add(names.constant(by)));
    String method = "byCurve";
    if (change instanceof Change.Amount amount) {
      method = "increase";
      arguments.add(number(amount.amount()));
    } else if (change instanceof Change.Factor factor) {
      method = "multiply";
      arguments.add(number(factor.factor()));
    } else if (change instanceof Change.PerUnit perUnit) {
      method = "perUnit";
      arguments.add(1, number(perUnit.amount()));
    } else if (change instanceof Change.Ratio ratio) {
      method = "inProportion";
      arguments.add(number(ratio.power()));
    } else if (change instanceof Change.FactorTable table) {
      method = "byTable";
      new TreeMap<>(table.factors())
          .forEach(
              (symbol, factor) ->
                  arguments.add("row(" + string(symbol) + ", " + number(factor) + ")"));
    } else if (change instanceof Change.FactorCurve curve) {
      Attribute by = vocabulary.attribute(curve.by());
      curve
          .knots()
          .forEach(
              knot ->
                  arguments.add(
                      "knot(" + point(by, knot.at()) + ", " + number(knot.factor()) + ")"));
    }
    return SourceText.call("Shift." + method + "(", arguments, ")");
  }

  private String point(Attribute attribute, double point) {
    if (!SourceText.hasName(attribute, point)) {
      return number(point);
    }
    String function =
        attribute.kind() == Kind.DATE ? "day" : names.constant(attribute.name()) + ".rank";
    return function + "(" + string(attribute.show(point)) + ")";
  }

  private String paragraph(String text) {
    return text.length() > LONGEST_CONSTANT
        ? string(text)
        : SourceText.pieces(text).stream()
            .map(this::string)
            .collect(Collectors.joining("\n    + "));
  }

  String strings(String open, List<String> texts) {
    return SourceText.call(open, texts.stream().map(this::string).toList(), ")");
  }

  private static String count(long count) {
    return count > Integer.MAX_VALUE ? count + "L" : Long.toString(count);
  }
}
