package org.casewright.discovery.itemsets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.properties.Property;
import org.casewright.mining.Items;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Side;

/** Itemsets in words. The simplified forms say all that the items say, attribute by attribute. */
public record ItemsetWording(Catalogue catalogue) {

  /** As in {@code safety from low to high, same persons = 4}. */
  public String side(int[] items, Side side) {
    List<String> parts = new ArrayList<>();
    for (Transition transition : transitions(items, side)) {
      if (transition.changes()) {
        parts.add(transition.change(false));
      }
    }
    List<String> kept = kept(items, side);
    String both = kept.isEmpty() ? "" : RuleWords.bothHave(String.join(", ", kept));
    return String.join(", ", parts) + (parts.isEmpty() || kept.isEmpty() ? "" : "; ") + both;
  }

  /**
   * A found rule's conditions or its change. A trend reads {@code area rises}, {@code price rises:
   * …}.
   */
  public String side(Rule rule, Side side) {
    RuleWords words = new RuleWords(catalogue.vocabulary());
    Change change = rule.changes().get(0);
    if (side == Side.SOLUTION) {
      return (Shift.by(change).isPresent() ? change.attribute() + " " + course(change) + ": " : "")
          + words.changes(rule.changes());
    }
    List<String> parts = new ArrayList<>();
    Shift.by(change)
        .ifPresent(
            by -> parts.add(by + (change instanceof Change.BySymbol ? " changes" : " rises")));
    parts.addAll(words.conditions(rule.conditions()));
    return String.join("; ", parts);
  }

  private static String course(Change trend) {
    if (trend instanceof Change.ByCurve curve) {
      List<String> turns = new ArrayList<>();
      for (int at = 1; at < curve.knots().size(); at++) {
        double rise = curve.knots().get(at).height() - curve.knots().get(at - 1).height();
        if (rise != 0) {
          turns.add(rise > 0 ? "rises" : "falls");
        }
      }
      return enumerate(turns.stream().distinct().toList());
    }
    if (trend instanceof Change.PerUnit perUnit) {
      return perUnit.amount() > 0 ? "rises" : "falls";
    }
    return trend instanceof Change.Ratio ratio ? ratio.power() > 0 ? "rises" : "falls" : "changes";
  }

  /** The solution's change alone, as in {@code class from unacc to acc}. */
  public String solutionChange(int[] items) {
    int[] changes = catalogue.changes(items, Side.SOLUTION);
    return changes.length == 0 ? "no change of solution" : side(changes, Side.SOLUTION);
  }

  /** As in {@code If safety goes from low to high, then class goes from unacc to acc.} */
  public String sentence(int[] items) {
    return sentence(clauses(items, Side.PROBLEM), clauses(items, Side.SOLUTION));
  }

  /** A sentence with a clause for every item, implied or not. */
  public String fullSentence(int[] items) {
    return sentence(fullClauses(items, Side.PROBLEM), fullClauses(items, Side.SOLUTION));
  }

  private static String sentence(List<String> problem, List<String> solution) {
    if (problem.isEmpty() || solution.isEmpty()) {
      return "In these pairs, " + enumerate(problem.isEmpty() ? solution : problem) + ".";
    }
    return "If " + enumerate(problem) + ", then " + enumerate(solution) + ".";
  }

  private List<String> clauses(int[] items, Side side) {
    List<String> clauses = new ArrayList<>();
    transitions(items, side).stream()
        .filter(Transition::changes)
        .forEach(transition -> clauses.add(transition.change(true)));
    List<String> kept = kept(items, side);
    if (!kept.isEmpty()) {
      clauses.add("both " + side.word() + "s have " + enumerate(kept));
    }
    return clauses;
  }

  private List<String> fullClauses(int[] items, Side side) {
    return Arrays.stream(items)
        .filter(item -> catalogue.property(item).side() == side)
        .mapToObj(
            item -> {
              String label = catalogue.property(item).label();
              return switch (Items.mark(item)) {
                case LOST -> "only " + RuleWords.has(Subject.SOURCE, label);
                case KEPT -> RuleWords.bothHave(label);
                case GAINED -> "only " + RuleWords.has(Subject.TARGET, label);
              };
            })
        .toList();
  }

  /** What source and target share, attribute by attribute. */
  public List<String> kept(int[] items, Side side) {
    return transitions(items, side).stream()
        .flatMap(transition -> transition.sameness().stream())
        .toList();
  }

  private Collection<Transition> transitions(int[] items, Side side) {
    Map<String, Transition> byAttribute = new LinkedHashMap<>();
    for (int item : catalogue.worthTelling(items)) {
      Property property = catalogue.property(item);
      if (property.side() == side) {
        byAttribute
            .computeIfAbsent(
                property.attribute().name(), name -> new Transition(property.attribute()))
            .add(Items.mark(item), property.value());
      }
    }
    return byAttribute.values();
  }

  private static String enumerate(List<String> parts) {
    return RuleWords.series(parts, "and");
  }
}
