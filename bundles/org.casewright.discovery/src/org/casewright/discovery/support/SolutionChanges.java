package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.discovery.input.MiningInput;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;
import org.casewright.mining.Transactions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** The changes of solution that a default run must represent, each as the items that make it up. */
final class SolutionChanges {
  /** Beyond so many changes between two values, not each can have a row. */
  private static final int MOST_COMBINATIONS = 200;

  private SolutionChanges() {}

  /**
   * Those that any pair may show: from one symbol to another while they are few, then each loss and
   * gain.
   */
  static List<int[]> of(MiningInput input) {
    Transactions transactions = input.transactions();
    int[] changes =
        transactions.items().stream()
            .filter(item -> Items.isChange(item) && transactions.isOfSolution(item))
            .toArray();
    List<int[]> possible = new ArrayList<>();
    for (int loss : changes) {
      for (int gain : changes) {
        Attribute attribute = input.catalogue().property(loss).attribute();
        if (Items.mark(loss) == Mark.LOST
            && Items.mark(gain) == Mark.GAINED
            && gain != Items.mirror(loss)
            && attribute.kind() == Kind.SYMBOL
            && attribute.name().equals(input.catalogue().property(gain).attribute().name())
            && possible.size() <= 2 * MOST_COMBINATIONS) {
          possible.add(new int[] {Math.min(loss, gain), Math.max(loss, gain)});
        }
      }
    }
    if (possible.size() > 2 * MOST_COMBINATIONS) {
      possible.clear();
    }
    Arrays.stream(changes).forEach(change -> possible.add(new int[] {change}));
    return possible;
  }
}
