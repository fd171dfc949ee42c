package org.casewright.runtime.regions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Where a rule fires: a region for each attribute that it tests or reads, in source and target. A
 * slot numbers an attribute and a case: twice the attribute's index, plus one for the target.
 */
public final class Footprint {
  private final Regions logic;
  private final int[] slots;
  private final List<Region> regions;

  private Footprint(Regions logic, SortedMap<Integer, Region> bySlot) {
    this.logic = logic;
    this.slots = bySlot.keySet().stream().mapToInt(Integer::intValue).toArray();
    this.regions = List.copyOf(bySlot.values());
  }

  public static Footprint of(Rule rule, Regions logic) {
    Vocabulary vocabulary = logic.vocabulary();
    Map<Integer, List<Constraint>> constraints = new HashMap<>();
    Set<Integer> exact = new HashSet<>();
    List<Condition> needs = Shift.needs(rule);
    for (Condition condition : Stream.concat(rule.conditions().stream(), needs.stream()).toList()) {
      constraints
          .computeIfAbsent(
              slot(vocabulary, condition.subject(), condition.attribute()),
              slot -> new ArrayList<>())
          .add(condition.constraint());
    }
    for (Condition need : needs) {
      if (need.constraint() instanceof Constraint.Within) {
        exact.add(slot(vocabulary, need.subject(), need.attribute()));
      }
    }
    SortedMap<Integer, Region> bySlot = new TreeMap<>();
    constraints.forEach(
        (slot, all) ->
            bySlot.put(
                slot, logic.of(vocabulary.attributes().get(slot / 2), all, exact.contains(slot))));
    return new Footprint(logic, bySlot);
  }

  public static int slot(Vocabulary vocabulary, Subject subject, String attribute) {
    return 2 * vocabulary.indexOf(vocabulary.attribute(attribute).name())
        + (subject == Subject.TARGET ? 1 : 0);
  }

  public int size() {
    return slots.length;
  }

  /** Ascending with the position. */
  public int slotAt(int position) {
    return slots[position];
  }

  public Region regionAt(int position) {
    return regions.get(position);
  }

  public Subject subjectAt(int position) {
    if (slots[position] % 2 == 1) {
      return Subject.TARGET;
    }
    return regionAt(position).attribute().side() == Side.SOLUTION
        ? Subject.SOLUTION
        : Subject.SOURCE;
  }

  /** Empty where the rule takes any value, even an unknown one. */
  public Optional<Region> region(int slot) {
    int position = Arrays.binarySearch(slots, slot);
    return position < 0 ? Optional.empty() : Optional.of(regions.get(position));
  }

  public Optional<Region> region(Subject subject, String attribute) {
    return region(slot(logic.vocabulary(), subject, attribute));
  }

  /** Whether no source and target meet it. */
  public boolean isEmpty() {
    return regions.stream().anyMatch(Region::isEmpty);
  }

  /** Whether the other rule fires wherever this one does, which must be somewhere. */
  public boolean implies(Footprint general) {
    int mine = 0;
    for (int theirs = 0; theirs < general.slots.length; theirs++) {
      while (mine < slots.length && slots[mine] < general.slots[theirs]) {
        mine++;
      }
      if (mine == slots.length
          || slots[mine] != general.slots[theirs]
          || !logic.implies(regions.get(mine), general.regions.get(theirs))) {
        return false;
      }
    }
    return true;
  }

  /** Whether both rules can fire together, if each can alone. */
  public boolean overlaps(Footprint other) {
    int mine = 0;
    for (int theirs = 0; theirs < other.slots.length; theirs++) {
      while (mine < slots.length && slots[mine] < other.slots[theirs]) {
        mine++;
      }
      if (mine < slots.length
          && slots[mine] == other.slots[theirs]
          && !logic.overlap(regions.get(mine), other.regions.get(theirs))) {
        return false;
      }
    }
    return true;
  }

  /** Where both rules fire. */
  public Footprint meet(Footprint other) {
    SortedMap<Integer, Region> bySlot = new TreeMap<>();
    for (Footprint one : List.of(this, other)) {
      for (int position = 0; position < one.size(); position++) {
        bySlot.merge(one.slots[position], one.regionAt(position), logic::meet);
      }
    }
    return new Footprint(logic, bySlot);
  }

  /** The part that is about these subjects. */
  public Footprint about(Subject... subjects) {
    SortedMap<Integer, Region> bySlot = new TreeMap<>();
    for (int position = 0; position < size(); position++) {
      if (List.of(subjects).contains(subjectAt(position))) {
        bySlot.put(slots[position], regionAt(position));
      }
    }
    return new Footprint(logic, bySlot);
  }

  /** Whether one problem can be both the source and the target. */
  public boolean admitsIdenticalProblems() {
    for (int position = 1; position < size(); position++) {
      if (slots[position] / 2 == slots[position - 1] / 2
          && logic.meet(regionAt(position - 1), regionAt(position)).isEmpty()) {
        return false;
      }
    }
    return !isEmpty();
  }

  /** Values for the subject that meet all that is asked of it. */
  public Description example(Subject subject) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (int position = 0; position < size(); position++) {
      Region region = regionAt(position);
      if (subjectAt(position) == subject) {
        region.example().ifPresent(value -> values.put(region.attribute().name(), value));
      }
    }
    return new Description(values);
  }
}
