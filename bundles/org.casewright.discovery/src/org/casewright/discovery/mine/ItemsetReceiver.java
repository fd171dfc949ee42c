package org.casewright.discovery.mine;

import java.io.IOException;
import java.util.Optional;

/** Takes the itemsets of a run one by one. */
@FunctionalInterface
public interface ItemsetReceiver {
  /**
   * @param support the number of pairs that hold all the {@link Items}
   * @param score empty unless the run is ranked
   */
  void accept(int[] items, long support, Optional<RankedRow> row) throws IOException;
}
