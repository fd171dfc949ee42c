package org.casewright.discovery.find.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Subject;

/** The problems that pass several tests, at most one on each feature. */
public record Conjunction(List<Literal> literals) {
  public static final Conjunction EVERYWHERE = new Conjunction(List.of());

  public Conjunction and(Literal added) {
    List<Literal> all = new ArrayList<>(literals);
    for (int at = 0; at < all.size(); at++) {
      if (all.get(at).feature() == added.feature()) {
        all.set(at, new Literal(added.feature(), all.get(at).mask() & added.mask()));
        return new Conjunction(all);
      }
    }
    all.add(added);
    return new Conjunction(all);
  }

  public Conjunction without(Literal dropped) {
    List<Literal> rest = new ArrayList<>(literals);
    rest.remove(dropped);
    return new Conjunction(rest);
  }

  public int size() {
    return literals.size();
  }

  public boolean holds(int row) {
    for (Literal literal : literals) {
      if (!literal.holds(row)) {
        return false;
      }
    }
    return true;
  }

  /** Where in the list those rows stand that lie in the conjunction. */
  public int[] positionsAmong(int[] rows) {
    int[] positions = new int[rows.length];
    int count = 0;
    for (int at = 0; at < rows.length; at++) {
      if (holds(rows[at])) {
        positions[count++] = at;
      }
    }
    return Arrays.copyOf(positions, count);
  }

  /** Equal for conjunctions with the same tests, in whatever order. */
  public Set<Literal> key() {
    return new HashSet<>(literals);
  }

  /** The conditions that the target lies in the conjunction. */
  public List<Condition> conditions() {
    return literals.stream().map(literal -> literal.on(Subject.TARGET)).toList();
  }

  /** The conditions that a feature goes from one test to another, and the target lies here. */
  public List<Condition> conditions(Literal from, Literal to) {
    List<Condition> conditions = new ArrayList<>(List.of(from.on(Subject.SOURCE)));
    Conjunction target = EVERYWHERE.and(to);
    for (Literal literal : literals) {
      target = target.and(literal);
    }
    conditions.addAll(target.conditions());
    return conditions;
  }

  public boolean isEmpty() {
    return literals.stream().anyMatch(literal -> literal.mask() == 0);
  }
}
