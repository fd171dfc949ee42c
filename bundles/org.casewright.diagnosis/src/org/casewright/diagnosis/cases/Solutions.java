package org.casewright.diagnosis.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Reads a solution as a set of diagnoses, and writes one back. */
public final class Solutions {
  private static final String QUALIFIER = " = ";

  private final List<Attribute> attributes;

  /** Fails with advice unless the vocabulary {@link #canHoldDiagnoses can hold diagnoses}. */
  public Solutions(Vocabulary vocabulary) {
    attributes = vocabulary.attributes(Side.SOLUTION);
    if (attributes.isEmpty()) {
      throw new InputException(
          "no-solution",
          Place.NOWHERE,
          "The cases have no diagnoses.",
          "Name the columns that hold them with --solution.");
    }
    for (Attribute attribute : attributes) {
      if (isQuantity(attribute)) {
        throw new InputException(
            "numeric-diagnosis",
            Place.NOWHERE,
            "The solution \"" + attribute.name() + "\" is a quantity, not a diagnosis.",
            "Use \"solve\" for quantities, or declare the attribute as a symbol if its numbers are codes.");
      }
    }
  }

  public static boolean canHoldDiagnoses(Vocabulary vocabulary) {
    List<Attribute> solution = vocabulary.attributes(Side.SOLUTION);
    return !solution.isEmpty() && solution.stream().noneMatch(Solutions::isQuantity);
  }

  /** The diagnosis without the name of its attribute, if it bears one. */
  static String unqualified(String diagnosis) {
    int end = diagnosis.indexOf(QUALIFIER);
    return end < 0 ? diagnosis : diagnosis.substring(end + QUALIFIER.length());
  }

  public List<String> diagnosesOf(Description solution) {
    List<String> diagnoses = new ArrayList<>();
    for (Attribute attribute : attributes) {
      Optional<Value> value = solution.get(attribute.name());
      if (attribute.kind() == Kind.YES_NO) {
        value.filter(Symbols.YES::equals).ifPresent(yes -> diagnoses.add(attribute.name()));
      } else if (value.isPresent()) {
        List<String> stated =
            value.get() instanceof Symbols symbols
                ? symbols.names()
                : List.of(attribute.show(value.get()));
        stated.forEach(name -> diagnoses.add(prefix(attribute) + name));
      }
    }
    return diagnoses;
  }

  /** The solution that states just these diagnoses. */
  public Description solutionOf(List<String> diagnoses) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : attributes) {
      List<String> own =
          diagnoses.stream()
              .filter(name -> ownerOf(name).equals(attribute))
              .map(
                  name ->
                      attribute.kind() == Kind.YES_NO
                          ? name
                          : name.substring(prefix(attribute).length()))
              .toList();
      if (attribute.kind() == Kind.YES_NO) {
        values.put(attribute.name(), own.isEmpty() ? Symbols.NO : Symbols.YES);
      } else if (attribute.kind() == Kind.SET) {
        values.put(attribute.name(), new Symbols(own));
      } else if (own.size() > 1) {
        throw new InputException(
            "several-diagnoses",
            Place.NOWHERE,
            "\"" + attribute.name() + "\" holds one diagnosis, not " + Spelling.list(own) + ".",
            "Confirm one of them.");
      } else if (own.size() == 1) {
        values.put(attribute.name(), valueOf(attribute, own.get(0)));
      }
    }
    return new Description(values);
  }

  private static Value valueOf(Attribute attribute, String name) {
    if (attribute.kind() != Kind.ORDERED) {
      return Symbols.of(name);
    }
    if (!attribute.levels().contains(name)) {
      throw unknown(name, attribute.levels());
    }
    return Range.point(attribute.levels().indexOf(name));
  }

  /** The attribute whose value the diagnosis is. */
  public Attribute ownerOf(String diagnosis) {
    return attributes.stream()
        .filter(
            attribute ->
                attribute.kind() == Kind.YES_NO
                    ? attribute.name().equals(diagnosis)
                    : diagnosis.startsWith(prefix(attribute)))
        .max(
            Comparator.comparingInt(
                attribute ->
                    attribute.kind() == Kind.YES_NO
                        ? Integer.MAX_VALUE
                        : prefix(attribute).length()))
        .orElseThrow(() -> unknown(diagnosis, attributes.stream().map(Attribute::name).toList()));
  }

  private static InputException unknown(String diagnosis, List<String> known) {
    return new InputException(
        "unknown-diagnosis",
        Place.NOWHERE,
        "There is no diagnosis \"" + diagnosis + "\".",
        Spelling.suggest(diagnosis, known));
  }

  /** With several solution attributes, the same value of two of them is two diagnoses. */
  private String prefix(Attribute attribute) {
    return attributes.size() == 1 || attribute.isBare() ? "" : attribute.name() + QUALIFIER;
  }

  private static boolean isQuantity(Attribute attribute) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }
}
