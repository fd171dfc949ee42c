package org.casewright.runtime.diagnosis.prepared;

/**
 * All that was learned from one case base. With those cases, it is what a diagnoser needs. It names
 * them by row, and so serves no other cases, nor the same in another order.
 *
 * @param cases how many there were, with those that have no solution
 */
public record PreparedKnowledge(int cases, LearnedModel model, TunedStrategy tuning) {
  /** The serial form, which only the same build can read. */
  public byte[] toBytes() {
    return RecordCodec.encode(this);
  }

  /**
   * @throws IllegalArgumentException if the bytes are damaged
   */
  public static PreparedKnowledge of(byte[] bytes) {
    return RecordCodec.decode(PreparedKnowledge.class, bytes);
  }
}
