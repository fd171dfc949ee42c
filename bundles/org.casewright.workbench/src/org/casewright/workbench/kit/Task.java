package org.casewright.workbench.kit;

import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;

/** Work off the UI thread, which shows in the Progress view and can be cancelled there too. */
public final class Task<T> extends Job {
  /** The job family of all tasks. */
  public static final Object FAMILY = new Object();

  private final Function<Progress, T> work;
  private final Consumer<Outcome<T>> ended;
  private final AtomicLong done = new AtomicLong();
  private volatile Outcome<T> outcome = new Outcome.Cancelled<>();
  private volatile String stage;
  private volatile long steps;

  /** How a task ended. */
  public sealed interface Outcome<T> {
    /** With its result. */
    record Done<T>(T value) implements Outcome<T> {}

    /** With something to tell the user. */
    record Failed<T>(List<Diagnostic> diagnostics) implements Outcome<T> {}

    /** Before its time. */
    record Cancelled<T>() implements Outcome<T> {}
  }

  /**
   * @param ended is called once, on the UI thread
   */
  public Task(String name, Function<Progress, T> work, Consumer<Outcome<T>> ended) {
    super(name);
    this.work = work;
    this.ended = ended;
    this.stage = name;
    setPriority(SHORT);
    addJobChangeListener(
        IJobChangeListener.onDone(event -> Widgets.later(() -> this.ended.accept(outcome))));
  }

  /** For work that belongs to no view: a fault is shown in a dialog. */
  public static <T> void start(String name, Function<Progress, T> work, Consumer<T> then) {
    new Task<>(
            name,
            work,
            outcome -> {
              if (outcome instanceof Outcome.Done<T> done) {
                then.accept(done.value());
              } else if (outcome instanceof Outcome.Failed<T> failed) {
                MessageDialog.openError(Widgets.shell(), name, Banner.text(failed.diagnostics()));
              }
            })
        .schedule();
  }

  public String stage() {
    return stage;
  }

  /** How much of the stage is done, from 0 to 1, if its length is known. */
  public OptionalDouble share() {
    long all = steps;
    return all > 0
        ? OptionalDouble.of(Math.min(1, (double) done.get() / all))
        : OptionalDouble.empty();
  }

  @Override
  public boolean belongsTo(@Nullable Object family) {
    return family == FAMILY;
  }

  @Override
  protected IStatus run(@Nullable IProgressMonitor given) {
    IProgressMonitor monitor = IProgressMonitor.nullSafe(given);
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    try {
      outcome = new Outcome.Done<>(work.apply(new Reporter(monitor)));
    } catch (CancellationException | OperationCanceledException e) {
      return Status.CANCEL_STATUS;
    } catch (InputException e) {
      outcome = new Outcome.Failed<>(e.diagnostics());
    } catch (OutOfMemoryError e) {
      fail(
          "out-of-memory",
          "There is not enough memory for this.",
          "Ask for less, or raise the limit with CASEWRIGHT_OPTS=-Xmx8g.");
    } catch (RuntimeException e) {
      ILog.of(Task.class).error(getName() + " failed", e);
      fail(
          "internal-error",
          "Casewright met a fault of its own: " + e + ".",
          "Please report it, with the file .metadata/.log of your workspace.");
    }
    return Status.OK_STATUS;
  }

  private void fail(String code, String cause, String remedy) {
    outcome = new Outcome.Failed<>(List.of(Diagnostic.error(code, Place.NOWHERE, cause, remedy)));
  }

  /** Only counts steps, since workers report them far more often than a screen can show them. */
  private final class Reporter implements Progress {
    private final IProgressMonitor monitor;

    Reporter(IProgressMonitor monitor) {
      this.monitor = monitor;
    }

    @Override
    public void begin(String next, long length) {
      done.set(0);
      steps = length;
      stage = next;
      monitor.subTask(next);
    }

    @Override
    public void advance(long more) {
      done.addAndGet(more);
    }

    @Override
    public boolean isCancelled() {
      return monitor.isCanceled();
    }
  }
}
