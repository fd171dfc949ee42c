package org.casewright.runtime.vocabulary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The named concepts with what is entailed between them. Equivalent concepts are each other's
 * parents. A name that it does not know is a concept unrelated to all others. Safe for any thread.
 */
public final class Taxonomy {
  public static final Taxonomy EMPTY = new Taxonomy(Map.of(), List.of());

  /** In a deep hierarchy, the ancestors of all concepts would not fit in memory. */
  private static final int MOST_REMEMBERED_ANCESTORS = 1 << 20;

  private final Map<String, List<String>> parents = new HashMap<>();
  private final Set<String> concepts;
  private final Map<String, List<String>> children = new HashMap<>();
  private final List<Set<String>> disjointGroups;
  private final Map<String, List<Integer>> groupsOf = new HashMap<>();
  private final Map<String, Set<String>> ancestors = new ConcurrentHashMap<>();
  private final AtomicLong remembered = new AtomicLong();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Subsumption subsumption;

  /** By rank, the concepts that have it, in alphabetical order. */
  private final Map<Integer, List<String>> equivalents = new HashMap<>();

  /** The ranks that lie below two disjoint concepts. */
  private final BitSet unsatisfiable = new BitSet();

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
    this.concepts =
        Collections.unmodifiableSet(new LinkedHashSet<>(new TreeSet<>(this.parents.keySet())));
    concepts.forEach(concept -> numbers.put(concept, numbers.size()));
    this.subsumption =
        new Subsumption(
            concepts().stream()
                .map(concept -> numbered(children(concept).stream()))
                .toArray(int[][]::new),
            numbered(
                concepts().stream()
                    .sorted(Comparator.comparing(concept -> !parents(concept).isEmpty()))));
    concepts()
        .forEach(
            concept ->
                equivalents
                    .computeIfAbsent(rank(concept), rank -> new ArrayList<>(1))
                    .add(concept));
    this.disjointGroups = List.copyOf(disjointGroups);
    for (int group = 0; group < disjointGroups.size(); group++) {
      subsumption.markShared(
          numbered(disjointGroups.get(group).stream().filter(numbers::containsKey)), unsatisfiable);
      for (String concept : disjointGroups.get(group)) {
        groupsOf.computeIfAbsent(concept, name -> new ArrayList<>()).add(group);
      }
    }
  }

  /** In alphabetical order. */
  public Set<String> concepts() {
    return concepts;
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
    Set<String> known = ancestors.getOrDefault(concept, Set.of());
    if (known.isEmpty()) {
      known = Collections.unmodifiableSet(reach(concept, parents, new LinkedHashSet<>()));
      if (remembered.addAndGet(known.size()) > MOST_REMEMBERED_ANCESTORS) {
        ancestors.clear();
        remembered.set(known.size());
      }
      ancestors.put(concept, known);
    }
    return known;
  }

  /** The concepts that entail it and that it entails, itself among them, in alphabetical order. */
  public List<String> equivalents(String concept) {
    return numbers.containsKey(concept)
        ? Collections.unmodifiableList(equivalents.getOrDefault(rank(concept), List.of()))
        : List.of(concept);
  }

  /** The concept itself, then all that entail it, the nearest first. */
  public Set<String> descendants(String concept) {
    return Collections.unmodifiableSet(reach(concept, children, new LinkedHashSet<>()));
  }

  /** All that the names entail, themselves included. */
  public Set<String> closure(Symbols value) {
    Set<String> all = new LinkedHashSet<>();
    for (String name : value.names()) {
      if (all.isEmpty()) {
        all.addAll(ancestors(name));
      } else {
        reach(name, parents, all);
      }
    }
    return all;
  }

  public boolean entails(String specific, String general) {
    int below = numbers.getOrDefault(specific, -1);
    int above = numbers.getOrDefault(general, -1);
    return below < 0 || above < 0 ? specific.equals(general) : subsumption.entails(below, above);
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
    if (disjointGroups.isEmpty() || first.equals(second)) {
      return numbers.containsKey(first) && unsatisfiable.get(rank(first));
    }
    // If one entails the other, only its own contradiction can part them, and none is the rule.
    if (unsatisfiable.isEmpty() && (entails(first, second) || entails(second, first))) {
      return false;
    }
    Map<Integer, List<String>> members = new HashMap<>();
    for (String above : ancestors(first)) {
      for (int group : groupsOf.getOrDefault(above, List.of())) {
        members.computeIfAbsent(group, key -> new ArrayList<>(1)).add(above);
      }
    }
    for (String above : members.isEmpty() ? Set.<String>of() : ancestors(second)) {
      for (int group : groupsOf.getOrDefault(above, List.of())) {
        if (members.getOrDefault(group, List.of()).stream().anyMatch(one -> !one.equals(above))) {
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

  private int rank(String concept) {
    return subsumption.rank(Objects.requireNonNull(numbers.get(concept)));
  }

  private int[] numbered(Stream<String> concepts) {
    return concepts.mapToInt(concept -> Objects.requireNonNull(numbers.get(concept))).toArray();
  }

  /** Adds to those already reached, and goes no further from them. */
  private static Set<String> reach(
      String start, Map<String, List<String>> links, Set<String> reached) {
    Deque<String> open = new ArrayDeque<>(reached.add(start) ? List.of(start) : List.of());
    while (!open.isEmpty()) {
      for (String next : links.getOrDefault(open.remove(), List.of())) {
        if (reached.add(next)) {
          open.add(next);
        }
      }
    }
    return reached;
  }
}
