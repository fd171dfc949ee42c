package org.casewright.runtime.effects;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * All that one rule does to the symbols of one solution attribute. It applies whole or not at all.
 *
 * @param kept the concepts that the rule asks of the solution and that its own removals could lose;
 *     they are added back if they are lost
 */
public record Edit(
    Attribute attribute, List<String> removed, List<String> added, List<String> kept) {

  /** The rule's edits, one for each attribute that it adds to or removes from. */
  public static List<Edit> of(Rule rule, Vocabulary vocabulary) {
    Map<String, List<String>> removed = new TreeMap<>();
    Map<String, List<String>> added = new TreeMap<>();
    Set<String> names = new TreeSet<>();
    for (Change change : rule.changes()) {
      if (change instanceof Change.Remove remove) {
        removed
            .computeIfAbsent(change.attribute(), name -> new ArrayList<>())
            .add(remove.concept());
        names.add(change.attribute());
      } else if (change instanceof Change.Add add) {
        added.computeIfAbsent(change.attribute(), name -> new ArrayList<>()).add(add.concept());
        names.add(change.attribute());
      }
    }
    Taxonomy taxonomy = vocabulary.taxonomy();
    List<Edit> edits = new ArrayList<>();
    for (String name : names) {
      Edit bare =
          new Edit(
              vocabulary.attribute(name),
              ConceptLists.mostGeneral(removed.getOrDefault(name, List.of()), taxonomy),
              ConceptLists.mostSpecific(added.getOrDefault(name, List.of()), taxonomy),
              List.of());
      edits.add(
          new Edit(
              bare.attribute,
              bare.removed,
              bare.added,
              bare.isOnSet() ? bare.endangered(rule, taxonomy) : List.of()));
    }
    return edits;
  }

  /** An edit that does nothing, to be completed by {@link #remove} and {@link #add}. */
  public static Edit of(Attribute attribute) {
    return new Edit(attribute, List.of(), List.of(), List.of());
  }

  /** Deletes what is, or lies below, one of the concepts. */
  public Edit remove(String... concepts) {
    return new Edit(attribute, List.of(concepts), added, kept);
  }

  /** Adds to a set, or replaces a single value. */
  public Edit add(String... concepts) {
    return new Edit(attribute, removed, List.of(concepts), kept);
  }

  /** As a rule states it. What is kept follows from that rule's conditions. */
  public List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (String concept : removed) {
      changes.add(new Change.Remove(attribute.name(), concept));
    }
    for (String concept : added) {
      changes.add(new Change.Add(attribute.name(), concept));
    }
    return changes;
  }

  /** The conditions of its rule that keep a decision. */
  public List<Condition> keeping() {
    return kept.stream()
        .map(concept -> new Condition(Subject.SOLUTION, attribute.name(), Constraint.has(concept)))
        .toList();
  }

  public boolean isOnSet() {
    return attribute.kind() == Kind.SET;
  }

  /** Whether it would delete this decision. */
  public boolean removes(String decision, Taxonomy taxonomy) {
    return ConceptLists.entailsAny(decision, removed, taxonomy);
  }

  public boolean removesAny(List<String> decisions, Taxonomy taxonomy) {
    for (String decision : decisions) {
      if (removes(decision, taxonomy)) {
        return true;
      }
    }
    return false;
  }

  /** Whether some decisions that entail the concept would be deleted, and others not. */
  public boolean endangers(String concept, Taxonomy taxonomy) {
    return !removes(concept, taxonomy)
        && !removed.isEmpty()
        && taxonomy.descendants(concept).stream().anyMatch(below -> removes(below, taxonomy));
  }

  /**
   * The most general concepts below this one, itself included, of which nothing would be deleted.
   */
  public List<String> spared(String concept, Taxonomy taxonomy) {
    if (!removes(concept, taxonomy) && !endangers(concept, taxonomy)) {
      return List.of(concept);
    }
    return ConceptLists.mostGeneral(
        taxonomy.descendants(concept).stream()
            .filter(below -> !removes(below, taxonomy) && !endangers(below, taxonomy))
            .toList(),
        taxonomy);
  }

  /** What holds of the value afterwards, whatever it was. */
  public List<Constraint> ensured(Taxonomy taxonomy) {
    return Stream.concat(
            Stream.concat(added.stream(), kept.stream()).map(Constraint::has),
            removed.stream()
                .filter(concept -> !ConceptLists.entailAll(added, List.of(concept), taxonomy))
                .map(Constraint::lacks))
        .toList();
  }

  /** Whether the two edits cannot both apply. */
  public boolean clashesWith(Edit other, Taxonomy taxonomy) {
    if (!attribute.name().equals(other.attribute.name())) {
      return false;
    }
    if (!isOnSet() && !added.isEmpty() && !other.added.isEmpty()) {
      return !ConceptLists.entailAll(added, other.added, taxonomy)
          || !ConceptLists.entailAll(other.added, added, taxonomy);
    }
    return undoes(other, taxonomy)
        || other.undoes(this, taxonomy)
        || isRivalReplacement(other, taxonomy);
  }

  /** The value after edits of one attribute that do not clash; empty if it is then unknown. */
  public static Optional<Value> apply(List<Edit> edits, Optional<Value> before, Taxonomy taxonomy) {
    Edit first = edits.get(0);
    if (first.isOnSet()) {
      return applyToSet(edits, before, taxonomy);
    }
    for (Edit edit : edits) {
      if (!edit.added.isEmpty()) {
        return Optional.of(edit.newValue());
      }
    }
    return before.filter(value -> edits.stream().noneMatch(edit -> edit.clears(value, taxonomy)));
  }

  /** The value that it gives to an attribute that holds only one. */
  public Value newValue() {
    return attribute.kind() == Kind.ORDERED
        ? Range.point(attribute.rank(added.get(0)))
        : new Symbols(added);
  }

  private boolean clears(Value value, Taxonomy taxonomy) {
    return new Matcher(new Vocabulary(List.of(), taxonomy))
        .holds(attribute, new Constraint.AnyOf(removed), value);
  }

  private static Optional<Value> applyToSet(
      List<Edit> edits, Optional<Value> before, Taxonomy taxonomy) {
    List<String> decisions =
        new ArrayList<>(before.isPresent() ? ((Symbols) before.get()).names() : List.of());
    List<String> wanted = new ArrayList<>();
    for (Edit edit : edits) {
      decisions.removeIf(decision -> edit.removes(decision, taxonomy));
      wanted.addAll(edit.added);
      for (String concept : edit.kept) {
        if (edits.stream().noneMatch(other -> other.removes(concept, taxonomy))) {
          wanted.add(concept);
        }
      }
    }
    Symbols survivors = new Symbols(decisions);
    for (String concept : ConceptLists.mostSpecific(wanted, taxonomy)) {
      if (!taxonomy.entails(survivors, concept)) {
        decisions.add(concept);
      }
    }
    return before.isEmpty() && decisions.isEmpty() ? before : Optional.of(new Symbols(decisions));
  }

  /** A removal that the other makes too does not undo what the other then adds. */
  private boolean undoes(Edit other, Taxonomy taxonomy) {
    return removesAny(other.added, taxonomy)
        && other.added.stream()
            .anyMatch(
                concept ->
                    removes(concept, taxonomy)
                        && !ConceptLists.entailAll(added, List.of(concept), taxonomy));
  }

  /** Both put something in the place of one decision, and neither adds all that the other does. */
  private boolean isRivalReplacement(Edit other, Taxonomy taxonomy) {
    boolean sameDecision =
        other.removesAny(removed, taxonomy) || removesAny(other.removed, taxonomy);
    return sameDecision
        && !ConceptLists.entailAll(added, other.added, taxonomy)
        && !ConceptLists.entailAll(other.added, added, taxonomy);
  }

  private List<String> endangered(Rule rule, Taxonomy taxonomy) {
    List<String> asked = new ArrayList<>();
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == Subject.SOLUTION
          && condition.attribute().equals(attribute.name())
          && condition.constraint() instanceof Constraint.AnyOf any
          && any.concepts().size() == 1) {
        asked.addAll(any.concepts());
      }
    }
    List<String> left = asked.stream().filter(concept -> !removes(concept, taxonomy)).toList();
    return ConceptLists.mostSpecific(left, taxonomy).stream()
        .filter(
            concept ->
                endangers(concept, taxonomy)
                    && !ConceptLists.entailAll(added, List.of(concept), taxonomy))
        .toList();
  }
}
