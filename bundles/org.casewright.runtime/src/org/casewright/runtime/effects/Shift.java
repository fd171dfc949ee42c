package org.casewright.runtime.effects;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.runtime.words.Words;

/**
 * The arithmetic of numeric changes. Each reads one term from the source and one from the target,
 * so a case's terms are worked out once, whatever it is paired with.
 */
public final class Shift {
  private static final Constraint ANY_NUMBER = new Constraint.Within(Range.ALL);

  // The years 1 to 9999, in days since 1970.
  private static final int FIRST_DAY = -719_162;
  private static final int LAST_DAY = 2_932_896;

  private Shift() {}

  /** One entry of a table of factors or amounts. */
  public record SymbolEntry(String symbol, double number) {}

  public static Change increase(Attribute attribute, double amount) {
    return new Change.Amount(attribute.name(), amount);
  }

  public static Change multiply(Attribute attribute, double factor) {
    return new Change.Factor(attribute.name(), factor);
  }

  public static Change perUnit(Attribute attribute, double amount, Attribute by) {
    return new Change.PerUnit(attribute.name(), amount, by.name());
  }

  public static Change inProportion(Attribute attribute, Attribute by, double power) {
    return new Change.Ratio(attribute.name(), by.name(), power);
  }

  public static Change byTable(Attribute attribute, Attribute by, SymbolEntry... rows) {
    return new Change.FactorTable(attribute.name(), by.name(), entries(rows));
  }

  public static Change byAmountTable(Attribute attribute, Attribute by, SymbolEntry... rows) {
    return new Change.AmountTable(attribute.name(), by.name(), entries(rows));
  }

  private static Map<String, Double> entries(SymbolEntry... rows) {
    Map<String, Double> entries = new LinkedHashMap<>();
    for (SymbolEntry row : rows) {
      entries.put(row.symbol(), row.number());
    }
    return entries;
  }

  public static SymbolEntry row(String symbol, double number) {
    return new SymbolEntry(symbol, number);
  }

  public static Change byAmountCurve(Attribute attribute, Attribute by, Change.Knot... knots) {
    return new Change.AmountCurve(attribute.name(), by.name(), List.of(knots));
  }

  public static Change byCurve(Attribute attribute, Attribute by, Change.Knot... knots) {
    return new Change.FactorCurve(attribute.name(), by.name(), List.of(knots));
  }

  public static Change.Knot knot(double at, double height) {
    return new Change.Knot(at, height);
  }

  /** The table or the curve, with an entry for unknown values. */
  public static Change orUnknown(Change listing, double number) {
    return ((Change.ByEntries) listing).withUnknown(number);
  }

  /** The table, read for each of a value's members. */
  public static Change eachMember(Change table) {
    return ((Change.BySymbol) table).forEachMember();
  }

  /** The change's entry for unknown values, if it has one. */
  public static OptionalDouble unknownEntry(Change change) {
    return change instanceof Change.ByEntries listing ? listing.unknown() : OptionalDouble.empty();
  }

  /** Whether it only tells unknown values from known ones. */
  public static boolean asksOnlyIfKnown(Change change) {
    return change instanceof Change.BySymbol table
        && table.entries().isEmpty()
        && table.unknown().isPresent();
  }

  /** The factor or the amount that changes nothing. */
  public static double neutral(Change change) {
    return multiplies(change) ? 1 : 0;
  }

  public static boolean isNumeric(Change change) {
    return !(change instanceof Change.Add || change instanceof Change.Remove);
  }

  /** The rule's numeric changes of one attribute. */
  public static List<Change> on(String attribute, Rule rule) {
    return rule.changes().stream()
        .filter(change -> change.attribute().equals(attribute) && isNumeric(change))
        .toList();
  }

  /** Whether the numeric change multiplies; otherwise it adds. */
  public static boolean multiplies(Change change) {
    return change instanceof Change.Factor
        || change instanceof Change.Ratio
        || change instanceof Change.FactorTable
        || change instanceof Change.FactorCurve;
  }

  /** The problem attribute that the change reads. */
  public static Optional<String> by(Change change) {
    if (change instanceof Change.PerUnit perUnit) {
      return Optional.of(perUnit.by());
    }
    if (change instanceof Change.Ratio ratio) {
      return Optional.of(ratio.by());
    }
    return change instanceof Change.ByEntries listing
        ? Optional.of(listing.by())
        : Optional.empty();
  }

  /** What a rule's numeric changes ask beyond its conditions. Each number must also be exact. */
  public static List<Condition> needs(Rule rule) {
    return needs(
        rule,
        need ->
            rule.conditions().stream()
                .anyMatch(
                    one ->
                        one.subject() == need.subject()
                            && one.attribute().equals(need.attribute())
                            && !one.constraint().equals(Constraint.UNKNOWN)));
  }

  /**
   * @param isStated whether the value is known. If not, an entry for unknown values asks nothing
   */
  public static List<Condition> needs(Rule rule, Predicate<Condition> isStated) {
    Set<Condition> needs = new LinkedHashSet<>();
    for (Change change : rule.changes()) {
      if (isNumeric(change)) {
        needs.add(new Condition(Subject.SOLUTION, change.attribute(), ANY_NUMBER));
      }
      Optional<String> by = by(change);
      if (by.isPresent() && !asksOnlyIfKnown(change)) {
        Constraint need =
            change instanceof Change.Ratio ? new Constraint.Within(Range.above(0)) : ANY_NUMBER;
        if (change instanceof Change.BySymbol table) {
          need =
              table.eachMember()
                  ? Constraint.KNOWN_SYMBOLS
                  : new Constraint.AnyOf(List.copyOf(new TreeSet<>(table.entries().keySet())));
        }
        for (Subject subject : List.of(Subject.SOURCE, Subject.TARGET)) {
          Condition condition = new Condition(subject, by.get(), need);
          if (unknownEntry(change).isEmpty() || isStated.test(condition)) {
            needs.add(condition);
          }
        }
      }
    }
    return List.copyOf(needs);
  }

  /** What the change reads from one problem: NaN if it cannot, and 1 if it reads nothing. */
  public static double term(Change change, Description problem, Vocabulary vocabulary) {
    Optional<String> by = by(change);
    if (by.isEmpty()) {
      return 1;
    }
    Optional<Value> value = problem.get(by.get());
    return value.isEmpty()
        ? unknownEntry(change).orElse(Double.NaN)
        : term(change, vocabulary.attribute(by.get()), value.get(), vocabulary.taxonomy());
  }

  /** The factor or the amount that the change comes to, between a source's and a target's term. */
  public static double size(Change change, double source, double target) {
    if (change instanceof Change.Amount amount) {
      return amount.amount();
    }
    if (change instanceof Change.Factor factor) {
      return factor.factor();
    }
    if (change instanceof Change.PerUnit perUnit) {
      return perUnit.amount() * (target - source);
    }
    if (!multiplies(change)) {
      return target - source;
    }
    return change instanceof Change.Ratio ratio && ratio.power() != 1
        ? Math.pow(target / source, ratio.power())
        : target / source;
  }

  /** A result as the attribute holds it: dates and levels are whole, and levels have ends. */
  public static double settle(Attribute attribute, double result) {
    double whole =
        attribute.kind().isWhole()
            ? Math.floor(result + 0.5)
            : attribute.notation().nearest(result);
    return attribute.kind() == Kind.ORDERED
        ? Math.max(0, Math.min(attribute.levels().size() - 1, whole))
        : whole;
  }

  /** Whether the attribute can hold the result. */
  public static boolean isValue(Attribute attribute, double result) {
    return attribute.kind() == Kind.DATE
        ? result >= FIRST_DAY && result <= LAST_DAY
        : Math.abs(result) <= Numbers.LARGEST;
  }

  /** What the change reads from a value of its attribute, or NaN. */
  public static double term(Change change, Attribute by, Value value, Taxonomy taxonomy) {
    if (value instanceof Range range) {
      return term(change, by, range.isPoint() ? range.low() : Double.NaN, taxonomy);
    }
    if (change instanceof Change.BySymbol table) {
      return table.eachMember()
          ? ofMembers(table, by, (Symbols) value, taxonomy)
          : listed(table, (Symbols) value, taxonomy);
    }
    return Double.NaN;
  }

  /** What the change reads from an exact number, or NaN. */
  public static double term(Change change, Attribute by, double number, Taxonomy taxonomy) {
    if (asksOnlyIfKnown(change)) {
      return neutral(change);
    }
    if (change instanceof Change.BySymbol table) {
      return by.kind() == Kind.ORDERED && !Double.isNaN(number)
          ? listed(table, Symbols.of(by.show(number)), taxonomy)
          : Double.NaN;
    }
    if (change instanceof Change.ByCurve curve) {
      return Double.isNaN(number) ? number : usable(curve, interpolate(curve.knots(), number));
    }
    return usable(change, number);
  }

  private static double listed(Change.BySymbol table, Symbols value, Taxonomy taxonomy) {
    for (String name : value.names()) {
      for (String ancestor : taxonomy.ancestors(name)) {
        Double entry = table.entries().get(ancestor);
        if (entry != null) {
          return usable(table, entry);
        }
      }
    }
    return asksOnlyIfKnown(table) ? neutral(table) : Double.NaN;
  }

  /** In the order of their names, so that the rounding is the same however they were written. */
  private static double ofMembers(
      Change.BySymbol table, Attribute by, Symbols value, Taxonomy taxonomy) {
    double term = neutral(table);
    for (Map.Entry<String, Double> entry : new TreeMap<>(table.entries()).entrySet()) {
      if (by.isText()
          ? Words.containsAny(value, List.of(entry.getKey()))
          : taxonomy.entails(value, entry.getKey())) {
        term = multiplies(table) ? term * entry.getValue() : term + entry.getValue();
      }
    }
    return usable(table, term);
  }

  private static double interpolate(List<Change.Knot> knots, double at) {
    for (int i = 0; i < knots.size(); i++) {
      Change.Knot right = knots.get(i);
      if (at < right.at()) {
        Change.Knot left = knots.get(Math.max(0, i - 1));
        return i == 0
            ? right.height()
            : left.height()
                + (right.height() - left.height()) * (at - left.at()) / (right.at() - left.at());
      }
    }
    return knots.isEmpty() ? Double.NaN : knots.get(knots.size() - 1).height();
  }

  /** Only positive numbers have a ratio. */
  private static double usable(Change change, double term) {
    return term > 0 || !multiplies(change) ? term : Double.NaN;
  }

  /** What the change computes with, if it goes on however great or small that value is. */
  public static Optional<String> openEndedBy(Change change) {
    return by(change)
        .filter(name -> change instanceof Change.Ratio || change instanceof Change.PerUnit);
  }
}
