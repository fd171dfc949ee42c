package org.casewright.runtime.vocabulary;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A problem, a solution or a whole case: the known values by attribute name. Immutable. */
public record Description(Map<String, Value> values) {
  public static final Description EMPTY = new Description(Map.of());

  public Description(Map<String, Value> values) {
    this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  public Optional<Value> get(String attribute) {
    return Optional.ofNullable(values.get(attribute));
  }

  public Optional<Symbols> symbols(String attribute) {
    return values.get(attribute) instanceof Symbols symbols
        ? Optional.of(symbols)
        : Optional.empty();
  }

  public Optional<Range> range(String attribute) {
    return values.get(attribute) instanceof Range range ? Optional.of(range) : Optional.empty();
  }

  /** The attribute's exact number, or NaN if it is unknown or only known to lie in an interval. */
  public double number(String attribute) {
    return values.get(attribute) instanceof Range range && range.isPoint()
        ? range.low()
        : Double.NaN;
  }

  public Description with(String attribute, Value value) {
    return with(new Description(Map.of(attribute, value)));
  }

  /** This description, with the other's values in place of its own. */
  public Description with(Description other) {
    Map<String, Value> all = new LinkedHashMap<>(values);
    all.putAll(other.values);
    return new Description(all);
  }

  public Description without(String attribute) {
    Map<String, Value> rest = new LinkedHashMap<>(values);
    rest.remove(attribute);
    return new Description(rest);
  }

  /** The values of one side of a case, in the vocabulary's order. */
  public Description only(Side side, Vocabulary vocabulary) {
    Map<String, Value> chosen = new LinkedHashMap<>();
    for (Attribute attribute : vocabulary.attributes()) {
      Value value = attribute.side() == side ? values.get(attribute.name()) : null;
      if (value != null) {
        chosen.put(attribute.name(), value);
      }
    }
    return new Description(chosen);
  }

  /** As people read it: {@code Patient, age in [45, 70)}. */
  public String describe(Vocabulary vocabulary) {
    StringJoiner text = new StringJoiner(", ");
    values.forEach(
        (name, value) ->
            text.add(
                value.equals(Symbols.NONE)
                    ? "no " + name
                    : vocabulary.attribute(name).describe(value)));
    return text.toString();
  }
}
