package org.casewright.discovery.itemsets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.properties.Property;
import org.casewright.mining.Items;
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
    for (int item : catalogue.simplified(items)) {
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
