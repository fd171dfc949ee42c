package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.vocabulary.Side;

/**
 * Which rules can follow each other on the problem side, as bit sets of their positions. In a
 * chain, the first step that mentions an attribute must accept the source, the last must accept the
 * target, and each must end where the next that mentions it can start.
 */
final class ChainLinks {
  private final List<RuleProfile> rules;
  private final FootprintIndex index;

  /** The source slots of the problem attributes that any rule mentions; all else counts these. */
  private final int[] slots;

  private final List<BitSet> mentioning = new ArrayList<>();
  private final List<BitSet> mentions = new ArrayList<>();
  private final Map<Integer, List<BitSet>> followers = new ConcurrentHashMap<>();
  private final Map<Integer, List<BitSet>> leaders = new ConcurrentHashMap<>();
  private final BitSet all;

  ChainLinks(List<RuleProfile> rules, Regions logic) {
    this.rules = rules;
    this.all = BitSets.all(rules.size());
    this.index = new FootprintIndex(rules.stream().map(RuleProfile::footprint).toList(), logic);
    this.slots =
        index.slots().stream()
            .mapToInt(slot -> slot / 2 * 2)
            .distinct()
            .filter(slot -> logic.vocabulary().attributes().get(slot / 2).side() != Side.SOLUTION)
            .toArray();
    rules.forEach(rule -> mentions.add(new BitSet()));
    for (int slot : slots) {
      BitSet holders =
          BitSets.and(
              index.accepting(slot, Optional.empty()), index.accepting(slot + 1, Optional.empty()));
      holders.flip(0, rules.size());
      holders.stream().forEach(position -> mentions.get(position).set(mentioning.size()));
      mentioning.add(holders);
    }
  }

  Ends ends(Footprint goal) {
    return new Ends(goal);
  }

  /** By attribute, the rules that can start where this one ends. */
  private List<BitSet> followers(int position) {
    return followers.computeIfAbsent(position, key -> neighbours(key, 1));
  }

  /** By attribute, the rules that can end where this one starts. */
  private List<BitSet> leaders(int position) {
    return leaders.computeIfAbsent(position, key -> neighbours(key, 0));
  }

  private List<BitSet> neighbours(int position, int ownSide) {
    Footprint own = rules.get(position).footprint();
    return Arrays.stream(slots)
        .mapToObj(
            slot ->
                own.region(slot + ownSide)
                    .map(region -> index.meeting(slot + 1 - ownSide, region))
                    .orElse(all))
        .toList();
  }

  /** The links of chains that lead from one rule's sources to its targets. For one thread. */
  final class Ends {
    private final List<BitSet> takeSource = new ArrayList<>();
    private final List<BitSet> takeTarget = new ArrayList<>();
    private final BitSet firsts = BitSets.copy(all);
    private final BitSet lasts = BitSets.copy(all);
    private final Map<Integer, BitSet> after = new HashMap<>();

    private Ends(Footprint goal) {
      for (int slot : slots) {
        takeSource.add(index.accepting(slot, goal.region(slot)));
        takeTarget.add(index.accepting(slot + 1, goal.region(slot + 1)));
      }
      for (int slot : index.slots()) {
        (slot % 2 == 0 ? firsts : lasts).and(index.accepting(slot, goal.region(slot)));
      }
    }

    /** The rules that accept each source, with its solution. */
    BitSet firsts() {
      return firsts;
    }

    /** The rules that accept each target. */
    BitSet lasts() {
      return lasts;
    }

    /** The rules that can come right after this first step. */
    BitSet after(int first) {
      return after.computeIfAbsent(first, key -> next(key, followers(key), takeSource));
    }

    /** The rules that can come right before this last step. */
    BitSet before(int last) {
      return next(last, leaders(last), takeTarget);
    }

    /** Keeps the steps that mention each attribute which the first leaves short of the target. */
    void keepFinishing(int first, BitSet seconds) {
      for (int attribute = 0; attribute < slots.length; attribute++) {
        if (!takeTarget.get(attribute).get(first)) {
          seconds.and(mentioning.get(attribute));
        }
      }
    }

    /**
     * Keeps the steps that mention each attribute on which the first and the last do not join up.
     */
    void keepBridging(int first, int last, BitSet middles) {
      List<BitSet> following = followers(first);
      for (int attribute = 0; attribute < slots.length && !middles.isEmpty(); attribute++) {
        BitSet starts =
            mentions.get(first).get(attribute)
                ? following.get(attribute)
                : takeSource.get(attribute);
        boolean joins =
            mentions.get(last).get(attribute)
                ? starts.get(last)
                : takeTarget.get(attribute).get(first);
        if (!joins) {
          middles.and(mentioning.get(attribute));
        }
      }
    }

    private BitSet next(int step, List<BitSet> whereMentioned, List<BitSet> elsewhere) {
      BitSet found = BitSets.copy(all);
      for (int attribute = 0; attribute < slots.length; attribute++) {
        found.and((mentions.get(step).get(attribute) ? whereMentioned : elsewhere).get(attribute));
      }
      return found;
    }
  }
}
