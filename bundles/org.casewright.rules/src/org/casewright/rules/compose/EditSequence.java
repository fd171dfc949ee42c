package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Two steps on the symbols of one solution attribute, as conditions on the source and one edit. */
final class EditSequence {
  private final Regions logic;
  private final Taxonomy taxonomy;
  private final Attribute attribute;
  private final RuleProfile first;
  private final RuleProfile second;
  private final Edit early;
  private final Edit late;

  EditSequence(Regions logic, Attribute attribute, RuleProfile first, RuleProfile second) {
    this.logic = logic;
    this.taxonomy = logic.vocabulary().taxonomy();
    this.attribute = attribute;
    this.first = first;
    this.second = second;
    Edit none = new Edit(attribute, List.of(), List.of(), List.of());
    this.early = first.edit(attribute.name()).orElse(none);
    this.late = second.edit(attribute.name()).orElse(none);
  }

  void addTo(List<Condition> conditions, List<Change> changes) throws CompositionException {
    if (early.isOnSet()) {
      for (Condition condition : second.conditions(Subject.SOLUTION, attribute.name())) {
        beforeFirstStep(condition.constraint())
            .ifPresent(
                constraint ->
                    conditions.add(new Condition(Subject.SOLUTION, attribute.name(), constraint)));
      }
      changeSet(conditions, changes);
    } else {
      changeSingleValue(conditions, changes);
    }
  }

  private void changeSingleValue(List<Condition> conditions, List<Change> changes)
      throws CompositionException {
    if (early.added().isEmpty() && !early.removed().isEmpty()
        || late.added().isEmpty() && !late.removed().isEmpty()) {
      throw new CompositionException(
          () -> "One of the steps gives " + attribute.name() + " no new value.");
    }
    for (Condition condition : second.conditions(Subject.SOLUTION, attribute.name())) {
      if (early.added().isEmpty()) {
        conditions.add(condition);
      } else if (!new Matcher(logic.vocabulary())
          .holds(attribute, condition.constraint(), early.newValue())) {
        throw unmet(condition.constraint());
      }
    }
    (late.added().isEmpty() ? early : late)
        .added()
        .forEach(concept -> changes.add(new Change.Add(attribute.name(), concept)));
  }

  /** What the source's solution must meet for the constraint to hold after the first step. */
  private Optional<Constraint> beforeFirstStep(Constraint constraint) throws CompositionException {
    List<String> sure = joined(early.added(), early.kept());
    if (constraint instanceof Constraint.NoneOf none) {
      if (sure.stream()
          .anyMatch(concept -> ConceptLists.entailsAny(concept, none.concepts(), taxonomy))) {
        throw unmet(constraint);
      }
      List<String> left =
          none.concepts().stream().filter(concept -> !early.removes(concept, taxonomy)).toList();
      // A set that was unknown stays so unless something is added, and then meets no condition.
      return left.isEmpty() && (!sure.isEmpty() || source().isPresent())
          ? Optional.empty()
          : Optional.of(new Constraint.NoneOf(left.isEmpty() ? none.concepts() : left));
    }
    if (constraint instanceof Constraint.Unstated && sure.isEmpty()) {
      return Optional.of(constraint);
    }
    if (!(constraint instanceof Constraint.AnyOf any)) {
      throw unmet(constraint);
    }
    if (sure.stream()
        .anyMatch(concept -> ConceptLists.entailsAny(concept, any.concepts(), taxonomy))) {
      return Optional.empty();
    }
    List<String> safe =
        any.concepts().stream()
            .flatMap(concept -> early.spared(concept, taxonomy).stream())
            .toList();
    if (safe.isEmpty()) {
      throw unmet(constraint);
    }
    return Optional.of(new Constraint.AnyOf(ConceptLists.mostGeneral(safe, taxonomy)));
  }

  private void changeSet(List<Condition> conditions, List<Change> changes)
      throws CompositionException {
    List<String> sure = joined(late.added(), late.kept());
    List<String> doubtful = new ArrayList<>();
    for (String concept : joined(early.added(), early.kept())) {
      if (!late.removes(concept, taxonomy)) {
        // It may be there only through a more specific decision, which the second step removes.
        (late.endangers(concept, taxonomy) && !sourceLacks(concept) ? doubtful : sure).add(concept);
      }
    }
    List<String> outlasting = outlasting();
    requireEntailed(sure, doubtful);
    requireEntailed(sure, outlasting);
    List<Change> own = new ArrayList<>();
    ConceptLists.mostGeneral(joined(early.removed(), late.removed()), taxonomy).stream()
        .filter(concept -> !sourceLacks(concept))
        // Removing just what comes back would read as a contradiction.
        .filter(concept -> !sure.contains(concept) || taxonomy.isAbstract(concept))
        .forEach(concept -> own.add(new Change.Remove(attribute.name(), concept)));
    List<String> kept =
        Edit.of(Rule.of("", conditions, own, ""), logic.vocabulary()).stream()
            .flatMap(edit -> edit.kept().stream())
            .toList();
    requireEntailed(sure, kept);
    ConceptLists.mostSpecific(sure, taxonomy).stream()
        .filter(concept -> !kept.contains(concept))
        .forEach(concept -> own.add(new Change.Add(attribute.name(), concept)));
    if (!early.added().isEmpty() && sure.isEmpty() && source().isEmpty()) {
      // The steps would make an unknown set empty, and a removal alone leaves it unknown.
      conditions.add(new Condition(Subject.SOLUTION, attribute.name(), Constraint.KNOWN_SYMBOLS));
    }
    changes.addAll(own);
  }

  /** What the first step leaves out because a decision that the second then removes entails it. */
  private List<String> outlasting() {
    List<String> wanted = joined(early.added(), early.kept());
    return early.kept().stream()
        .filter(
            concept ->
                !late.removes(concept, taxonomy)
                    && wanted.stream()
                        .anyMatch(
                            other ->
                                late.removes(other, taxonomy) && taxonomy.entails(other, concept)))
        .toList();
  }

  private void requireEntailed(List<String> sure, List<String> concepts)
      throws CompositionException {
    for (String concept : concepts) {
      if (!ConceptLists.entailAll(sure, List.of(concept), taxonomy)) {
        throw new CompositionException(
            () ->
                "Whether "
                    + concept
                    + " remains after both steps depends on decisions that neither tests.");
      }
    }
  }

  private Optional<Region> source() {
    return first.footprint().region(Subject.SOLUTION, attribute.name());
  }

  private boolean sourceLacks(String concept) {
    return source()
        .filter(region -> logic.implies(attribute, region.constraints(), Constraint.lacks(concept)))
        .isPresent();
  }

  private CompositionException unmet(Constraint constraint) {
    return new CompositionException(
        () ->
            second.name()
                + " needs a solution with "
                + new RuleWords(logic.vocabulary()).demand(attribute, constraint)
                + ", which "
                + first.name()
                + " does not leave.");
  }

  private static List<String> joined(List<String> some, List<String> more) {
    List<String> all = new ArrayList<>(some);
    all.addAll(more);
    return all;
  }
}
