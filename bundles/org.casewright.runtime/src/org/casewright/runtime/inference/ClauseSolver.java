package org.casewright.runtime.inference;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Finds what clauses entail, by unit propagation and backjumping. A variable is false unless a
 * clause needs it, so a search touches only the clauses that the facts reach. Safe for any thread.
 */
final class ClauseSolver {
  private static final BitSet NO_CHOICE = new BitSet();

  private final Map<Integer, List<List<Integer>>> byLiteral = new HashMap<>();
  private final List<List<Integer>> unconditional = new ArrayList<>();

  ClauseSolver(List<List<Integer>> clauses) {
    for (List<Integer> clause : clauses) {
      clause.forEach(one -> byLiteral.computeIfAbsent(one, key -> new ArrayList<>()).add(clause));
      if (clause.stream().allMatch(literal -> literal > 0)) {
        unconditional.add(clause);
      }
    }
  }

  /** The wanted variables that hold in every model of the facts; empty if there is no model. */
  Optional<Set<Integer>> entailed(Collection<Integer> facts, Set<Integer> wanted) {
    Assignment given = new Assignment();
    unconditional.forEach(given::examine);
    facts.forEach(fact -> given.assume(fact, NO_CHOICE));
    Optional<Set<Integer>> first = model(given.copy());
    if (first.isEmpty()) {
      return first;
    }
    Set<Integer> entailed = new HashSet<>(first.get());
    entailed.removeIf(literal -> !wanted.contains(literal));
    for (int doubt : List.copyOf(entailed)) {
      if (entailed.contains(doubt) && !given.holds(doubt)) {
        Assignment denied = given.copy();
        denied.assume(-doubt, NO_CHOICE);
        model(denied).ifPresentOrElse(entailed::retainAll, () -> given.assume(doubt, NO_CHOICE));
      }
    }
    return Optional.of(entailed);
  }

  private record Decision(Assignment before, int literal) {}

  private Optional<Set<Integer>> model(Assignment start) {
    List<Decision> decisions = new ArrayList<>();
    Assignment current = start;
    while (true) {
      BitSet causes = new BitSet();
      if (current.conflict.isPresent()) {
        causes.or(current.conflict.get());
        int last = causes.length() - 1;
        if (last < 0) {
          return Optional.empty();
        }
        Decision wrong = decisions.get(last);
        decisions.subList(last, decisions.size()).clear();
        causes.clear(last);
        current = wrong.before();
        current.assume(-wrong.literal(), causes);
      } else {
        OptionalInt choice = current.nextChoice();
        if (choice.isEmpty()) {
          return Optional.of(current.causes.keySet());
        }
        causes.set(decisions.size());
        decisions.add(new Decision(current.copy(), choice.getAsInt()));
        current.assume(choice.getAsInt(), causes);
      }
    }
  }

  private final class Assignment {
    /** For each literal that holds, the decisions that it rests on. */
    final Map<Integer, BitSet> causes = new HashMap<>();

    /** The clauses that leave a choice, and fail if all that is unassigned stays false. */
    final Deque<List<Integer>> open = new ArrayDeque<>();

    final Deque<Integer> unpropagated = new ArrayDeque<>();
    Optional<BitSet> conflict = Optional.empty();

    Assignment copy() {
      propagate();
      Assignment copy = new Assignment();
      copy.causes.putAll(causes);
      copy.open.addAll(open);
      copy.conflict = conflict;
      return copy;
    }

    boolean holds(int literal) {
      return causes.containsKey(literal);
    }

    void assume(int literal, BitSet decisions) {
      if (holds(-literal)) {
        conflict = Optional.of(decisions);
      } else if (!holds(literal)) {
        causes.put(literal, decisions);
        unpropagated.add(literal);
      }
      propagate();
    }

    OptionalInt nextChoice() {
      while (!open.isEmpty()) {
        List<Integer> clause = open.getFirst();
        if (clause.stream().noneMatch(this::holds)) {
          return clause.stream().mapToInt(one -> one).filter(one -> !holds(-one)).findFirst();
        }
        open.removeFirst();
      }
      return OptionalInt.empty();
    }

    void examine(List<Integer> clause) {
      int free = 0;
      int freeLiteral = 0;
      boolean holdsByDefault = false;
      for (int literal : clause) {
        if (holds(literal)) {
          return;
        }
        if (!holds(-literal)) {
          free++;
          freeLiteral = literal;
          holdsByDefault |= literal < 0;
        }
      }
      if (free > 1) {
        if (!holdsByDefault) {
          open.add(clause);
        }
        return;
      }
      BitSet decisions = new BitSet();
      clause.forEach(literal -> decisions.or(causes.getOrDefault(-literal, NO_CHOICE)));
      if (free == 0) {
        conflict = Optional.of(decisions);
      } else {
        causes.put(freeLiteral, decisions);
        unpropagated.add(freeLiteral);
      }
    }

    private void propagate() {
      while (conflict.isEmpty() && !unpropagated.isEmpty()) {
        byLiteral.getOrDefault(-unpropagated.remove(), List.of()).forEach(this::examine);
      }
    }
  }
}
