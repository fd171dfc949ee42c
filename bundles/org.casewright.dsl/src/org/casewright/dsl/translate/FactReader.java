package org.casewright.dsl.translate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.casewright.core.properties.Property;
import org.casewright.dsl.ast.Claim;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Reads lists of facts as descriptions. */
final class FactReader {
  private final Resolver resolver;
  private final Report report;
  private final BiFunction<Word, Attribute, String> symbols;

  private FactReader(Resolver resolver, BiFunction<Word, Attribute, String> symbols) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.symbols = symbols;
  }

  /** For cases, which may bring new symbols. */
  static FactReader stating(Resolver resolver) {
    return new FactReader(resolver, resolver::stated);
  }

  static FactReader referring(Resolver resolver) {
    return new FactReader(resolver, resolver::known);
  }

  Description description(List<Fact> facts, Side side) {
    Map<String, Value> values = new LinkedHashMap<>();
    addTo(values, facts, side);
    return new Description(values);
  }

  void addTo(Map<String, Value> values, List<Fact> facts, Side side) {
    report.each(
        facts,
        fact -> {
          Property read = fact(fact, side);
          Value earlier = values.get(read.attribute().name());
          Value value = earlier == null ? read.value() : together(earlier, read.value());
          requirePossible(value, read.attribute(), fact);
          values.put(read.attribute().name(), value);
        });
  }

  Property fact(Fact fact, Side side) {
    Word subject = fact.getSubject();
    if (fact.getClaim() != null) {
      Attribute attribute = resolver.attribute(subject, side);
      return new Property(attribute, value(fact.getClaim(), attribute));
    }
    return resolver
        .affirmed(subject, side)
        .map(attribute -> new Property(attribute, Symbols.YES))
        .orElseGet(
            () -> {
              Attribute holder = resolver.holder(subject, side);
              return new Property(holder, value(subject, holder));
            });
  }

  Value value(Word word, Attribute attribute) {
    return attribute.kind().isRanged()
        ? Range.point(new RangeReader(resolver).point(word, attribute))
        : Symbols.of(symbols.apply(word, attribute));
  }

  Value value(Claim claim, Attribute attribute) {
    if (attribute.kind().isRanged()) {
      return new RangeReader(resolver)
          .range(claim.getOperand(), attribute, Claims.isNegated(claim));
    }
    List<String> names =
        Claims.symbols(claim, attribute, report).stream()
            .map(word -> symbols.apply(word, attribute))
            .toList();
    if (Claims.isNegated(claim) && attribute.kind() == Kind.YES_NO && names.size() == 1) {
      return Symbols.YES.names().equals(names) ? Symbols.NO : Symbols.YES;
    }
    if (Claims.isNegated(claim) || names.size() != 1 && !Claims.meansAll(claim)) {
      throw report.error(
          claim,
          "not-a-value",
          "Only a rule or a concept can say what a value is not, or leave a choice.",
          "Name one value, or a concept that stands for all that are meant.");
    }
    return new Symbols(names);
  }

  private static Value together(Value first, Value second) {
    return first instanceof Range range
        ? range.intersect((Range) second)
        : ((Symbols) first).with(((Symbols) second).names());
  }

  private void requirePossible(Value value, Attribute attribute, Fact where) {
    boolean isPossible;
    if (value instanceof Symbols stated) {
      List<String> listed =
          attribute.kind() == Kind.YES_NO
              ? List.of("yes", "no")
              : resolver.scope().bounds(attribute.name()).listed();
      isPossible =
          attribute.kind() == Kind.SET
              || !stated.names().isEmpty()
                  && stated.names().stream()
                          .filter(
                              name ->
                                  listed.contains(name)
                                      && (attribute.kind() == Kind.YES_NO
                                          || !resolver.scope().isConcept(name)))
                          .count()
                      < 2;
    } else {
      isPossible = RangeReader.isPossible((Range) value, attribute);
    }
    if (!isPossible) {
      throw report.error(
          where,
          "impossible-value",
          "No value of \"" + attribute.name() + "\" meets what is said of it here.",
          "Give it one value, or an interval with its lower bound first.");
    }
  }
}
