package org.casewright.rules.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * What a rule really does to the solutions that some footprint admits: its changes, without those
 * that would leave each such solution as it is. Equal outcomes give solutions that entail the same.
 */
public record RuleOutcome(Set<Change> edits, Map<Change, Long> shifts) {

  /** The rule's outcome where the footprint holds, which must lie within the rule's own. */
  public static RuleOutcome of(RuleProfile rule, Footprint where, Regions logic) {
    Set<Change> edits = new HashSet<>();
    for (Edit edit : rule.edits()) {
      Optional<Region> before = where.region(Subject.SOLUTION, edit.attribute().name());
      edits.addAll(
          edit.isOnSet() ? ofSet(edit, before, logic) : ofSingleValue(edit, before, logic));
    }
    return new RuleOutcome(
        edits,
        rule.shifts().stream()
            .filter(change -> !isIdle(change))
            .collect(Collectors.groupingBy(change -> change, Collectors.counting())));
  }

  public boolean isNothing() {
    return edits.isEmpty() && shifts.isEmpty();
  }

  /**
   * Whether it changes something even if the values that it reads are the same in source and
   * target.
   */
  public boolean actsWithoutDifference() {
    return !edits.isEmpty()
        || shifts.keySet().stream().anyMatch(change -> Shift.by(change).isEmpty());
  }

  /** Whether it makes each of the other's changes, and perhaps more. */
  public boolean includes(RuleOutcome other) {
    return edits.containsAll(other.edits) && shifts.entrySet().containsAll(other.shifts.entrySet());
  }

  private static List<Change> ofSingleValue(Edit edit, Optional<Region> before, Regions logic) {
    String name = edit.attribute().name();
    if (edit.added().isEmpty()) {
      return removals(edit.removed(), edit, before, logic);
    }
    Taxonomy taxonomy = logic.vocabulary().taxonomy();
    boolean isThereAlready =
        edit.added().stream()
            .allMatch(
                concept ->
                    !taxonomy.isAbstract(concept)
                        && surely(edit, before, Constraint.has(concept), logic));
    return isThereAlready
        ? List.of()
        : edit.added().stream().<Change>map(concept -> new Change.Add(name, concept)).toList();
  }

  private static List<Change> ofSet(Edit edit, Optional<Region> before, Regions logic) {
    Taxonomy taxonomy = logic.vocabulary().taxonomy();
    List<String> wanted = Stream.concat(edit.added().stream(), edit.kept().stream()).toList();
    // Removing what is entailed again afterwards takes away only what lies beside it.
    List<String> removed =
        edit.removed().stream()
            .flatMap(
                concept ->
                    ConceptLists.entailAll(wanted, List.of(concept), taxonomy)
                        ? besides(wanted, concept, taxonomy).stream()
                        : Stream.of(concept))
            .filter(concept -> !surely(edit, before, Constraint.lacks(concept), logic))
            .toList();
    List<Change> changes = new ArrayList<>(removals(removed, edit, before, logic));
    Edit real = new Edit(edit.attribute(), removed, List.of(), List.of());
    for (String concept : ConceptLists.mostSpecific(wanted, taxonomy)) {
      List<String> safe = real.spared(concept, taxonomy);
      if (safe.isEmpty() || !surely(edit, before, new Constraint.AnyOf(safe), logic)) {
        changes.add(new Change.Add(edit.attribute().name(), concept));
      }
    }
    return changes;
  }

  private static List<String> besides(List<String> wanted, String concept, Taxonomy taxonomy) {
    return ConceptLists.mostGeneral(
        taxonomy.descendants(concept).stream()
            .filter(below -> !ConceptLists.entailAll(wanted, List.of(below), taxonomy))
            .toList(),
        taxonomy);
  }

  private static List<Change> removals(
      List<String> removed, Edit edit, Optional<Region> before, Regions logic) {
    return removed.stream()
        .filter(concept -> before.filter(Region::isUnknown).isEmpty())
        .filter(concept -> !surely(edit, before, Constraint.lacks(concept), logic))
        .<Change>map(concept -> new Change.Remove(edit.attribute().name(), concept))
        .toList();
  }

  private static boolean surely(
      Edit edit, Optional<Region> before, Constraint constraint, Regions logic) {
    return before.isPresent()
        && logic.implies(before.get(), logic.of(edit.attribute(), List.of(constraint), false));
  }

  private static boolean isIdle(Change change) {
    if (Shift.unknownEntry(change).isPresent()) {
      return false;
    }
    if (change instanceof Change.BySymbol table) {
      return table.eachMember()
          ? table.entries().values().stream().allMatch(entry -> entry == Shift.neutral(change))
          : Set.copyOf(table.entries().values()).size() < 2;
    }
    if (change instanceof Change.ByCurve curve) {
      return curve.knots().stream().mapToDouble(Change.Knot::height).distinct().count() < 2;
    }
    return Shift.size(change, 1, 2) == (Shift.multiplies(change) ? 1 : 0);
  }
}
