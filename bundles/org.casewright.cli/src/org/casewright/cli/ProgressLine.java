package org.casewright.cli;

import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.casewright.runtime.Progress;

/**
 * Progress on standard error, once a run has proved long: one line that is redrawn on a terminal,
 * and a line now and then in a log.
 */
final class ProgressLine implements Progress {
  private static final long MILLISECOND = 1_000_000;

  private final PrintStream err;
  private final boolean terminal;
  private final AtomicLong done = new AtomicLong();
  private volatile long nextDrawing;
  private String stage = "";
  private long steps;
  private volatile int drawn;

  ProgressLine(PrintStream err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
    postpone(700);
  }

  @Override
  public synchronized void begin(String name, long total) {
    stage = name;
    steps = total;
    done.set(0);
    drawIfDue();
  }

  @Override
  public void advance(long more) {
    done.addAndGet(more);
    if (System.nanoTime() - nextDrawing > 0) {
      drawIfDue();
    }
  }

  /** Makes way for other output, and stays away while more of it follows. */
  void clear() {
    if (terminal) {
      erase();
      postpone(700);
    }
  }

  private synchronized void drawIfDue() {
    if (System.nanoTime() - nextDrawing > 0 && !stage.isEmpty()) {
      postpone(150);
      String line =
          stage
              + (steps > 0
                  ? ": " + Math.min(100, (int) (100.0 * done.get() / steps)) + "%"
                  : "...");
      erase();
      err.print(terminal ? line : line + "\n");
      drawn = terminal ? line.length() : 0;
    }
  }

  private synchronized void erase() {
    if (drawn > 0) {
      err.print("\r" + " ".repeat(drawn) + "\r");
      drawn = 0;
    }
  }

  private void postpone(long millisecondsOnTerminal) {
    nextDrawing = System.nanoTime() + (terminal ? millisecondsOnTerminal : 10_000) * MILLISECOND;
  }
}
