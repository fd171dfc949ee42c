package org.casewright.discovery.mine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.mining.Items;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;

/**
 * Counts or lists every itemset of a pipeline, mirrors apart. At a stated support none is held, so
 * there may be any number, and they come in the order of the search; otherwise they come ranked.
 */
public record ItemsetListing(MiningPipeline pipeline) {

  public RunCounts count(Progress progress) {
    if (isRanked() || !pipeline.settings().itemsets().keepsAll()) {
      return list((items, support, score) -> {}, progress);
    }
    MiningInput input = pipeline.pairs(progress);
    long count = input.miner(pipeline.settings()).count(progress);
    return tally(input, count, count, progress);
  }

  /** A failure of the receiver is thrown as an {@link UncheckedIOException}. */
  public RunCounts list(ItemsetReceiver receiver, Progress progress) {
    if (isRanked()) {
      list(pipeline.review(progress), receiver);
      return RunCounts.of(pipeline.run(progress));
    }
    MiningInput input = pipeline.pairs(progress);
    ItemsetSelection filter = new ItemsetSelection(pipeline.settings().itemsets(), input);
    boolean symmetric = input.transactions().isSymmetric();
    long[] listed = {0};
    long mined =
        input
            .miner(pipeline.settings())
            .list(
                batch -> {
                  for (int index = 0; index < batch.size(); index++) {
                    int[] items = batch.items(index);
                    if (filter.admits(items)) {
                      listed[0] +=
                          send(receiver, items, batch.support(index), Optional.empty(), symmetric);
                    }
                  }
                },
                progress);
    return tally(input, mined, listed[0], progress);
  }

  /** Each row with its score, followed by its mirror. */
  private static void list(GainReview review, ItemsetReceiver receiver) {
    ItemsetTable table = review.table();
    for (int row = 0; row < table.size(); row++) {
      send(
          receiver,
          table.items(row),
          table.support(row),
          Optional.of(
              new RankedRow(
                  table.score(row),
                  ItemsetReport.measuredGain(review, row),
                  ItemsetReport.rule(review, row))),
          table.symmetric());
    }
  }

  private boolean isRanked() {
    return pipeline.settings().support().isAuto() || pipeline.settings().itemsets().needsRanking();
  }

  private static int send(
      ItemsetReceiver receiver,
      int[] items,
      long support,
      Optional<RankedRow> score,
      boolean symmetric) {
    try {
      receiver.accept(items, support, score);
      if (!symmetric || !Items.hasChange(items)) {
        return 1;
      }
      receiver.accept(Items.mirror(items), support, Optional.empty());
      return 2;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private RunCounts tally(MiningInput input, long mined, long listed, Progress progress) {
    List<Diagnostic> notes =
        listed > 0
            ? List.of()
            : List.of(
                mined > 0
                    ? Advice.allFilteredOut(mined)
                    : Advice.whyNothing(input, pipeline.settings(), progress));
    return new RunCounts(
        input.cases().size(),
        input.transactions().pairs(),
        input.catalogue().properties().size(),
        listed,
        notes);
  }
}
