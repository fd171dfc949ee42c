package org.casewright.workbench.kit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Runs a panel's tasks, of which only the latest counts. For the UI thread. */
public final class Runner {
  private static final int QUIET_MILLIS = 200;

  private final Control owner;
  private final Optional<Banner> banner;
  private @Nullable Task<?> current;
  private int started;
  private Runnable onEnd = () -> {};
  private Runnable onFailure = () -> {};

  /** Progress, a Cancel button and faults show in the banner. */
  public Runner(Banner banner) {
    this(banner, Optional.of(banner));
  }

  private Runner(Control owner, Optional<Banner> banner) {
    this.owner = owner;
    this.banner = banner;
    owner.addListener(SWT.Dispose, event -> abandon());
  }

  /** For brief work that nobody needs to hear of, such as sorting or drawing. */
  public static Runner quiet(Control owner) {
    return new Runner(owner, Optional.empty());
  }

  /** Called when the latest task has ended in any way, before its result is handed over. */
  public void onEnd(Runnable action) {
    onEnd = action;
  }

  /** Called when the latest task has met a fault. */
  public void onFailure(Runnable action) {
    onFailure = action;
  }

  /** Cancels the task before. The result arrives on the UI thread, if the panel is still there. */
  public <T> void run(String name, Function<Progress, T> work, Consumer<T> then) {
    abandon();
    int ticket = started;
    Task<T> task =
        new Task<>(
            name,
            work,
            outcome -> {
              if (ticket == started && !owner.isDisposed()) {
                end(outcome, then);
              }
            });
    current = task;
    task.setSystem(banner.isEmpty());
    banner.ifPresent(shown -> watch(task, shown));
    task.schedule();
  }

  public boolean isBusy() {
    return current != null;
  }

  public void cancel() {
    Task<?> task = current;
    if (task != null) {
      task.cancel();
    }
  }

  /** Cancels without a word, and drops whatever the task may still bring. */
  public void abandon() {
    cancel();
    current = null;
    started++;
  }

  private <T> void end(Task.Outcome<T> outcome, Consumer<T> then) {
    current = null;
    banner.ifPresent(Banner::clear);
    onEnd.run();
    if (outcome instanceof Task.Outcome.Done<T> done) {
      then.accept(done.value());
    } else if (outcome instanceof Task.Outcome.Failed<T> failed) {
      banner.ifPresent(shown -> shown.show(failed.diagnostics()));
      onFailure.run();
    } else {
      banner.ifPresent(shown -> shown.show(Severity.NOTE, "Cancelled."));
    }
  }

  private void watch(Task<?> task, Banner shown) {
    owner
        .getDisplay()
        .timerExec(
            QUIET_MILLIS,
            () -> {
              if (current == task && !owner.isDisposed()) {
                String share =
                    task.share().isPresent()
                        ? " " + Math.round(100 * task.share().getAsDouble()) + "%"
                        : "";
                shown.show(Icon.RUN, task.stage() + "…" + share, "Cancel", this::cancel);
                watch(task, shown);
              }
            });
  }
}
