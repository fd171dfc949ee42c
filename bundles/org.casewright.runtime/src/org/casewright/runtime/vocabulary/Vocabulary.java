package org.casewright.runtime.vocabulary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;

/** A domain's attributes, in their declared order, and the hierarchy of their symbols. */
public final class Vocabulary {
  private final List<Attribute> attributes;
  private final Taxonomy taxonomy;
  private final Map<String, Integer> indexes = new HashMap<>();

  public Vocabulary(List<Attribute> attributes, Taxonomy taxonomy) {
    this.attributes = List.copyOf(attributes);
    this.taxonomy = taxonomy;
    for (Attribute attribute : attributes) {
      if (indexes.containsKey(attribute.name())) {
        throw new InputException(
            "duplicate-attribute",
            Place.NOWHERE,
            "Two attributes are named \"" + attribute.name() + "\".",
            "Rename or ignore one of them.");
      }
      indexes.put(attribute.name(), indexes.size());
    }
  }

  public List<Attribute> attributes() {
    return attributes;
  }

  public List<Attribute> attributes(Side side) {
    List<Attribute> chosen = new ArrayList<>();
    for (Attribute attribute : attributes) {
      if (attribute.side() == side) {
        chosen.add(attribute);
      }
    }
    return chosen;
  }

  public Taxonomy taxonomy() {
    return taxonomy;
  }

  /** The attribute's position, or -1. */
  public int indexOf(String name) {
    return indexes.getOrDefault(name, -1);
  }

  public Optional<Attribute> find(String name) {
    int index = indexOf(name);
    return index < 0 ? Optional.empty() : Optional.of(attributes.get(index));
  }

  public Attribute attribute(String name) {
    int index = indexOf(name);
    if (index < 0) {
      throw new InputException(
          "unknown-attribute",
          Place.NOWHERE,
          "There is no attribute \"" + name + "\".",
          Spelling.suggest(name, attributes.stream().map(Attribute::name).toList()));
    }
    return attributes.get(index);
  }

  public Vocabulary withTaxonomy(Taxonomy other) {
    return new Vocabulary(attributes, other);
  }

  /** The same attributes, each changed in what does not affect how its values are stored. */
  public Vocabulary map(UnaryOperator<Attribute> change) {
    return new Vocabulary(attributes.stream().map(change).toList(), taxonomy);
  }
}
