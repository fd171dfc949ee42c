package org.casewright.discovery.input;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.mining.Items;
import org.casewright.mining.Miner;
import org.casewright.mining.PairGraph;
import org.casewright.mining.SharedProperties;
import org.casewright.mining.Transactions;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Cases in the form that the miner takes, with what its items stand for. */
public record MiningInput(CaseBase cases, Catalogue catalogue, Transactions transactions) {
  /** A kept pair among 64 takes a word and its place. */
  private static final double BYTES_A_PAIR = 12.0 / 64;

  /** A neighbour as an object in a list, and again by its source. */
  private static final double BYTES_A_NEIGHBOUR = 40;

  public static MiningInput of(PropertyTable table, PropertyFilter filter) {
    Vocabulary vocabulary = table.cases().vocabulary();
    Catalogue all = new Catalogue(table.properties(), vocabulary.taxonomy());
    BitSet only = all.named(filter.only(), vocabulary);
    BitSet without = all.named(filter.without(), vocabulary);
    Set<Side> narrowed = new HashSet<>();
    for (int index = only.nextSetBit(0); index >= 0; index = only.nextSetBit(index + 1)) {
      narrowed.add(all.properties().get(index).side());
    }
    List<Property> properties = new ArrayList<>();
    List<BitSet> holders = new ArrayList<>();
    BitSet solution = new BitSet();
    for (int index = 0; index < all.properties().size(); index++) {
      Property property = all.properties().get(index);
      if (!without.get(index) && (only.get(index) || !narrowed.contains(property.side()))) {
        solution.set(properties.size(), property.side() == Side.SOLUTION);
        properties.add(property);
        holders.add(BitSet.valueOf(table.extent(index)));
      }
    }
    return new MiningInput(
        table.cases(),
        new Catalogue(
            properties,
            vocabulary.taxonomy(),
            IntStream.range(0, holders.size())
                .filter(property -> holders.get(property).cardinality() == table.cases().size())
                .boxed()
                .collect(Collectors.toSet())),
        Transactions.of(table.cases().size(), holders, solution));
  }

  public MiningInput filter(PairFilter filter, Progress progress) {
    BitSet withoutChanges = catalogue.named(filter.withoutChanges(), cases.vocabulary());
    BitSet withoutKept = catalogue.named(filter.withoutKept(), cases.vocabulary());
    BitSet items = new BitSet();
    for (int item = 0; item < catalogue.items(); item++) {
      items.set(
          item, !(Items.isChange(item) ? withoutChanges : withoutKept).get(Items.property(item)));
    }
    Transactions kept = transactions.withItems(items);
    PairChoice choice = filter.choice();
    if (choice.kind() != PairChoice.PairKind.ALL) {
      kept =
          kept.over(
              choice.kind() == PairChoice.PairKind.SHARING
                  ? sharing(choice.k(), progress)
                  : nearest(choice.k(), progress));
    }
    return new MiningInput(cases, catalogue, kept);
  }

  public NearPairs nearPairs(Progress progress) {
    return NearPairs.of(
        compared(),
        transactions.solution().stream().mapToObj(transactions.holders()::get).toList(),
        progress);
  }

  private CaseBase compared() {
    return NearPairs.compared(cases, catalogue.properties());
  }

  /** At the support that the settings state. */
  public Miner miner(MiningSettings settings) {
    return new Miner(transactions, settings.support().of(transactions.pairs()), settings.keep());
  }

  private PairGraph sharing(int least, Progress progress) {
    requireRoom(
        transactions.pairs() * BYTES_A_PAIR,
        "Choosing among " + Numbers.count(transactions.pairs(), "pair") + " by shared properties",
        "Mine all pairs or the nearest ones, or filter the cases.");
    return SharedProperties.atLeast(
        Math.min(least, catalogue.properties().size() + 1), transactions, progress);
  }

  private PairGraph nearest(int k, Progress progress) {
    long kept = (long) cases.size() * Math.min(k, cases.size());
    requireRoom(
        kept * BYTES_A_NEIGHBOUR,
        "Keeping " + Numbers.count(kept, "nearest pair"),
        "Ask for fewer neighbours, mine all pairs, or filter the cases.");
    progress.begin("Finding neighbours", cases.size());
    List<List<Neighbour>> sources =
        new Neighbours(compared())
            .nearestToEach(IntStream.range(0, cases.size()).toArray(), k, progress);
    List<IntStream.Builder> targets =
        Stream.generate(IntStream::builder).limit(cases.size()).toList();
    for (int target = 0; target < cases.size(); target++) {
      for (Neighbour source : sources.get(target)) {
        targets.get(source.row()).add(target);
      }
    }
    return new PairGraph(
        cases.size(),
        source -> targets.get(source).build().collect(BitSet::new, BitSet::set, BitSet::or),
        false);
  }

  private static void requireRoom(double bytes, String work, String remedy) {
    if (bytes > Runtime.getRuntime().maxMemory() / 3.0) {
      throw new InputException(
          "too-many-pairs", Place.NOWHERE, work + " would not fit in memory.", remedy);
    }
  }
}
