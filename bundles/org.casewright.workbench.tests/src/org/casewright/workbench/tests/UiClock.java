package org.casewright.workbench.tests;

import java.lang.management.ManagementFactory;
import java.util.function.BooleanSupplier;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.widgets.Display;

/** Times actions, and the longest that each of them holds the UI thread. */
final class UiClock implements AutoCloseable {
  private long longestHold;
  private long longestWork;
  private boolean measuring = true;

  UiClock() {
    System.gc();
    beat(0, 0);
  }

  /** From a calm window until all the work that the action starts has ended. */
  void time(String title, Runnable action) {
    time(
        title,
        () -> {
          action.run();
          Ui.settle();
        },
        () -> true);
  }

  /** From a calm window. */
  void time(String title, Runnable action, BooleanSupplier done) {
    Ui.settle();
    report(title, action, done);
  }

  void report(String title, Runnable action, BooleanSupplier done) {
    longestHold = 0;
    longestWork = 0;
    long start = System.nanoTime();
    action.run();
    Ui.await(title, done);
    Widgets.shell().update();
    long millis = (System.nanoTime() - start) / 1_000_000;
    Ui.settle();
    System.out.printf(
        "%-34s %,6d ms, UI thread held for at most %,d ms (%,d ms on the processor)%n",
        title + ":", millis, longestHold / 1_000_000, longestWork / 1_000_000);
  }

  @Override
  public void close() {
    measuring = false;
  }

  /** A timer takes its turn like a key press, so a gap between two beats is a wait for the user. */
  private void beat(long lastBeat, long lastProcessorTime) {
    long now = System.nanoTime();
    long processorTime = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    if (lastBeat > 0) {
      longestHold = Math.max(longestHold, now - lastBeat);
      longestWork = Math.max(longestWork, processorTime - lastProcessorTime);
    }
    if (measuring) {
      Display.getCurrent().timerExec(1, () -> beat(now, processorTime));
    }
  }
}
