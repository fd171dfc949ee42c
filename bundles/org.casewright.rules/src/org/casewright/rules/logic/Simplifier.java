package org.casewright.rules.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Drops the conditions of a rule that its others imply. The rule fires and acts as before. */
public final class Simplifier {
  private final Regions logic;
  private final Vocabulary vocabulary;

  public Simplifier(Regions logic) {
    this.logic = logic;
    this.vocabulary = logic.vocabulary();
  }

  /** In the vocabulary's order with the solution last, and each source before its target. */
  public List<Condition> simplify(List<Condition> conditions, List<Change> changes) {
    Set<Condition> kept = new HashSet<>();
    for (Edit edit : Edit.of(Rule.of("", conditions, changes, ""), vocabulary)) {
      kept.addAll(edit.keeping());
    }
    int slots = 2 * vocabulary.attributes().size();
    SortedMap<Integer, List<Condition>> bySlot = new TreeMap<>();
    for (Condition condition : new LinkedHashSet<>(conditions)) {
      int slot = Footprint.slot(vocabulary, condition.subject(), condition.attribute());
      bySlot
          .computeIfAbsent(
              condition.subject() == Subject.SOLUTION ? slots + slot : slot,
              key -> new ArrayList<>())
          .add(condition);
    }
    List<Condition> simple = new ArrayList<>();
    bySlot
        .values()
        .forEach(group -> simple.addAll(group.size() == 1 ? group : simplifyOneValue(group, kept)));
    simple.replaceAll(this::byLevel);
    return simple;
  }

  /** A range that holds one level reads better as that level. */
  private Condition byLevel(Condition condition) {
    return condition.constraint() instanceof Constraint.Within within
        ? new Condition(
            condition.subject(),
            condition.attribute(),
            new Constraint.Within(
                RuleWords.tidy(vocabulary.attribute(condition.attribute()), within.range())))
        : condition;
  }

  private List<Condition> simplifyOneValue(List<Condition> group, Set<Condition> kept) {
    Condition first = group.get(0);
    Attribute attribute = vocabulary.attribute(first.attribute());
    List<Condition> left = withoutInherited(group, kept);
    if (logic.of(attribute, left.stream().map(Condition::constraint).toList(), false).isEmpty()) {
      return group;
    }
    // What a value has tells a reader more than what it lacks, so denials are tried first.
    for (Condition tried :
        left.stream()
            .sorted(Comparator.comparing(one -> !(one.constraint() instanceof Constraint.NoneOf)))
            .toList()) {
      List<Constraint> others =
          left.stream().filter(one -> one != tried).map(Condition::constraint).toList();
      if (!others.isEmpty()
          && !kept.contains(tried)
          && logic.implies(attribute, others, tried.constraint())) {
        left.remove(tried);
      }
    }
    return merged(left).stream()
        .map(constraint -> new Condition(first.subject(), first.attribute(), constraint))
        .toList();
  }

  /** An itemset names every level of a hierarchy, too many to ask the logic about each. */
  private List<Condition> withoutInherited(List<Condition> group, Set<Condition> kept) {
    Taxonomy taxonomy = vocabulary.taxonomy();
    Set<Constraint> stated = new HashSet<>(group.stream().map(Condition::constraint).toList());
    Set<Constraint> inherited = new HashSet<>();
    for (Constraint constraint : stated) {
      if (constraint instanceof Constraint.AnyOf any && any.concepts().size() == 1) {
        String concept = any.concepts().get(0);
        taxonomy.parents(concept).stream()
            .filter(parent -> !taxonomy.entails(parent, concept))
            .forEach(parent -> inherited.add(Constraint.has(parent)));
      } else if (constraint instanceof Constraint.NoneOf none && none.concepts().size() == 1) {
        String concept = none.concepts().get(0);
        if (taxonomy.parents(concept).stream()
            .anyMatch(
                parent ->
                    !taxonomy.entails(parent, concept)
                        && stated.contains(new Constraint.NoneOf(List.of(parent))))) {
          inherited.add(constraint);
        }
      }
    }
    List<Condition> left = new ArrayList<>(group);
    left.removeIf(one -> inherited.contains(one.constraint()) && !kept.contains(one));
    return left;
  }

  private static List<Constraint> merged(List<Condition> conditions) {
    List<Constraint> all = new ArrayList<>();
    List<String> denied = new ArrayList<>();
    List<Range> bounds = new ArrayList<>();
    for (Condition condition : conditions) {
      if (condition.constraint() instanceof Constraint.NoneOf none) {
        denied.addAll(none.concepts());
      } else if (condition.constraint() instanceof Constraint.Within within) {
        bounds.add(within.range());
      } else {
        all.add(condition.constraint());
      }
    }
    bounds.stream()
        .reduce(Range::intersect)
        .ifPresent(range -> all.add(new Constraint.Within(range)));
    if (!denied.isEmpty()) {
      all.add(new Constraint.NoneOf(denied.stream().distinct().toList()));
    }
    return all;
  }
}
