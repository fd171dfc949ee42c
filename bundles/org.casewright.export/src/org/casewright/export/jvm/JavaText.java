package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Values, conditions and changes as expressions over the runtime. They name attributes by their
 * constants, which the file must import.
 */
final class JavaText {
  /** A compiler recurses on chained calls. */
  private static final int LONGEST_CHAIN = 100;

  private final Vocabulary vocabulary;
  private final JavaNames names;
  private final Function<Class<?>, ClassName> types;

  /**
   * @param types how the file names a class of the runtime
   */
  JavaText(Vocabulary vocabulary, JavaNames names, Function<Class<?>, ClassName> types) {
    this.vocabulary = vocabulary;
    this.names = names;
    this.types = types;
  }

  CodeBlock constant(String attribute) {
    return CodeBlock.of("$L", names.constant(attribute));
  }

  CodeBlock condition(Condition condition) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    return call(
        Condition.class,
        condition.subject().name().toLowerCase(Locale.ROOT),
        constant(attribute.name()),
        constraint(attribute, condition.constraint()));
  }

  CodeBlock value(Attribute attribute, Value value) {
    if (!(value instanceof Range range)) {
      return call(Symbols.class, "of", JavaCode.strings(((Symbols) value).names()));
    }
    if (range.isPoint()) {
      return call(Range.class, "point", point(attribute, range.low()));
    }
    if (range.equals(Range.ALL)) {
      return CodeBlock.of("$T.ALL", types.apply(Range.class));
    }
    CodeBlock low =
        call(Range.class, range.lowClosed() ? "atLeast" : "above", point(attribute, range.low()));
    CodeBlock high =
        call(Range.class, range.highClosed() ? "atMost" : "below", point(attribute, range.high()));
    if (Double.isInfinite(range.low())) {
      return high;
    }
    return Double.isInfinite(range.high()) ? low : CodeBlock.of("$L.intersect($L)", low, high);
  }

  /**
   * The rule with its changes, its explanation and its standing in a clash.
   *
   * @param conditions the arguments of each call that gives it conditions
   */
  CodeBlock rule(LoweredRule lowered, List<CodeBlock> conditions) {
    Rule rule = lowered.rule();
    List<CodeBlock> calls = new ArrayList<>();
    conditions.forEach(some -> calls.add(CodeBlock.of(".when($L)", some)));
    lowered.edits().forEach(edit -> calls.add(CodeBlock.of(".then($L)", edit(edit))));
    lowered.shifts().forEach(shift -> calls.add(CodeBlock.of(".then($L)", shift(shift))));
    if (!rule.explanation().isEmpty()) {
      calls.add(CodeBlock.of(".because($L)", JavaCode.paragraph(rule.explanation())));
    }
    if (rule.priority() != 0) {
      calls.add(CodeBlock.of(".withPriority($L)", rule.priority()));
    }
    rule.evidence()
        .ifPresent(
            known ->
                calls.add(
                    CodeBlock.of(
                        ".withEvidence(new $T(/* pairs= */ $LL, /* confirmed= */ $LL))",
                        types.apply(Evidence.class),
                        known.pairs(),
                        known.confirmed())));
    if (!lowered.replaces().isEmpty()) {
      calls.add(CodeBlock.of(".composedOf($L)", JavaCode.strings(lowered.replaces())));
    }
    return JavaCode.chain(call(Rule.class, "named", JavaCode.string(rule.name())), calls);
  }

  /** An expression of the type {@code Problem} or {@code Solution}. */
  CodeBlock description(ClassName type, Description description) {
    List<CodeBlock> calls = new ArrayList<>();
    List<CodeBlock> pairs = new ArrayList<>();
    for (Attribute attribute : vocabulary.attributes()) {
      Optional<Value> known = description.get(attribute.name());
      if (known.isPresent()) {
        boolean isPlain = LoweredDomain.isPlain(attribute, known.get());
        CodeBlock value =
            isPlain && attribute.kind() != Kind.SET
                ? plain(attribute, known.get())
                : value(attribute, known.get());
        CodeBlock pair = CodeBlock.of("$L, $L", constant(attribute.name()), value);
        pairs.add(pair);
        calls.add(
            isPlain
                ? CodeBlock.of(
                    ".$L($L)", names.prefixed("with", attribute), plain(attribute, known.get()))
                : CodeBlock.of(".with($L)", pair));
      }
    }
    return calls.size() <= LONGEST_CHAIN
        ? JavaCode.chain(CodeBlock.of("$T.empty()", type), calls)
        : CodeBlock.of(
            "new $T($L)", type, call(PlainValues.class, "ofPairs", JavaCode.lines(pairs)));
  }

  /** The type of the attribute's {@linkplain PlainValues plain values}. */
  static TypeName plainType(Attribute attribute) {
    return switch (attribute.kind()) {
      case NUMBER -> ClassName.get(Double.class);
      case DATE -> ClassName.get(LocalDate.class);
      case YES_NO -> ClassName.get(Boolean.class);
      case SET -> ParameterizedTypeName.get(Set.class, String.class);
      case SYMBOL, ORDERED -> ClassName.get(String.class);
    };
  }

  CodeBlock call(Class<?> type, String method, CodeBlock... arguments) {
    return CodeBlock.of(
        "$T." + method + "($L)", types.apply(type), JavaCode.wrapped(List.of(arguments)));
  }

  private CodeBlock constraint(Attribute attribute, Constraint constraint) {
    if (constraint instanceof Constraint.Unstated) {
      return CodeBlock.of("$T.UNKNOWN", types.apply(Constraint.class));
    }
    if (constraint instanceof Constraint.AnyOf any) {
      return call(
          Constraint.class,
          any.concepts().size() == 1 ? "has" : "anyOf",
          JavaCode.strings(any.concepts()));
    }
    if (constraint instanceof Constraint.NoneOf none) {
      return call(
          Constraint.class,
          none.concepts().size() == 1 ? "lacks" : "noneOf",
          JavaCode.strings(none.concepts()));
    }
    return call(
        Constraint.class, "within", value(attribute, ((Constraint.Within) constraint).range()));
  }

  private CodeBlock plain(Attribute attribute, Value value) {
    return switch (attribute.kind()) {
      case NUMBER -> JavaCode.number(((Range) value).low());
      case DATE -> CodeBlock.of("$T.parse($S)", LocalDate.class, attribute.show(value));
      case YES_NO -> CodeBlock.of("$L", value.equals(Symbols.YES));
      case SET -> JavaCode.strings(((Symbols) value).names());
      case SYMBOL, ORDERED -> JavaCode.string(attribute.show(value));
    };
  }

  private CodeBlock edit(Edit edit) {
    CodeBlock.Builder code = call(Edit.class, "of", constant(edit.attribute().name())).toBuilder();
    if (!edit.removed().isEmpty()) {
      code.add(".remove($L)", JavaCode.strings(edit.removed()));
    }
    if (!edit.added().isEmpty()) {
      code.add(".add($L)", JavaCode.strings(edit.added()));
    }
    return code.build();
  }

  private CodeBlock shift(Change change) {
    CodeBlock changed = constant(change.attribute());
    if (change instanceof Change.Amount amount) {
      return call(Shift.class, "increase", changed, JavaCode.number(amount.amount()));
    }
    if (change instanceof Change.Factor factor) {
      return call(Shift.class, "multiply", changed, JavaCode.number(factor.factor()));
    }
    Attribute by = vocabulary.attribute(Shift.by(change).orElseThrow());
    CodeBlock read = constant(by.name());
    if (change instanceof Change.PerUnit perUnit) {
      return call(Shift.class, "perUnit", changed, JavaCode.number(perUnit.amount()), read);
    }
    if (change instanceof Change.Ratio ratio) {
      return call(Shift.class, "inProportion", changed, read, JavaCode.number(ratio.power()));
    }
    List<CodeBlock> arguments = new ArrayList<>(List.of(changed, read));
    if (change instanceof Change.BySymbol table) {
      new TreeMap<>(table.entries())
          .forEach(
              (symbol, factor) ->
                  arguments.add(
                      call(Shift.class, "row", JavaCode.string(symbol), JavaCode.number(factor))));
      CodeBlock listing =
          listing(change, Shift.multiplies(change) ? "byTable" : "byAmountTable", arguments);
      return table.eachMember() ? call(Shift.class, "eachMember", listing) : listing;
    }
    for (Change.Knot knot : ((Change.ByCurve) change).knots()) {
      arguments.add(
          call(Shift.class, "knot", point(by, knot.at()), JavaCode.number(knot.height())));
    }
    return listing(change, Shift.multiplies(change) ? "byCurve" : "byAmountCurve", arguments);
  }

  private CodeBlock listing(Change change, String method, List<CodeBlock> arguments) {
    CodeBlock known = call(Shift.class, method, JavaCode.lines(arguments));
    OptionalDouble unknown = Shift.unknownEntry(change);
    return unknown.isEmpty()
        ? known
        : call(Shift.class, "orUnknown", known, JavaCode.number(unknown.getAsDouble()));
  }

  private CodeBlock point(Attribute attribute, double point) {
    if (!SourceText.hasName(attribute, point)) {
      return JavaCode.number(point);
    }
    CodeBlock name = JavaCode.string(attribute.show(point));
    return attribute.kind() == Kind.DATE
        ? call(Range.class, "day", name)
        : CodeBlock.of("$L.rank($L)", constant(attribute.name()), name);
  }
}
