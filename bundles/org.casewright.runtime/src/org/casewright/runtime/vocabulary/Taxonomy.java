package org.casewright.runtime.vocabulary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The named concepts with what is entailed between them. Equivalent concepts are each other's
 * parents. A name that it does not know is a concept unrelated to all others. Safe for any thread.
 */
public final class Taxonomy {
  public static final Taxonomy EMPTY = new Taxonomy(Map.of(), List.of());

  private final SortedMap<String, List<String>> parents = new TreeMap<>();
  private final Map<String, List<String>> children = new HashMap<>();
  private final List<Set<String>> disjointGroups;
  private final Map<String, BitSet> groupsOf = new HashMap<>();
  private final Map<String, Set<String>> ancestors = new ConcurrentHashMap<>();

  /**
   * @param parents each concept's direct parents
   * @param disjointGroups sets of concepts of which no two share an instance
   */
  public Taxonomy(
      Map<String, ? extends Collection<String>> parents, List<Set<String>> disjointGroups) {
    for (String concept : new TreeSet<>(parents.keySet())) {
      List<String> above = List.copyOf(new TreeSet<>(Objects.requireNonNull(parents.get(concept))));
      this.parents.put(concept, above);
      for (String parent : above) {
        this.parents.putIfAbsent(parent, List.of());
        children.computeIfAbsent(parent, name -> new ArrayList<>()).add(concept);
      }
    }
    this.disjointGroups = List.copyOf(disjointGroups);
    for (int group = 0; group < disjointGroups.size(); group++) {
      for (String concept : disjointGroups.get(group)) {
        groupsOf.computeIfAbsent(concept, name -> new BitSet()).set(group);
      }
    }
  }

  /** In alphabetical order. */
  public Set<String> concepts() {
    return Collections.unmodifiableSet(parents.keySet());
  }

  public List<Set<String>> disjointGroups() {
    return disjointGroups;
  }

  public List<String> parents(String concept) {
    return parents.getOrDefault(concept, List.of());
  }

  public List<String> children(String concept) {
    return Collections.unmodifiableList(children.getOrDefault(concept, List.of()));
  }

  /** The concept itself, then all that it entails, the nearest first. */
  public Set<String> ancestors(String concept) {
    if (!parents.containsKey(concept)) {
      return Set.of(concept);
    }
    return ancestors.computeIfAbsent(concept, start -> reach(start, parents));
  }

  /** The concept itself, then all that entail it, the nearest first. */
  public Set<String> descendants(String concept) {
    return reach(concept, children);
  }

  /** All that the names entail, themselves included. */
  public Set<String> closure(Symbols value) {
    Set<String> all = new LinkedHashSet<>();
    for (String name : value.names()) {
      all.addAll(ancestors(name));
    }
    return all;
  }

  public boolean entails(String specific, String general) {
    return specific.equals(general) || ancestors(specific).contains(general);
  }

  public boolean entails(Symbols value, String general) {
    for (String name : value.names()) {
      if (entails(name, general)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the specific value says all that the general one says. */
  public boolean entails(Value specific, Value general) {
    if (specific instanceof Symbols stated && general instanceof Symbols wanted) {
      return wanted.names().stream().allMatch(name -> entails(stated, name));
    }
    return specific instanceof Range inner
        && general instanceof Range outer
        && outer.encloses(inner);
  }

  public boolean areDisjoint(String first, String second) {
    for (String aboveFirst : ancestors(first)) {
      BitSet groups = groupsOf.getOrDefault(aboveFirst, new BitSet());
      for (String aboveSecond : groups.isEmpty() ? Set.<String>of() : ancestors(second)) {
        if (!aboveFirst.equals(aboveSecond)
            && groups.intersects(groupsOf.getOrDefault(aboveSecond, new BitSet()))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether something more specific exists, so that prescribing it leaves a choice open. */
  public boolean isAbstract(String concept) {
    return children(concept).stream().anyMatch(child -> !entails(concept, child));
  }

  private static Set<String> reach(String start, Map<String, List<String>> links) {
    Set<String> reached = new LinkedHashSet<>(List.of(start));
    Deque<String> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      for (String next : links.getOrDefault(open.remove(), List.of())) {
        if (reached.add(next)) {
          open.add(next);
        }
      }
    }
    return Collections.unmodifiableSet(reached);
  }
}
