package org.casewright.rules.logic;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;

/**
 * Compares one footprint with many at once. Each distinct region of a slot is compared once, and
 * the answer is a bit set of positions. Answers for one slot are shared, so nobody may change them.
 * No footprint may be empty. Safe for any thread.
 */
public final class FootprintIndex {
  private final Regions logic;
  private final int size;
  private final Map<Integer, SlotIndex> slots = new TreeMap<>();
  private final SlotIndex unused;

  /**
   * The footprints that leave the slot free, those that do not by their region, and past answers.
   */
  private record SlotIndex(
      BitSet free,
      Map<Region, BitSet> holders,
      Map<Region, BitSet> meeting,
      Map<Region, BitSet> accepting) {}

  public FootprintIndex(List<Footprint> footprints, Regions logic) {
    this.logic = logic;
    this.size = footprints.size();
    this.unused = emptySlot();
    for (int position = 0; position < size; position++) {
      Footprint footprint = footprints.get(position);
      for (int i = 0; i < footprint.size(); i++) {
        SlotIndex slot = slots.computeIfAbsent(footprint.slotAt(i), number -> emptySlot());
        slot.free().clear(position);
        slot.holders().computeIfAbsent(footprint.regionAt(i), region -> new BitSet()).set(position);
      }
    }
  }

  /** The slots that some footprint constrains, ascending. */
  public Set<Integer> slots() {
    return slots.keySet();
  }

  /** Those that share a value with the region in this slot. */
  public BitSet meeting(int number, Region region) {
    SlotIndex slot = slots.getOrDefault(number, unused);
    return slot.meeting()
        .computeIfAbsent(region, key -> select(slot, other -> logic.overlap(region, other)));
  }

  /**
   * Those that accept, in this slot, all that the region holds; or any value at all, without one.
   */
  public BitSet accepting(int number, Optional<Region> region) {
    SlotIndex slot = slots.getOrDefault(number, unused);
    return region.isEmpty()
        ? slot.free()
        : slot.accepting()
            .computeIfAbsent(region.get(), key -> select(slot, other -> logic.implies(key, other)));
  }

  /** Those that can fire together with the footprint. */
  public BitSet overlapping(Footprint footprint) {
    BitSet found = BitSets.all(size);
    for (int i = 0; i < footprint.size(); i++) {
      found.and(meeting(footprint.slotAt(i), footprint.regionAt(i)));
    }
    return found;
  }

  /** Those that fire wherever the footprint does. */
  public BitSet enclosing(Footprint footprint) {
    BitSet found = BitSets.all(size);
    for (int number : slots()) {
      found.and(accepting(number, footprint.region(number)));
    }
    return found;
  }

  private SlotIndex emptySlot() {
    return new SlotIndex(
        BitSets.all(size), new HashMap<>(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
  }

  private static BitSet select(SlotIndex slot, Predicate<Region> test) {
    BitSet found = BitSets.copy(slot.free());
    slot.holders()
        .forEach(
            (region, holders) -> {
              if (test.test(region)) {
                found.or(holders);
              }
            });
    return found;
  }
}
