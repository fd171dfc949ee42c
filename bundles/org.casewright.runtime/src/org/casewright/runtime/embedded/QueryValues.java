package org.casewright.runtime.embedded;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.text.QuantityReader;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.eclipse.jdt.annotation.Nullable;

/** Takes plain values, and reads texts as a query file's are read. Safe for any thread. */
public final class QueryValues {
  private final Vocabulary vocabulary;
  private final QuerySpelling spelling;
  private final MissingMarks marks;
  private final Map<String, KnownSpellings> known = new ConcurrentHashMap<>();

  public QueryValues(Vocabulary vocabulary, QuerySpelling spelling) {
    this.vocabulary = vocabulary;
    this.spelling = spelling;
    this.marks = new MissingMarks(spelling.missing(), spelling.notMissing());
  }

  /** One side of a case, with a {@link Value}, a plain value or a text in place. */
  public Description with(
      Description values, Side side, Attribute attribute, @Nullable Object plain) {
    if (attribute.side() != side) {
      throw new IllegalArgumentException(attribute.name() + " belongs to another side of a case");
    }
    Optional<Value> value = read(attribute, plain);
    return value.isPresent()
        ? values.with(attribute.name(), value.get())
        : values.without(attribute.name());
  }

  /** From what each of the attributes is given, in the same order. */
  public Description of(List<Attribute> attributes, @Nullable Object[] plain) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (int at = 0; at < plain.length; at++) {
      Attribute attribute = attributes.get(at);
      read(attribute, plain[at]).ifPresent(value -> values.put(attribute.name(), value));
    }
    return new Description(values);
  }

  /**
   * Empty if the value is unknown.
   *
   * @throws IllegalArgumentException if the attribute cannot have the value
   */
  public Optional<Value> read(Attribute attribute, @Nullable Object plain) {
    if (plain instanceof String[] texts) {
      return read(attribute, texts.length == 1 ? texts[0] : List.of(texts));
    }
    if (plain instanceof Collection<?> members && !attribute.kind().isRanged()) {
      return Optional.of(symbols(attribute, members.stream().map(String::valueOf).toList()));
    }
    if (plain instanceof Number number && Math.abs(number.doubleValue()) > Numbers.LARGEST) {
      throw new IllegalArgumentException(attribute.name() + " cannot be beyond 1e100 in size.");
    }
    if (!(plain instanceof String written)) {
      boolean isNan = plain instanceof Number number && Double.isNaN(number.doubleValue());
      return isNan ? Optional.empty() : PlainValues.fromPlain(attribute, plain);
    }
    if (known(attribute).has(written)) {
      return PlainValues.fromPlain(attribute, written);
    }
    String text = CellWords.unwrapped(CellWords.clean(written));
    return marks.isMissing(text) ? Optional.empty() : readText(attribute, text);
  }

  /** Whether the text is a mark for an unknown value. */
  public boolean isMissing(String text) {
    return marks.isMissing(CellWords.clean(text));
  }

  private Optional<Value> readText(Attribute attribute, String text) {
    boolean isKnown = known(attribute).find(text).isPresent();
    if (attribute.kind() == Kind.SET) {
      return Optional.of(
          symbols(
              attribute,
              isKnown ? List.of(text) : ListedMembers.spaced(members(text), known(attribute))));
    }
    if (attribute.kind() == Kind.SYMBOL) {
      return isKnown || !marks.isDash(text)
          ? Optional.of(symbols(attribute, List.of(text)))
          : Optional.empty();
    }
    if (!isKnown && marks.isMissingQuantity(text)) {
      return Optional.empty();
    }
    if (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE) {
      return Optional.of(new QuantityReader(attribute, spelling.notation(attribute)).range(text));
    }
    Optional<Value> value =
        attribute.kind() == Kind.YES_NO
            ? YesNoSpelling.read(text).map(Value.class::cast)
            : levels(attribute, text);
    if (value.isEmpty()) {
      throw new IllegalArgumentException(
          (attribute.name() + " cannot be " + CellWords.quote(text) + ". ")
              + Spelling.suggest(text, attribute.levels()));
    }
    return value;
  }

  private List<String> members(String text) {
    int separator =
        spelling.separators().chars().filter(one -> text.indexOf(one) >= 0).findFirst().orElse(0);
    return ListedMembers.of(text, (char) separator);
  }

  private Symbols symbols(Attribute attribute, List<String> texts) {
    List<String> names = new ArrayList<>();
    for (String written : texts) {
      boolean isExact = known(attribute).has(written);
      String text = isExact ? written : CellWords.clean(written);
      boolean isKept = spelling.isKept() && attribute.levels().isEmpty();
      if (isExact || !text.isEmpty()) {
        names.add(
            isExact
                ? text
                : known(attribute)
                    .find(text)
                    .filter(found -> !isKept)
                    .orElse(spelling.concept(text)));
      }
    }
    return new Symbols(names);
  }

  private Optional<Value> levels(Attribute attribute, String text) {
    Intervals.Bounds bounds =
        level ->
            known(attribute).find(level).map(one -> 0.0 + attribute.rank(one)).orElse(Double.NaN);
    double point = bounds.read(text);
    return Double.isNaN(point)
        ? Intervals.parse(text, bounds).map(Value.class::cast)
        : Optional.of(Range.point(point));
  }

  private KnownSpellings known(Attribute attribute) {
    return known.computeIfAbsent(
        attribute.name(),
        name -> {
          List<String> values = new ArrayList<>(attribute.levels());
          if (attribute.kind() == Kind.SYMBOL && !attribute.isText()
              || attribute.kind() == Kind.SET) {
            values.addAll(spelling.symbols().getOrDefault(name, List.of()));
            values.addAll(vocabulary.taxonomy().concepts());
          }
          return new KnownSpellings(values);
        });
  }
}
