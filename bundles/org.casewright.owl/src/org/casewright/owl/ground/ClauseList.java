package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;

/** The clauses so far. A literal is the number of a variable, negative where it is denied. */
public final class ClauseList {
  /** The literal that always holds. No clause keeps it. */
  public static final int TRUE = Integer.MAX_VALUE;

  private static final int MOST_CLAUSES = 2_000_000;

  private final Set<List<Integer>> clauses = new LinkedHashSet<>();
  private final Progress progress;
  private int variables;

  ClauseList(Progress progress) {
    this.progress = progress;
  }

  public List<List<Integer>> all() {
    return List.copyOf(clauses);
  }

  public int fresh() {
    progress.checkCancelled();
    return ++variables;
  }

  /** One of the literals holds. */
  public void add(int... literals) {
    add(IntStream.of(literals).boxed().toList());
  }

  void add(Collection<Integer> literals) {
    Set<Integer> clause = new TreeSet<>(literals);
    clause.remove(-TRUE);
    if (!clause.contains(TRUE) && clause.stream().noneMatch(one -> clause.contains(-one))) {
      clauses.add(List.copyOf(clause));
    }
    if (clauses.size() > MOST_CLAUSES) {
      throw new Uncompilable(
          "It needs more than " + Numbers.grouped(MOST_CLAUSES) + " clauses.",
          "Import only the part of the ontology that the domain uses, or ignore attributes that"
              + " no rule needs.");
    }
  }

  /** A literal that holds where both do. */
  public int both(int first, int second) {
    if (first == TRUE || second == TRUE) {
      return first == TRUE ? second : first;
    }
    int both = fresh();
    add(-first, -second, both);
    return both;
  }

  /** With a chain of helpers, since a clause for each pair would grow with the square. */
  void atMostOne(Collection<Integer> literals) {
    int earlier = -TRUE;
    for (int literal : literals) {
      int soFar = fresh();
      add(-earlier, -literal);
      add(-earlier, soFar);
      add(-literal, soFar);
      earlier = soFar;
    }
  }

  /** The fixed literals, with each choice of so many of the others. */
  void addEach(List<Integer> fixed, List<Integer> others, int count) {
    if (count <= 0) {
      add(fixed);
      return;
    }
    for (int at = 0; at <= others.size() - count; at++) {
      List<Integer> longer = new ArrayList<>(fixed);
      longer.add(others.get(at));
      addEach(longer, others.subList(at + 1, others.size()), count - 1);
    }
  }
}
