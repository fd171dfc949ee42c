package org.casewright.discovery.mine;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.mining.Keep;
import org.casewright.mining.Miner;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Progress;

/** Round supports from 100% down to one pair, and how many itemsets each gives. */
public final class SupportLadder {
  private static final int HALVINGS = 3;
  private static final int[] STEPS = {70, 50, 30, 20, 15, 10};

  /** So many itemsets, mirrors included, have at least this support. */
  public record Rung(MinSupport support, long itemsets) {}

  private final Transactions transactions;
  private final Keep keep;

  SupportLadder(Transactions transactions, Keep keep) {
    this.transactions = transactions;
    this.keep = keep;
  }

  /** From the top down to the last rung that gives at most so many itemsets. */
  List<Rung> descend(long most, Progress progress) {
    List<Rung> rungs = new ArrayList<>();
    for (MinSupport support : supports()) {
      long count = count(support, most, progress);
      if (count > most) {
        break;
      }
      rungs.add(new Rung(support, count));
    }
    return rungs;
  }

  /** The lowest support that gives at most so many itemsets. */
  Optional<Rung> lowestWithin(long most, Progress progress) {
    List<Rung> rungs = descend(most, progress);
    List<MinSupport> supports = supports();
    if (rungs.isEmpty() || rungs.size() == supports.size()) {
      return rungs.stream().reduce((higher, lower) -> lower);
    }
    // The number can grow a thousandfold from one rung to the next, so look between them too.
    Rung within = rungs.get(rungs.size() - 1);
    BigDecimal tooLow = supports.get(rungs.size()).percent().orElseThrow();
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
        within = new Rung(MinSupport.of(middle), count);
      }
    }
    return Optional.of(within);
  }

  /** The highest support that gives any itemset. */
  Optional<MinSupport> highestWithAny(Progress progress) {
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
