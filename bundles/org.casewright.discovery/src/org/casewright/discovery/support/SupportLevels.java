package org.casewright.discovery.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.mining.Keep;
import org.casewright.mining.Miner;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Progress;

/** Round supports from 100% down to one pair, and how many itemsets each gives. */
public final class SupportLevels {
  private static final int HALVINGS = 3;
  private static final int[] STEPS = {70, 50, 30, 20, 15, 10};

  /** So many itemsets, mirrors included, have at least this support. */
  public record SupportLevel(MinSupport support, long itemsets) {}

  private final Transactions transactions;
  private final Keep keep;

  public SupportLevels(Transactions transactions, Keep keep) {
    this.transactions = transactions;
    this.keep = keep;
  }

  /** From the top down to the last level that gives at most so many itemsets. */
  public List<SupportLevel> descend(long most, Progress progress) {
    List<SupportLevel> levels = new ArrayList<>();
    for (MinSupport support : supports()) {
      long count = count(support, most, progress);
      if (count > most) {
        break;
      }
      levels.add(new SupportLevel(support, count));
    }
    return levels;
  }

  /** The lowest support that gives at most so many itemsets. */
  public Optional<SupportLevel> lowestWithin(long most, Progress progress) {
    List<SupportLevel> levels = descend(most, progress);
    List<MinSupport> supports = supports();
    if (levels.isEmpty() || levels.size() == supports.size()) {
      return levels.stream().reduce((higher, lower) -> lower);
    }
    // The number can grow a thousandfold from one level to the next, so look between them too.
    SupportLevel within = levels.get(levels.size() - 1);
    BigDecimal tooLow = supports.get(levels.size()).percent().orElseThrow();
    for (int halving = 0; halving < HALVINGS; halving++) {
      BigDecimal middle =
          within
              .support()
              .percent()
              .orElseThrow()
              .add(tooLow)
              .divide(BigDecimal.valueOf(2), new MathContext(2));
      long count = count(MinSupport.of(middle), most, progress);
      if (count > most) {
        tooLow = middle;
      } else {
        within = new SupportLevel(MinSupport.of(middle), count);
      }
    }
    return Optional.of(within);
  }

  /** The highest support that gives any itemset. */
  public Optional<MinSupport> highestWithAny(Progress progress) {
    return supports().stream().filter(support -> count(support, 0, progress) > 0).findFirst();
  }

  private long count(MinSupport support, long limit, Progress progress) {
    return new Miner(transactions, support.of(transactions.pairs()), keep)
        .count(limit, progress.silent());
  }

  private List<MinSupport> supports() {
    List<MinSupport> supports = new ArrayList<>(List.of(MinSupport.of(BigDecimal.valueOf(100))));
    long last = supports.get(0).of(transactions.pairs());
    for (int step = 0; last > 1; step++) {
      MinSupport support =
          MinSupport.of(BigDecimal.valueOf(STEPS[step % STEPS.length], step / STEPS.length));
      if (support.of(transactions.pairs()) < last) {
        last = support.of(transactions.pairs());
        supports.add(support);
      }
    }
    return supports;
  }
}
