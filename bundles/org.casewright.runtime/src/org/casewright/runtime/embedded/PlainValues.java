package org.casewright.runtime.embedded;

import java.time.LocalDate;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Values as a Double, LocalDate, Boolean, String or Set of strings, with null for an unknown one.
 */
public final class PlainValues {
  private PlainValues() {}

  /** An interval, or a single value that is several concepts, is returned as it is. */
  public static Object toPlain(Attribute attribute, Value value) {
    Kind kind = attribute.kind();
    if (value instanceof Range range && range.isPoint()) {
      return switch (kind) {
        case DATE -> LocalDate.ofEpochDay(Math.round(range.low()));
        case ORDERED -> attribute.show(range);
        default -> Double.valueOf(range.low());
      };
    }
    if (value instanceof Symbols symbols && kind == Kind.SET) {
      return new TreeSet<>(symbols.names());
    }
    if (kind == Kind.YES_NO && (value.equals(Symbols.YES) || value.equals(Symbols.NO))) {
      return value.equals(Symbols.YES);
    }
    return value instanceof Symbols symbols && symbols.names().size() == 1
        ? symbols.names().get(0)
        : value;
  }

  /**
   * The reverse of {@link #toPlain}.
   *
   * @throws IllegalArgumentException if the attribute cannot have the value
   */
  public static Optional<Value> fromPlain(Attribute attribute, @Nullable Object plain) {
    if (plain == null) {
      return Optional.empty();
    }
    Value value = convert(attribute, plain);
    boolean ranged = attribute.kind().isRanged();
    if (value instanceof Range range ? !ranged || !Range.ALL.encloses(range) : ranged) {
      throw new IllegalArgumentException(attribute.name() + " cannot be " + plain);
    }
    return Optional.of(value);
  }

  /** Empty if the value is unknown, or not of this plain type. */
  public static <T> Optional<T> get(Description values, Attribute attribute, Class<T> type) {
    return values
        .get(attribute.name())
        .map(value -> toPlain(attribute, value))
        .filter(type::isInstance)
        .map(type::cast);
  }

  /** The members of a set; empty if it is unknown. */
  public static Optional<Set<String>> members(Description values, Attribute attribute) {
    return values.symbols(attribute.name()).map(set -> new TreeSet<>(set.names()));
  }

  /**
   * Null if the value is unknown. Unless the type is a {@link Value}, it must be a single exact
   * one.
   */
  public static <T> @Nullable T exact(Description values, Attribute attribute, Class<T> type) {
    Optional<Value> known = values.get(attribute.name());
    if (known.isEmpty()) {
      return null;
    }
    Value value = known.get();
    Object plain = type.isInstance(value) ? value : toPlain(attribute, value);
    if (!type.isInstance(plain)) {
      throw new IllegalArgumentException(attribute.name() + " needs one exact value here");
    }
    return type.cast(plain);
  }

  /** From an attribute and its {@link Value} or plain value in turn. */
  public static Description ofPairs(@Nullable Object... pairs) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (int at = 0; at < pairs.length; at += 2) {
      Attribute attribute = (Attribute) Objects.requireNonNull(pairs[at]);
      fromPlain(attribute, pairs[at + 1]).ifPresent(value -> values.put(attribute.name(), value));
    }
    return new Description(values);
  }

  /** As in {@code crumb: gummy; kitchen: 20}. */
  public static String show(Description values, Vocabulary vocabulary) {
    StringJoiner text = new StringJoiner("; ");
    for (Attribute attribute : vocabulary.attributes()) {
      values
          .get(attribute.name())
          .ifPresent(value -> text.add(attribute.name() + ": " + attribute.show(value)));
    }
    return text.toString();
  }

  private static Value convert(Attribute attribute, Object plain) {
    if (plain instanceof Value value) {
      return value;
    }
    if (plain instanceof Number number) {
      return Range.point(number.doubleValue());
    }
    if (plain instanceof LocalDate date) {
      return Range.point(date.toEpochDay());
    }
    if (plain instanceof Boolean truth) {
      return truth ? Symbols.YES : Symbols.NO;
    }
    if (plain instanceof Collection<?> members) {
      return new Symbols(members.stream().map(String::valueOf).toList());
    }
    String text = plain.toString();
    if (attribute.kind() != Kind.ORDERED) {
      return Symbols.of(text);
    }
    if (!attribute.levels().contains(text)) {
      throw new IllegalArgumentException(
          text + " is not one of " + attribute.name() + "'s levels " + attribute.levels());
    }
    return Range.point(attribute.rank(text));
  }
}
