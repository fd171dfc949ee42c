package org.casewright.runtime.diagnosis.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Reads a solution as a set of diagnoses, and writes one back. */
public final class Solutions {
  private static final String QUALIFIER = " = ";

  private final List<Attribute> attributes;
  private final Taxonomy taxonomy;

  /** Fails with advice unless the vocabulary {@link #canHoldDiagnoses can hold diagnoses}. */
  public Solutions(Vocabulary vocabulary) {
    attributes = vocabulary.attributes(Side.SOLUTION);
    taxonomy = vocabulary.taxonomy();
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

  /** A value that is declared normal is no diagnosis. */
  public List<String> diagnosesOf(Description solution) {
    List<String> diagnoses = new ArrayList<>();
    for (Attribute attribute : attributes) {
      Optional<Value> value = solution.get(attribute.name());
      if (isTicked(attribute)) {
        value.filter(Symbols.YES::equals).ifPresent(yes -> diagnoses.add(attribute.name()));
      } else if (value.isPresent()) {
        List<Value> stated =
            value.get() instanceof Symbols symbols
                ? symbols.names().stream().<Value>map(Symbols::of).toList()
                : List.of(value.get());
        for (Value one : stated) {
          if (!Abnormalities.isNormal(attribute, one, taxonomy)) {
            diagnoses.add(prefix(attribute) + attribute.show(one));
          }
        }
      }
    }
    return diagnoses;
  }

  /** The diagnosis without the name of its attribute, if it bears one. */
  public String conceptOf(String diagnosis) {
    Attribute owner = ownerOf(diagnosis);
    return isTicked(owner) ? diagnosis : diagnosis.substring(prefix(owner).length());
  }

  /** Whether the partition lists the diagnosis, a concept above it, or its whole attribute. */
  public boolean isIn(Partition partition, String diagnosis) {
    return partition.diagnoses().contains(ownerOf(diagnosis).name())
        || Stream.of(diagnosis, conceptOf(diagnosis))
            .anyMatch(
                name -> !Collections.disjoint(taxonomy.ancestors(name), partition.diagnoses()));
  }

  /** The diagnoses that the attribute can hold by its declaration. */
  public List<String> declaredBy(Attribute attribute) {
    return isTicked(attribute)
        ? List.of(attribute.name())
        : attribute.levels().stream()
            .map(
                level ->
                    Description.EMPTY.with(
                        attribute.name(),
                        attribute.kind() == Kind.ORDERED
                            ? valueOf(attribute, level)
                            : Symbols.of(level)))
            .flatMap(solution -> diagnosesOf(solution).stream())
            .toList();
  }

  /** The solution that states just these diagnoses. */
  public Description solutionOf(List<String> diagnoses) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : attributes) {
      List<String> own =
          diagnoses.stream()
              .filter(name -> ownerOf(name).equals(attribute))
              .map(this::conceptOf)
              .toList();
      if (isTicked(attribute)) {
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
      } else {
        attribute.abnormalities().stream()
            .filter(listed -> listed.degree() == 0)
            .findFirst()
            .ifPresent(normal -> values.put(attribute.name(), normal.value()));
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
                isTicked(attribute)
                    ? attribute.name().equals(diagnosis)
                    : diagnosis.startsWith(prefix(attribute)))
        .max(
            Comparator.comparingInt(
                attribute -> isTicked(attribute) ? Integer.MAX_VALUE : prefix(attribute).length()))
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
    return attributes.size() == 1 && attribute.kind() != Kind.YES_NO || attribute.isBare()
        ? ""
        : attribute.name() + QUALIFIER;
  }

  /** Whether the attribute is itself a diagnosis, which a case has or lacks. */
  private boolean isTicked(Attribute attribute) {
    return attribute.kind() == Kind.YES_NO
        && !Abnormalities.isNormal(attribute, Symbols.YES, taxonomy);
  }

  private static boolean isQuantity(Attribute attribute) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }
}
