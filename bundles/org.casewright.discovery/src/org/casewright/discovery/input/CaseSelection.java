package org.casewright.discovery.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** The filter on cases. */
public final class CaseSelection {
  private static final String COMPARISON = "\\s*(!=|<=|>=|=|<|>|\\bhas\\b|\\blacks\\b)\\s*(.+)";

  private CaseSelection() {}

  public static Domain select(Domain domain, CaseFilter filter) {
    Domain selected = domain;
    if (!filter.where().isEmpty() || !filter.without().isEmpty()) {
      selected = domain.select(matching(domain.cases(), filter));
    }
    if (filter.around().isPresent()) {
      Around around = filter.around().get();
      requireFit(around.target(), domain);
      List<Neighbour> nearest =
          new Neighbours(selected.cases()).nearest(around.target(), around.cases());
      selected = selected.select(nearest.stream().mapToInt(Neighbour::row).sorted().toArray());
    }
    return selected;
  }

  /** The target of a saved run may be older than the types of the cases. */
  private static void requireFit(Description target, Domain domain) {
    for (Attribute attribute : domain.vocabulary().attributes()) {
      if (target
          .get(attribute.name())
          .filter(value -> value instanceof Range != attribute.kind().isRanged())
          .isPresent()) {
        throw new InputException(
            "unfit-target",
            Place.NOWHERE,
            "The problem to mine around has a value of another type than the cases for \""
                + attribute.name()
                + "\".",
            "Give the problem again with --around.");
      }
    }
  }

  private static int[] matching(CaseBase cases, CaseFilter filter) {
    Set<String> without = Set.copyOf(filter.without());
    for (String name : filter.without()) {
      if (!cases.ids().contains(name)) {
        throw new InputException(
            "unknown-case",
            Place.NOWHERE,
            "There is no case \"" + name + "\" to leave out.",
            Spelling.suggest(name, cases.ids()));
      }
    }
    IntStream rows =
        IntStream.range(0, cases.size()).filter(row -> !without.contains(cases.id(row)));
    for (String condition : filter.where()) {
      rows = rows.filter(test(condition.strip(), cases));
    }
    return rows.toArray();
  }

  /** Names may hold operators themselves, so the longest that starts the condition is taken. */
  private static IntPredicate test(String condition, CaseBase cases) {
    List<Attribute> attributes = new ArrayList<>(cases.vocabulary().attributes());
    attributes.sort(
        Comparator.comparingInt((Attribute attribute) -> attribute.name().length()).reversed());
    for (Attribute attribute : attributes) {
      Matcher parts =
          Pattern.compile(Pattern.quote(attribute.name()) + COMPARISON).matcher(condition);
      if (parts.matches()) {
        Predicate<Value> test =
            attribute.kind().isRanged()
                ? inRange(parts.group(1), point(attribute, parts.group(2), condition), condition)
                : entails(
                    parts.group(1),
                    concept(attribute, parts.group(2), cases, condition),
                    cases.vocabulary().taxonomy(),
                    condition);
        Column column = cases.column(attribute.name());
        return row -> column.value(row).filter(test).isPresent();
      }
    }
    String name = condition.split("[!<>=]| has | lacks ", -1)[0].strip();
    throw wrong(
        condition,
        cases.vocabulary().indexOf(name) >= 0
            ? "Write it as in \"age >= 45\" or \"odor != foul\"."
            : "It must start with an attribute. "
                + Spelling.suggest(
                    name, cases.vocabulary().attributes().stream().map(Attribute::name).toList()));
  }

  private static Predicate<Value> inRange(String operator, double point, String condition) {
    Range range =
        switch (operator) {
          case "<" -> Range.below(point);
          case "<=" -> Range.atMost(point);
          case ">" -> Range.above(point);
          case ">=" -> Range.atLeast(point);
          case "=", "!=" -> Range.point(point);
          default -> throw wrong(condition, "Compare it with =, !=, <, <=, > or >=.");
        };
    return value ->
        operator.equals("!=") ? !range.overlaps((Range) value) : range.encloses((Range) value);
  }

  private static Predicate<Value> entails(
      String operator, String concept, Taxonomy taxonomy, String condition) {
    if (operator.startsWith("<") || operator.startsWith(">")) {
      throw wrong(condition, "Its values have no order: compare them with = or !=.");
    }
    boolean wanted = operator.equals("=") || operator.equals("has");
    return value -> taxonomy.entails((Symbols) value, concept) == wanted;
  }

  private static String concept(
      Attribute attribute, String text, CaseBase cases, String condition) {
    Set<String> known = new TreeSet<>(attribute.levels());
    for (Symbols value : ((SymbolColumn) cases.column(attribute.name())).dictionary()) {
      known.addAll(cases.vocabulary().taxonomy().closure(value));
    }
    if (!known.contains(text)) {
      throw wrong(condition, "No case has this value. " + Spelling.suggest(text, known));
    }
    return text;
  }

  private static double point(Attribute attribute, String text, String condition) {
    if (attribute.kind() == Kind.ORDERED) {
      if (!attribute.levels().contains(text)) {
        throw wrong(condition, Spelling.suggest(text, attribute.levels()));
      }
      return attribute.levels().indexOf(text);
    }
    double point = attribute.read(text);
    if (Double.isNaN(point)) {
      throw wrong(
          condition,
          attribute.kind() == Kind.DATE
              ? "Give a date such as 2024-01-31."
              : "Give a "
                  + (attribute.isPlainNumber() ? "number" : "time")
                  + " such as "
                  + attribute.notation().example()
                  + ".");
    }
    return point;
  }

  private static InputException wrong(String condition, String remedy) {
    return new InputException(
        "bad-case-filter",
        Place.NOWHERE,
        "Cases cannot be filtered by \"" + condition + "\".",
        remedy);
  }
}
