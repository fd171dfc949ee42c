package org.casewright.discovery.itemsets;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Range;

/**
 * Names a found rule by its content alone, as {@link Catalogue#key} names an itemset. Fitted
 * numbers are no part of it, so that a verdict outlasts a new fit. Verdicts are stored under it.
 */
public final class RuleKey {
  private RuleKey() {}

  public static String of(Rule rule) {
    return Stream.concat(
            rule.conditions().stream().map(RuleKey::part),
            rule.changes().stream().map(RuleKey::part))
        .map(part -> part.replace("|", "||"))
        .sorted()
        .collect(Collectors.joining(Catalogue.KEY_SEPARATOR));
  }

  private static String part(Condition condition) {
    return "if "
        + condition.subject().name().toLowerCase(Locale.ROOT)
        + " "
        + condition.attribute()
        + demand(condition.constraint());
  }

  private static String demand(Constraint constraint) {
    if (constraint instanceof Constraint.Unstated) {
      return " unknown";
    }
    if (constraint instanceof Constraint.Within within) {
      Range range = within.range();
      return (Double.isFinite(range.low())
              ? (range.lowClosed() ? " >= " : " > ") + Numbers.exact(range.low())
              : "")
          + (Double.isFinite(range.high())
              ? (range.highClosed() ? " <= " : " < ") + Numbers.exact(range.high())
              : "");
    }
    return constraint instanceof Constraint.AnyOf any
        ? " = " + sorted(any.concepts())
        : " != " + sorted(((Constraint.NoneOf) constraint).concepts());
  }

  private static String sorted(List<String> concepts) {
    return concepts.stream().sorted().collect(Collectors.joining(", "));
  }

  private static String part(Change change) {
    String start = "then " + change.attribute();
    if (change instanceof Change.Add add) {
      return start + " gains " + add.concept();
    }
    if (Shift.asksOnlyIfKnown(change)) {
      return start + " follows unknown " + Shift.by(change).orElseThrow();
    }
    if (change instanceof Change.BySymbol table && table.eachMember()) {
      return start
          + " follows "
          + sorted(List.copyOf(table.entries().keySet()))
          + " in "
          + table.by();
    }
    return change instanceof Change.Remove remove
        ? start + " loses " + remove.concept()
        : ofTrend(change);
  }

  /** Names a numeric change by what it follows, whatever it lists. */
  public static String ofTrend(Change change) {
    return "then "
        + change.attribute()
        + Shift.by(change).map(by -> " follows " + by).orElse(" shifts");
  }
}
