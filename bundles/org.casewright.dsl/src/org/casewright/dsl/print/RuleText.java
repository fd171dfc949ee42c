package org.casewright.dsl.print;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Kind;

/** Spells what stands between a rule's braces. */
final class RuleText {
  static final int OVERFLOW = 9;
  private static final String FURTHER = "       ";

  private final FactText facts;

  RuleText(FactText facts) {
    this.facts = facts;
  }

  Lines body(Rule rule, Lines lines) {
    String start = "  when ";
    List<Condition> spoken = new ArrayList<>(rule.conditions());
    rule.changes().stream()
        .filter(Change.Remove.class::isInstance)
        .forEach(remove -> spoken.remove(implied((Change.Remove) remove)));
    for (String condition : new ConditionText(facts).lines(spoken)) {
      lines.line(start + condition);
      start = FURTHER;
    }
    List<Change> changes = rule.changes();
    lines.line(changes.isEmpty() ? "  then" : "  then ", OVERFLOW);
    for (int at = 0; at < changes.size(); at++) {
      if (at > 0) {
        lines.line(FURTHER, OVERFLOW);
      }
      Change change = changes.get(at);
      if (change instanceof Change.Remove remove
          && at + 1 < changes.size()
          && changes.get(at + 1) instanceof Change.Add add
          && add.attribute().equals(remove.attribute())) {
        lines.append(
            "replace "
                + Quoting.name(remove.concept())
                + " with "
                + Quoting.name(add.concept())
                + holder(" in ", add.attribute(), remove.concept(), add.concept()));
        at++;
      } else {
        change(change, lines);
      }
      if (change instanceof Change.Remove remove && !rule.conditions().contains(implied(remove))) {
        lines.append(" if present");
      }
    }
    return remarks(rule, lines).line("}");
  }

  private Condition implied(Change.Remove remove) {
    return Removals.condition(facts.attribute(remove.attribute()), remove.concept());
  }

  static Lines remarks(Rule rule, Lines lines) {
    if (!rule.explanation().isEmpty()) {
      lines.line("  because " + Quoting.quote(rule.explanation()));
    }
    List<String> marks = new ArrayList<>();
    if (rule.priority() != 0) {
      marks.add("priority " + rule.priority());
    }
    rule.evidence()
        .ifPresent(
            evidence ->
                marks.add(
                    "evidence " + evidence.confirmed() + " of " + evidence.pairs() + " pairs"));
    if (rule.learned()) {
      marks.add("learned");
    }
    return marks.isEmpty() ? lines : lines.line("  " + String.join(" ", marks));
  }

  private void change(Change change, Lines lines) {
    String name = Quoting.name(change.attribute());
    if (change instanceof Change.Remove remove) {
      lines.append(
          "remove "
              + Quoting.name(remove.concept())
              + holder(" from ", change.attribute(), remove.concept()));
    } else if (change instanceof Change.Add add) {
      lines.append(
          facts.attribute(change.attribute()).kind() == Kind.SET
              ? "add "
                  + Quoting.name(add.concept())
                  + holder(" to ", change.attribute(), add.concept())
              : "set " + name + " to " + Quoting.name(add.concept()));
    } else if (change instanceof Change.Amount amount) {
      lines.append(shift(name, amount.amount()));
    } else if (change instanceof Change.PerUnit perUnit) {
      lines.append(shift(name, perUnit.amount()) + " per " + Quoting.name(perUnit.by()));
    } else if (change instanceof Change.Factor factor) {
      lines.append("multiply " + name + " by " + Numbers.exact(factor.factor()));
    } else if (change instanceof Change.Ratio ratio) {
      lines.append(
          "scale "
              + name
              + " in proportion to "
              + Quoting.name(ratio.by())
              + (ratio.power() == 1 ? "" : " power " + Numbers.exact(ratio.power())));
    } else if (change instanceof Change.ByEntries listing) {
      lines.append(opening(change, listing.by())).braced(entries(listing));
    }
  }

  private List<String> entries(Change.ByEntries listing) {
    List<String> entries = new ArrayList<>();
    if (listing instanceof Change.BySymbol table) {
      new TreeMap<>(table.entries())
          .forEach(
              (symbol, factor) -> entries.add(Quoting.name(symbol) + ": " + Numbers.exact(factor)));
    } else if (listing instanceof Change.ByCurve curve) {
      ValueText values = facts.values(curve.by());
      curve
          .knots()
          .forEach(
              knot -> entries.add(values.point(knot.at()) + ": " + Numbers.exact(knot.height())));
    }
    listing.unknown().ifPresent(number -> entries.add("(unknown): " + Numbers.exact(number)));
    return entries;
  }

  private static String opening(Change listing, String by) {
    return (Shift.multiplies(listing) ? "scale " : "shift ")
        + Quoting.name(listing.attribute())
        + (listing instanceof Change.BySymbol table && table.eachMember() ? " by each in " : " by ")
        + Quoting.name(by)
        + " ";
  }

  private static String shift(String name, double amount) {
    return (amount < 0 ? "decrease " : "increase ")
        + name
        + " by "
        + Numbers.exact(Math.abs(amount));
  }

  private String holder(String preposition, String attribute, String... concepts) {
    return Arrays.stream(concepts).allMatch(concept -> facts.standsAlone(concept, attribute))
        ? ""
        : preposition + Quoting.name(attribute);
  }
}
