package org.casewright.discovery.mine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.discovery.evidence.ItemsetRanking;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.support.AutoSupport;
import org.casewright.mining.Itemsets;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** What the mining step gives: ranked itemsets, with how they were chosen or why there are none. */
record Mined(ItemsetTable table, List<Diagnostic> notes) {
  // Rows and items that fit in memory, with the copies that ranking makes.
  private static final long MOST_ROWS = Math.min(1_000_000, Runtime.getRuntime().maxMemory() / 400);
  private static final long MOST_ITEMS =
      Math.min(100_000_000, Runtime.getRuntime().maxMemory() / 40);

  /**
   * The matches are asked for as late as can be, so that a flood is reported without waiting for
   * it.
   */
  static Mined of(
      MiningInput input,
      Supplier<NearPairMatches> matches,
      List<Rule> given,
      MiningSettings settings,
      Progress progress) {
    List<Diagnostic> notes = new ArrayList<>();
    Itemsets found;
    Optional<ItemsetTable> rules = Optional.empty();
    if (settings.support().isAuto()) {
      AutoSupport auto = new AutoSupport(matches.get(), given, settings.keep(), progress);
      notes.addAll(auto.notes());
      found = auto.itemsets();
      rules = Optional.of(auto.found()).filter(table -> table.size() > 0);
    } else {
      found = collect(input, settings, progress);
    }
    if (found.size() == 0 && rules.isEmpty()) {
      return new Mined(
          new ItemsetTable(
              input.catalogue(),
              input.transactions().pairs(),
              input.transactions().isSymmetric(),
              found,
              List.of()),
          List.of(Advice.whyNothing(input, settings, progress)));
    }
    notes.add(
        Diagnostic.note(
            "ranking",
            Place.NOWHERE,
            "Confidence and lift are measured on " + matches.get().near().describe() + "."));
    ItemsetTable ranked = ItemsetRanking.rank(found, matches.get(), progress);
    return new Mined(rules.map(first -> first.followedBy(ranked)).orElse(ranked), notes);
  }

  private static Itemsets collect(MiningInput input, MiningSettings settings, Progress progress) {
    Itemsets found = new Itemsets();
    input
        .miner(settings)
        .list(
            batch -> {
              found.addAll(batch);
              if (found.size() > MOST_ROWS || found.volume() > MOST_ITEMS) {
                throw Advice.flood(
                    input, settings, Math.min(found.size() - 1, MOST_ROWS), progress);
              }
            },
            progress);
    return found;
  }
}
