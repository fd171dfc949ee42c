package org.casewright.workbench.pages.frame;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.core.AtomicFile;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.DomainText;
import org.casewright.editor.SourceEditor;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.RelatedFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.PlatformUI;

/** Carries the edits of forms into the editor's document. */
final class TextEditing {
  private static final int POLL_MILLIS = 10;

  private final DomainFrame frame;
  private final DomainReading reading;
  private final Deque<Task<Boolean>> queue = new ConcurrentLinkedDeque<>();

  TextEditing(DomainFrame frame, DomainReading reading) {
    this.frame = frame;
    this.reading = reading;
  }

  /** For the UI thread. The edit starts once those before it have ended. */
  void schedule(
      String activity, Function<EditedText, String> change, Consumer<Task.Outcome<Boolean>> ended) {
    queue.add(
        new Task<>(
            activity,
            progress -> apply(change, progress),
            outcome -> {
              queue.remove();
              queue.stream().findFirst().ifPresent(Task::schedule);
              frame.pendingChanged();
              ended.accept(outcome);
            }));
    if (queue.size() == 1) {
      queue.element().schedule();
    }
    frame.pendingChanged();
  }

  boolean isBusy() {
    return !queue.isEmpty();
  }

  /** For the UI thread, which meanwhile takes no input. False if the user would not wait. */
  boolean await() {
    try {
      if (isBusy()) {
        PlatformUI.getWorkbench()
            .getProgressService()
            .busyCursorWhile(
                monitor -> {
                  monitor.beginTask("Finishing the last change", IProgressMonitor.UNKNOWN);
                  while (isBusy() && !monitor.isCanceled()) {
                    Thread.sleep(POLL_MILLIS);
                  }
                });
      }
      return !isBusy();
    } catch (InvocationTargetException | InterruptedException e) {
      return false;
    }
  }

  /**
   * Call it in the background.
   *
   * @return whether the text has changed
   */
  synchronized boolean apply(Function<EditedText, String> change, Progress progress) {
    Path file = domainFile(progress);
    while (true) {
      String before = Widgets.ask(() -> document().get());
      String after =
          change.apply(new EditedText(reading.open(file, before, progress), file, before));
      if (after.equals(before)) {
        return false;
      }
      unseen(
          file,
          "Nothing was changed, since this would follow: ",
          () -> reading.open(file, after, progress));
      progress.checkCancelled();
      // If the user has typed meanwhile, the change is worked out again.
      if (Widgets.ask(() -> FileEdits.replace(document(), before, after))) {
        return true;
      }
    }
  }

  Domain meaningOf(Function<EditedText, String> change, Progress progress) {
    Domain domain = reading.open(progress);
    Path source = domain.source().file();
    boolean isBare = !DomainText.isDomainFile(source);
    Path file = isBare ? RelatedFiles.freeFile(source, ".cw") : source;
    String text = isBare ? DomainText.header(domain, file) : FileEdits.read(file);
    return unseen(
        file,
        "",
        () -> Domains.open(file, change.apply(new EditedText(domain, file, text)), progress));
  }

  /** Opens a text that nobody has seen, so that the lines of its errors would only mislead. */
  private static Domain unseen(Path file, String preface, Supplier<Domain> open) {
    try {
      return open.get();
    } catch (InputException e) {
      throw new InputException(
          e.diagnostics().stream()
              .filter(Diagnostic::isError)
              .map(
                  fault ->
                      Diagnostic.error(
                          fault.code(),
                          fault.place().file().equals(file.toString())
                              ? Place.NOWHERE
                              : fault.place(),
                          preface + fault.message(),
                          fault.remedy()))
              .toList());
    }
  }

  private Path domainFile(Progress progress) {
    Path file = reading.file();
    if (DomainText.isDomainFile(file)) {
      return file;
    }
    Domain bare = reading.open(progress);
    if (new Opening.Sound(bare).hasOnlyConcepts()) {
      throw new InputException(
          "no-cases",
          Place.of(file),
          "The ontology gives no cases.",
          "Choose File > Import a Table, and name it as the ontology.");
    }
    Path made = RelatedFiles.freeFile(file, ".cw");
    AtomicFile.writeString(made, DomainText.header(bare, made));
    reading.adopt(made);
    return made;
  }

  /** A closed editor has none, and its edits end here. */
  private IDocument document() {
    return frame
        .source()
        .flatMap(SourceEditor::writableDocument)
        .orElseThrow(CancellationException::new);
  }
}
