package org.casewright.domain.forms;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.QuantityReader;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.text.UnreadableValueException;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Entries;
import org.casewright.tables.ObjectQueries;

/** Turns the texts of a form into a description, and back. Safe for any thread. */
public final class Form {
  /** What an empty set is written as, since an empty text is an unknown value. */
  public static final String NO_MEMBER = "{}";

  private static final Pattern FRACTION = Pattern.compile("\\d+\\.\\d+");
  private static final Pattern CLOCK = Pattern.compile("\\d+:[\\d:.]+");

  private final CaseBase cases;
  private final ObjectQueries queries;
  private final List<Field> fields;

  public Form(Domain domain) {
    this(domain, domain.stated());
  }

  /**
   * Offers the values of these cases, and reads numbers, dates and times as the domain has them.
   */
  public Form(Domain domain, CaseBase cases) {
    this.cases = cases;
    this.queries = Queries.objectReader(domain);
    this.fields =
        cases.vocabulary().attributes().stream()
            .map(attribute -> Field.of(attribute, cases))
            .toList();
  }

  /** The fields of these sides, side by side. */
  public List<Field> fields(Side... sides) {
    return Arrays.stream(sides)
        .flatMap(side -> fields.stream().filter(field -> field.attribute().side() == side))
        .toList();
  }

  /** The known values as {@link #read} takes them, by attribute. */
  public static Map<String, String> texts(Description description, Vocabulary vocabulary) {
    Map<String, String> texts = new LinkedHashMap<>();
    description
        .values()
        .forEach((name, value) -> texts.put(name, text(vocabulary.attribute(name), value)));
    return texts;
  }

  /** One value as {@link #read} takes it. */
  public static String text(Attribute attribute, Value value) {
    if (value instanceof Symbols symbols) {
      return symbols.names().isEmpty() ? NO_MEMBER : Field.text(symbols.names());
    }
    // Spelt so that it means the same, however the cases write their numbers and times.
    String shown = attribute.show(value);
    if (attribute.notation() == Notation.TIME) {
      return CLOCK.matcher(shown).replaceAll(time -> TimeSpelling.withSeconds(time.group()));
    }
    return attribute.isPlainNumber()
        ? FRACTION.matcher(shown).replaceAll(number -> NumberSpelling.unambiguous(number.group()))
        : shown;
  }

  /**
   * A blank text is an unknown value.
   *
   * @throws InputException that names the first attribute whose text does not fit
   */
  public Description read(Map<String, String> texts) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Field field : fields) {
      String text = texts.getOrDefault(field.name(), "").strip();
      if (!text.isEmpty()) {
        read(field, text).ifPresent(value -> values.put(field.name(), value));
      }
    }
    return new Description(values);
  }

  /** A sentence for each symbol that neither the cases nor the ontology know: it may be a typo. */
  public List<String> doubts(Description description) {
    Set<String> concepts = cases.vocabulary().taxonomy().concepts();
    return fields.stream()
        .filter(field -> field.attribute().side() != Side.INFO && !field.attribute().isText())
        .flatMap(
            field ->
                description.symbols(field.name()).orElse(Symbols.NONE).names().stream()
                    .filter(name -> !field.choices().contains(name) && !concepts.contains(name))
                    .map(
                        name ->
                            "No case has \""
                                + name
                                + "\" as "
                                + field.name()
                                + ". "
                                + Spelling.suggest(name, field.choices())))
        .toList();
  }

  private Optional<Value> read(Field field, String text) {
    Attribute attribute = field.attribute();
    // A choice means itself, even if a table would take it for a missing value or a list.
    List<String> names = field.choices().contains(text) ? List.of(text) : Field.members(text);
    if (!attribute.kind().isRanged() && !names.isEmpty() && field.choices().containsAll(names)) {
      return Optional.of(new Symbols(names));
    }
    if (attribute.kind() == Kind.ORDERED && field.choices().contains(text)) {
      return Optional.of(Range.point(field.choices().indexOf(text)));
    }
    if (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE) {
      try {
        return Optional.of(
            new QuantityReader(attribute, () -> queries.notation(attribute)).range(text));
      } catch (UnreadableValueException refused) {
        // What is no value at all may still be a mark for an unknown one.
        if (refused.refusal() != UnreadableValueException.Refusal.NO_VALUE) {
          throw new InputException(
              "wrong-value",
              Place.NOWHERE,
              field.name() + " cannot be \"" + text + "\".",
              refused.advice());
        }
      }
    }
    Optional<Value> value;
    try {
      value = Entries.read(text, attribute, cases);
    } catch (InputException refusal) {
      throw misfit(field, text);
    }
    // A table makes an unknown of a stranger among its levels, but a form can ask again.
    if (value.isEmpty() && (attribute.kind() == Kind.ORDERED || attribute.kind() == Kind.YES_NO)) {
      throw misfit(field, text);
    }
    return value;
  }

  private static InputException misfit(Field field, String text) {
    return new InputException(
        "wrong-value",
        Place.NOWHERE,
        "\"" + text + "\" is no value of " + field.name() + ".",
        remedy(field, text));
  }

  private static String remedy(Field field, String text) {
    return switch (field.attribute().kind()) {
      case NUMBER ->
          field.attribute().isPlainNumber()
              ? "Type a number such as 2.5, or an interval such as < 5 or 45..70."
              : "Type a time such as " + field.attribute().notation().example() + ".";
      case DATE -> "Type a date as year-month-day.";
      case SYMBOL, YES_NO, SET, ORDERED -> Spelling.suggest(text, field.choices());
    };
  }
}
