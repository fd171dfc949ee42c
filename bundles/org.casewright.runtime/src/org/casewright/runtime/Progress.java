package org.casewright.runtime;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * How long work tells where it is, and learns that it should stop. Any thread may call any method.
 * Cancelled work ends with a {@link CancellationException}.
 */
public interface Progress {
  Progress NONE = new Progress() {};

  /** Starts the next stage, of so many steps, or of unknown length if {@code steps} is 0. */
  default void begin(String stage, long steps) {}

  default void advance(long steps) {}

  default boolean isCancelled() {
    return false;
  }

  default void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  /** For work inside a stage: it can be cancelled, but reports no stages of its own. */
  default Progress silent() {
    return cancelledWhen(this::isCancelled);
  }

  /** Reports to nobody, and only stops the work. */
  static Progress cancelledWhen(BooleanSupplier isCancelled) {
    return new Progress() {
      @Override
      public boolean isCancelled() {
        return isCancelled.getAsBoolean();
      }
    };
  }
}
