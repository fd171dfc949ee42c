package org.casewright.runtime.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Conditions, changes and rules in plain words. Reports, explanations and messages frame these
 * phrases, and spell none of their own.
 */
public final class RuleWords {
  private final Vocabulary vocabulary;

  public RuleWords(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public static String subject(Subject subject) {
    return subject == Subject.SOLUTION
        ? "source's solution"
        : subject.name().toLowerCase(Locale.ROOT);
  }

  /** {@code When tumor.size goes from < 4 to >= 4, replace A with B.} */
  public String rule(Rule rule) {
    String when =
        rule.conditions().isEmpty()
            ? "Always "
            : "When " + series(conditions(rule.conditions()), "and") + ", ";
    return when + effect(rule) + ".";
  }

  /** The changes with what they spare: {@code remove Surgery, but keep Curettage}. */
  public String effect(Rule rule) {
    List<String> kept =
        Edit.of(rule, vocabulary).stream().flatMap(edit -> edit.kept().stream()).toList();
    return changes(rule.changes()) + (kept.isEmpty() ? "" : ", but keep " + series(kept, "and"));
  }

  /** The names of rules that fire one after another. */
  public static String chain(List<String> steps) {
    return String.join(" then ", steps);
  }

  /** One clause for each condition, or for the source's and the target's on one attribute. */
  public List<String> conditions(List<Condition> conditions) {
    return Clause.of(conditions, vocabulary::attribute).stream()
        .map(
            clause ->
                clause
                    .target()
                    .map(target -> pair(clause.first(), target))
                    .orElseGet(() -> condition(clause.first())))
        .toList();
  }

  /** {@code the target has age >= 70}. */
  public String condition(Condition condition) {
    return has(condition.subject(), demand(condition));
  }

  public static String has(Subject subject, String what) {
    return "the " + subject.name().toLowerCase(Locale.ROOT) + " has " + what;
  }

  public static String bothHave(String what) {
    return "both have " + what;
  }

  /** {@code odor goes from none to foul}. */
  public static String transition(Attribute attribute, String source, String target) {
    return attribute.name() + " goes " + fromTo(source, target);
  }

  public static String fromTo(String source, String target) {
    return "from " + source + " to " + target;
  }

  /** What the conditions ask, without saying of whom. */
  public String demands(List<Condition> conditions) {
    return series(conditions.stream().map(this::demand).toList(), "and");
  }

  public String demand(Condition condition) {
    return demand(vocabulary.attribute(condition.attribute()), condition.constraint());
  }

  /**
   * What a case must have: {@code age < 70}, {@code odor other than foul}, {@code no Curettage}.
   */
  public String demand(Attribute attribute, Constraint constraint) {
    if (constraint instanceof Constraint.Unstated) {
      return "an unknown " + attribute.name();
    }
    if (constraint.equals(Constraint.KNOWN_SYMBOLS)) {
      return "a known value of " + attribute.name();
    }
    if (constraint instanceof Constraint.Within within) {
      return within.range().equals(Range.ALL)
          ? "a known " + attribute.name()
          : attribute.describe(tidy(attribute, within.range()));
    }
    if (attribute.hasMembers()) {
      return members(attribute, values(attribute, constraint));
    }
    return attribute.name()
        + (constraint instanceof Constraint.AnyOf ? " = " : " ")
        + values(attribute, constraint);
  }

  /** Members with the set that they belong to, unless that goes without saying. */
  public static String members(Attribute set, String members) {
    return members + (set.isBare() ? "" : " in " + set.name());
  }

  /** All that a region asks of a value. */
  public String demands(Region region) {
    return series(
        region.constraints().stream()
            .map(constraint -> demand(region.attribute(), constraint))
            .toList(),
        "and");
  }

  /** All the changes as one clause, in which a removal and an addition make a replacement. */
  public String changes(List<Change> changes) {
    List<String> clauses = new ArrayList<>();
    for (Edit edit : Edit.of(Rule.of("", List.of(), changes, ""), vocabulary)) {
      clauses.add(edit(edit));
    }
    changes.stream().filter(Shift::isNumeric).forEach(change -> clauses.add(numeric(change)));
    return clauses.isEmpty() ? "change nothing" : series(clauses, "and");
  }

  public String change(Change change) {
    return changes(List.of(change));
  }

  /** {@code confirmed by 90% of 1,200 pairs}. */
  public static String evidence(Evidence evidence) {
    return evidence.pairs() == 0
        ? "fires on no pair of cases"
        : "confirmed by "
            + Numbers.percent(evidence.confidence())
            + " of "
            + Numbers.count(evidence.pairs(), "pair");
  }

  /** {@code a, b and c}. */
  public static String series(List<String> parts, String conjunction) {
    int last = parts.size() - 1;
    return last < 1
        ? String.join("", parts)
        : String.join(", ", parts.subList(0, last)) + " " + conjunction + " " + parts.get(last);
  }

  private String pair(Condition source, Condition target) {
    Attribute attribute = vocabulary.attribute(source.attribute());
    return source.constraint().equals(target.constraint())
        ? bothHave(demand(source))
        : transition(
            attribute,
            values(attribute, source.constraint()),
            values(attribute, target.constraint()));
  }

  private static String values(Attribute attribute, Constraint constraint) {
    if (constraint instanceof Constraint.Unstated) {
      return "unknown";
    }
    if (constraint.equals(Constraint.KNOWN_SYMBOLS)
        || constraint.equals(Constraint.known(attribute))) {
      return "known";
    }
    if (constraint instanceof Constraint.AnyOf any) {
      return series(any.concepts(), "or");
    }
    if (constraint instanceof Constraint.NoneOf none) {
      return (attribute.hasMembers() ? "no " : "other than ") + series(none.concepts(), "or");
    }
    return attribute.show(tidy(attribute, ((Constraint.Within) constraint).range()));
  }

  /** A range that holds one level is shown as that level. */
  public static Range tidy(Attribute attribute, Range range) {
    Range levels = range.intersect(new Range(0, true, attribute.levels().size() - 1, true)).whole();
    return attribute.kind() == Kind.ORDERED && levels.isPoint() ? levels : range;
  }

  private static String edit(Edit edit) {
    String name = edit.attribute().name();
    String added = series(edit.added(), "and");
    String removed = series(edit.removed(), "and");
    if (!edit.isOnSet() && !edit.added().isEmpty()) {
      return "set " + name + " to " + added;
    }
    boolean bare = edit.attribute().isBare();
    if (edit.removed().isEmpty()) {
      return "add " + added + (bare ? "" : " to " + name);
    }
    return edit.added().isEmpty()
        ? "remove " + removed + (bare ? "" : " from " + name)
        : "replace " + removed + " with " + members(edit.attribute(), added);
  }

  private String numeric(Change change) {
    String name = change.attribute();
    if (change instanceof Change.Amount amount) {
      return move(name, amount.amount());
    }
    if (change instanceof Change.PerUnit perUnit) {
      return move(name, perUnit.amount()) + " for each unit that " + perUnit.by() + " rises";
    }
    if (change instanceof Change.Factor factor) {
      return "multiply " + name + " by " + Numbers.exact(factor.factor());
    }
    if (change instanceof Change.Ratio ratio) {
      return "scale "
          + name
          + " in proportion to "
          + ratio.by()
          + (ratio.power() == 1 ? "" : " to the power " + Numbers.exact(ratio.power()));
    }
    Attribute by = vocabulary.attribute(Shift.by(change).get());
    StringJoiner entries = new StringJoiner(", ", " (", ")");
    if (change instanceof Change.BySymbol table) {
      new TreeMap<>(table.entries())
          .forEach((symbol, factor) -> entries.add(symbol + ": " + Numbers.exact(factor)));
    } else {
      ((Change.ByCurve) change)
          .knots()
          .forEach(knot -> entries.add(by.show(knot.at()) + ": " + Numbers.exact(knot.height())));
    }
    Shift.unknownEntry(change)
        .ifPresent(number -> entries.add("unknown: " + Numbers.exact(number)));
    return (Shift.multiplies(change)
            ? "scale " + name + " by the factors for "
            : "shift " + name + " by the amounts for ")
        + (change instanceof Change.BySymbol table && table.eachMember() ? "each in " : "")
        + by.name()
        + entries;
  }

  private static String move(String name, double amount) {
    return (amount < 0 ? "lower " : "raise ") + name + " by " + Numbers.exact(Math.abs(amount));
  }
}
