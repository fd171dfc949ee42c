package org.casewright.dsl.print;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Spells facts, leaving out an attribute's name where the language can tell it. */
final class FactText {
  private final Vocabulary vocabulary;
  private final long symbolicSolutions;

  FactText(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.symbolicSolutions =
        vocabulary.attributes(Side.SOLUTION).stream()
            .filter(attribute -> attribute.kind() != Kind.NUMBER && attribute.kind() != Kind.DATE)
            .count();
  }

  /** A rule may be printed under a vocabulary that lacks its attributes. */
  Attribute attribute(String name) {
    return vocabulary
        .find(name)
        .orElseGet(
            () ->
                switch (name) {
                  case Attribute.CLASSES -> Attribute.of(name, Kind.SET, Side.PROBLEM);
                  case Attribute.DECISIONS -> Attribute.of(name, Kind.SET, Side.SOLUTION);
                  case Printer.NOTE -> Attribute.of(name, Kind.SYMBOL, Side.INFO);
                  default -> Attribute.of(name, Kind.SYMBOL, Side.PROBLEM);
                });
  }

  ValueText values(String attribute) {
    return new ValueText(attribute(attribute));
  }

  boolean standsAlone(String concept, String name) {
    Attribute attribute = attribute(name);
    boolean isImplied =
        attribute.isBare() && attribute.side() != Side.INFO
            || attribute.kind() == Kind.SET
                && symbolicSolutions == 1
                && attribute.side() == Side.SOLUTION;
    return isImplied && vocabulary.indexOf(concept) < 0;
  }

  List<String> facts(String attribute, Value value) {
    if (value instanceof Symbols symbols
        && !symbols.names().isEmpty()
        && symbols.names().stream().allMatch(concept -> standsAlone(concept, attribute))) {
      return symbols.names().stream().map(Quoting::name).toList();
    }
    return List.of(values(attribute).fact(value));
  }

  List<String> facts(Description description) {
    List<String> facts = new ArrayList<>();
    description.values().forEach((attribute, value) -> facts.addAll(facts(attribute, value)));
    return facts;
  }

  List<String> facts(Description description, Side side) {
    Map<String, Value> values = new LinkedHashMap<>(description.values());
    values.keySet().removeIf(name -> attribute(name).side() != side);
    return facts(new Description(values));
  }
}
