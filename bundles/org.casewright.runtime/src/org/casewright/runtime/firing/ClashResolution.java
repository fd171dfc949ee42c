package org.casewright.runtime.firing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntFunction;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * The rules that edit one solution attribute, and which of them prevail when they fire together.
 */
final class ClashResolution {
  private static final byte NOT_ASKED = 0;
  private static final byte PEACE = 1;

  /** Plus the ground's ordinal, for the rule that loses or ties. */
  private static final byte YIELDS = 2;

  private final Attribute attribute;
  private final Taxonomy taxonomy;
  private final List<Rule> rules;
  private final IntFunction<Footprint> footprints;
  private final int[] members;
  private final List<Edit> edits;
  // Filled as pairs are met. Threads that race write the same byte.
  private final byte[][] verdicts;

  ClashResolution(
      Attribute attribute,
      Taxonomy taxonomy,
      List<Rule> rules,
      IntFunction<Footprint> footprints,
      SortedMap<Integer, Edit> editsByRule) {
    this.attribute = attribute;
    this.taxonomy = taxonomy;
    this.rules = rules;
    this.footprints = footprints;
    this.members = editsByRule.keySet().stream().mapToInt(Integer::intValue).toArray();
    this.edits = List.copyOf(editsByRule.values());
    this.verdicts = new byte[members.length][0];
  }

  Attribute attribute() {
    return attribute;
  }

  int rule(int member) {
    return members[member];
  }

  Edit edit(int member) {
    return edits.get(member);
  }

  /** The members that fired. */
  int[] entrants(BitSet fired) {
    int[] entrants = new int[Math.min(members.length, fired.cardinality())];
    int count = 0;
    for (int rule = fired.nextSetBit(0); rule >= 0; rule = fired.nextSetBit(rule + 1)) {
      int member = Arrays.binarySearch(members, rule);
      if (member >= 0) {
        entrants[count++] = member;
      }
    }
    return count == entrants.length ? entrants : Arrays.copyOf(entrants, count);
  }

  /**
   * The entrants whose edits apply. One round for each ground drops those that yield on it to
   * another entrant of that round; the last round drops both sides of what is undecided.
   */
  int[] winners(int[] entrants, Optional<Set<Clash>> report) {
    int[] left = entrants;
    for (int ground = 0; ground <= Clash.Ground.UNDECIDED.ordinal() && left.length > 1; ground++) {
      int[] next = new int[left.length];
      int count = 0;
      for (int member : left) {
        if (survives(member, left, YIELDS + ground, report)) {
          next[count++] = member;
        }
      }
      left = count == next.length ? next : Arrays.copyOf(next, count);
    }
    return left;
  }

  /** Every pair that would clash if it fired together. */
  List<Clash> clashes() {
    List<Clash> all = new ArrayList<>();
    for (int one = 0; one < members.length; one++) {
      for (int other = one + 1; other < members.length; other++) {
        if (edit(one).clashesWith(edit(other), taxonomy)
            && footprints.apply(members[one]).overlaps(footprints.apply(members[other]))) {
          all.add(clash(one, other));
        }
      }
    }
    return all;
  }

  private boolean survives(int member, int[] rivals, int fatal, Optional<Set<Clash>> report) {
    byte[] row = verdicts[member];
    if (row.length == 0) {
      row = new byte[members.length];
      verdicts[member] = row;
    }
    boolean survives = true;
    for (int rival : rivals) {
      if (row[rival] == NOT_ASKED) {
        row[rival] = verdict(member, rival);
      }
      if (row[rival] == fatal) {
        if (report.isEmpty()) {
          return false;
        }
        report.get().add(clash(Math.min(member, rival), Math.max(member, rival)));
        survives = false;
      }
    }
    return survives;
  }

  private byte verdict(int member, int rival) {
    if (member == rival || !edit(member).clashesWith(edit(rival), taxonomy)) {
      return PEACE;
    }
    Clash clash = clash(member, rival);
    return clash.stands() || clash.first() != rules.get(members[member])
        ? (byte) (YIELDS + clash.ground().ordinal())
        : PEACE;
  }

  private Clash clash(int one, int other) {
    return Clash.between(
        attribute.name(),
        rules.get(members[one]),
        footprints.apply(members[one]),
        rules.get(members[other]),
        footprints.apply(members[other]));
  }
}
