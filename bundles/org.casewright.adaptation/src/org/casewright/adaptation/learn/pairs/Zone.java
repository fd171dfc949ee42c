package org.casewright.adaptation.learn.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.rules.Condition;
import org.casewright.rules.Subject;

/** The problems that pass several tests, at most one on each feature. */
public record Zone(List<Literal> literals) {
  public static final Zone EVERYWHERE = new Zone(List.of());

  public Zone and(Literal added) {
    List<Literal> all = new ArrayList<>(literals);
    for (int at = 0; at < all.size(); at++) {
      if (all.get(at).feature() == added.feature()) {
        all.set(at, new Literal(added.feature(), all.get(at).mask() & added.mask()));
        return new Zone(all);
      }
    }
    all.add(added);
    return new Zone(all);
  }

  public Zone without(Literal dropped) {
    List<Literal> rest = new ArrayList<>(literals);
    rest.remove(dropped);
    return new Zone(rest);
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

  /** Where in the list those rows stand that lie in the zone. */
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

  /** Equal for zones with the same tests, in whatever order. */
  public Set<Literal> key() {
    return new HashSet<>(literals);
  }

  /** The conditions that the target lies in the zone. */
  public List<Condition> conditions() {
    return literals.stream().map(literal -> literal.on(Subject.TARGET)).toList();
  }

  /** The conditions that a feature goes from one test to another, and the target lies here. */
  public List<Condition> conditions(Literal from, Literal to) {
    List<Condition> conditions = new ArrayList<>(List.of(from.on(Subject.SOURCE)));
    Zone target = EVERYWHERE.and(to);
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
