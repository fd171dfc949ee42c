package org.casewright.editor;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.dsl.ide.Workspace;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** The one set of editing services that all editors share, and the jobs that call them. */
final class Language {
  static final Workspace SERVICES = new Workspace();

  private Language() {}

  static Progress progress(IProgressMonitor monitor) {
    return Progress.cancelledWhen(monitor::isCanceled);
  }

  /** For services that only inform: a file that cannot be read has its marker already. */
  static <T> Optional<T> attempt(Supplier<T> service) {
    try {
      return Optional.of(service.get());
    } catch (InputException | CancellationException e) {
      return Optional.empty();
    }
  }

  /** Works in the background, then hands the result, or the reason for none, to the UI thread. */
  static <T> void inBackground(
      String name, Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
    Job.create(
            name,
            monitor -> {
              try {
                T result = work.apply(progress(monitor));
                onUiThread(() -> then.accept(result));
              } catch (InputException e) {
                onUiThread(() -> refused.accept(e.diagnostics().get(0).text()));
              } catch (CancellationException e) {
                return Status.CANCEL_STATUS;
              }
              return Status.OK_STATUS;
            })
        .schedule();
  }

  static void onUiThread(Runnable work) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(work);
    }
  }
}
