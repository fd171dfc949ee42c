package org.casewright.runtime.demands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.CaseRanges;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.text.QuantityReader;
import org.casewright.runtime.text.UnreadableValueException;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.words.PhraseIndex;

/** Reads demands such as {@code price < 900; ingredients lacks citrus}. Safe for any thread. */
public final class DemandReader {
  /** The column or key under which a query has its demands. */
  public static final String COLUMN = "where";

  /** The same, for a domain that has an attribute of that name. */
  public static final String FULL_COLUMN = "query.where";

  private static final Pattern COMPARISON =
      Pattern.compile("\\s*(!=|<=|>=|=|<|>|(?<=\\s)(?:has|lacks)(?=\\s))\\s*(.+)", Pattern.DOTALL);

  private final CaseBase cases;
  private final CaseRanges ranges;
  private final List<Rule> rules;
  private final Function<Attribute, ColumnNotation> notations;
  private final UnaryOperator<String> speller;
  private final List<Attribute> longestFirst;
  private final Map<String, KnownSymbols> symbols = new ConcurrentHashMap<>();
  private final Map<String, PhraseIndex> indexes = new ConcurrentHashMap<>();

  private record KnownSymbols(Set<String> names, KnownSpellings spellings) {}

  /** For cases that come from no table, and concepts that have no other names. */
  public DemandReader(CaseBase cases, List<Rule> rules) {
    this(
        cases,
        rules,
        attribute -> ColumnNotation.usual(attribute.name()),
        UnaryOperator.identity());
  }

  /**
   * @param rules which may give a solution symbols that no case has
   * @param notations asked only for a value that has two readings or a unit
   * @param speller gives the concept that a label or synonym means
   */
  public DemandReader(
      CaseBase cases,
      List<Rule> rules,
      Function<Attribute, ColumnNotation> notations,
      UnaryOperator<String> speller) {
    this.notations = notations;
    this.speller = speller;
    this.cases = cases;
    this.ranges = new CaseRanges(cases);
    this.rules = rules;
    this.longestFirst =
        cases.vocabulary().attributes().stream()
            .sorted(Comparator.comparingInt((Attribute one) -> -one.name().length()))
            .toList();
  }

  /** Each text holds any number of demands, with semicolons between. */
  public List<Demand> read(List<String> texts, Place place) {
    List<Demand> demands = new ArrayList<>();
    for (String text : texts) {
      for (String part : isOneDemand(text.strip()) ? List.of(text) : List.of(text.split(";"))) {
        if (!part.isBlank()) {
          demands.add(demand(new Written(part.strip(), place)));
        }
      }
    }
    return demands;
  }

  private record Written(String text, Place place) {
    InputException wrong(String remedy) {
      return new InputException(
          "bad-case-filter", place, "Cases cannot be filtered by \"" + text + "\".", remedy);
    }
  }

  private record DemandParts(Attribute attribute, String operator, String operand) {}

  /** Whether any semicolon belongs to a name or a symbol. */
  private boolean isOneDemand(String text) {
    return comparison(text)
        .filter(
            parts ->
                !parts.operand().contains(";")
                    || !parts.attribute().kind().isRanged()
                        && known(parts.attribute()).spellings().has(parts.operand()))
        .isPresent();
  }

  /** Names may hold operators themselves, so the longest that starts the text is taken. */
  private Optional<DemandParts> comparison(String text) {
    for (Attribute attribute : longestFirst) {
      if (text.startsWith(attribute.name())) {
        Matcher parts = COMPARISON.matcher(text.substring(attribute.name().length()));
        if (parts.matches()) {
          return Optional.of(new DemandParts(attribute, parts.group(1), parts.group(2)));
        }
      }
    }
    return Optional.empty();
  }

  private Demand demand(Written written) {
    DemandParts parts = comparison(written.text()).orElseThrow(() -> unreadable(written));
    return new Demand(
        written.text(),
        parts.attribute(),
        parts.attribute().kind().isRanged() ? range(parts, written) : concept(parts, written),
        !parts.operator().equals("!=") && !parts.operator().equals("lacks"),
        Optional.of(parts.attribute()).filter(Attribute::isText).map(this::phrases));
  }

  private InputException unreadable(Written written) {
    String name = written.text().split("[!<>=]| has | lacks ", -1)[0].strip();
    return written.wrong(
        cases.vocabulary().indexOf(name) >= 0
            ? "Write it as in \"age >= 45\" or \"odor != foul\"."
            : "It must start with an attribute. "
                + Spelling.suggest(
                    name, cases.vocabulary().attributes().stream().map(Attribute::name).toList()));
  }

  private Range range(DemandParts parts, Written written) {
    double point = point(parts.attribute(), parts.operand(), written);
    return switch (parts.operator()) {
      case "<" -> Range.below(point);
      case "<=" -> Range.atMost(point);
      case ">" -> Range.above(point);
      case ">=" -> Range.atLeast(point);
      case "=", "!=" -> {
        String name = parts.attribute().name();
        yield ranges
            .turned(Description.EMPTY.with(name, Range.point(point)))
            .range(name)
            .orElseThrow();
      }
      default -> throw written.wrong("Compare it with =, !=, <, <=, > or >=.");
    };
  }

  private Symbols concept(DemandParts parts, Written written) {
    if (parts.operator().startsWith("<") || parts.operator().startsWith(">")) {
      throw written.wrong("Its values have no order: compare them with = or !=.");
    }
    return Symbols.of(
        parts.attribute().isText()
            ? phrase(parts, written)
            : symbol(parts.attribute(), parts.operand(), written));
  }

  private String phrase(DemandParts parts, Written written) {
    if (phrases(parts.attribute()).having(parts.operand()).isEmpty()) {
      throw written.wrong("No case has these words. Check their spelling, and write them whole.");
    }
    return parts.operand();
  }

  private PhraseIndex phrases(Attribute text) {
    return indexes.computeIfAbsent(
        text.name(), name -> new PhraseIndex(((SymbolColumn) cases.column(name)).dictionary()));
  }

  /** An unknown symbol is refused, since a misspelt prohibition would forbid nothing. */
  private String symbol(Attribute attribute, String text, Written written) {
    KnownSymbols known = known(attribute);
    return known
        .spellings()
        .find(text)
        .or(
            () ->
                attribute.kind() == Kind.YES_NO
                    ? YesNoSpelling.read(text).map(Symbols::toString)
                    : Optional.of(speller.apply(text)).filter(known.names()::contains))
        .orElseThrow(
            () ->
                written.wrong("No case has this value. " + Spelling.suggest(text, known.names())));
  }

  private double point(Attribute attribute, String text, Written written) {
    if (attribute.kind() == Kind.ORDERED) {
      return attribute.rank(symbol(attribute, text, written));
    }
    try {
      return new QuantityReader(attribute, () -> notations.apply(attribute))
          .point(CellWords.clean(text));
    } catch (UnreadableValueException refused) {
      throw written.wrong(refused.advice());
    }
  }

  private KnownSymbols known(Attribute attribute) {
    return symbols.computeIfAbsent(
        attribute.name(),
        name -> {
          Set<String> names = new TreeSet<>(attribute.levels());
          if (attribute.kind() == Kind.YES_NO) {
            names.addAll(Symbols.YES.with(Symbols.NO.names()).names());
          } else if (cases.column(name) instanceof SymbolColumn column) {
            names.addAll(cases.vocabulary().taxonomy().concepts());
            column.dictionary().forEach(value -> names.addAll(value.names()));
            names.addAll(added(name));
          }
          return new KnownSymbols(names, new KnownSpellings(names));
        });
  }

  private List<String> added(String attribute) {
    return rules.stream()
        .flatMap(rule -> rule.changes().stream())
        .filter(change -> change instanceof Change.Add && change.attribute().equals(attribute))
        .map(change -> ((Change.Add) change).concept())
        .toList();
  }
}
