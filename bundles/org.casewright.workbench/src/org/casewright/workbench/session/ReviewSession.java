package org.casewright.workbench.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.casewright.model.Review;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.command.CommandStack;

/**
 * The run under review with its undo history. For the UI thread, unless a method says otherwise.
 */
public final class ReviewSession {
  private final Path file;
  private final Journal journal;
  private final Pipelines pipelines = new Pipelines();
  private final List<Runnable> listeners = new ArrayList<>();
  private Optional<Review> review = Optional.empty();
  private Optional<Ranking> ranking = Optional.empty();
  private BitSet added = new BitSet();
  private SortedSet<String> verdictLines = new TreeSet<>();
  private boolean dirty;
  private boolean frozen;

  public ReviewSession(Path file) {
    this.file = file;
    journal = new Journal(file);
  }

  public Path file() {
    return file;
  }

  public Journal journal() {
    return journal;
  }

  /** Those of the run under review, whatever the settings being edited. */
  public Pipelines pipelines() {
    return pipelines;
  }

  public Optional<Review> review() {
    return review;
  }

  /** Empty until the rows of the run under review are rated, or if they cannot be. */
  public Optional<Ranking> ranking() {
    return ranking.filter(
        known -> review.filter(open -> open.run().table() == known.gains().table()).isPresent());
  }

  public void rank(Optional<Ranking> next) {
    ranking = next;
    listeners.forEach(Runnable::run);
  }

  /** Whether the last mining found the row, and the one before did not. */
  public boolean isNew(int row) {
    return added.get(row);
  }

  /** Starts on a run. Commands on the one before can no longer be undone. */
  public void take(Review next, BitSet newRows) {
    review = Optional.of(next);
    added = newRows;
    stack().addCommandStackListener(event -> changed());
    changed();
  }

  /** After any change of run, ranking, verdicts or history. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** That of the review's editing domain; an empty one while there is no run. */
  public CommandStack stack() {
    return review.map(open -> open.domain().getCommandStack()).orElseGet(BasicCommandStack::new);
  }

  /** The verdicts as of the last command. */
  public SortedSet<String> verdictLines() {
    return verdictLines;
  }

  /**
   * While a task carries the verdicts over to a new run or writes rules, nothing may be decided.
   */
  public void freeze(boolean isFrozen) {
    frozen = isFrozen;
    listeners.forEach(Runnable::run);
  }

  public boolean isFrozen() {
    return frozen;
  }

  public void execute(Command command) {
    if (command.canExecute()) {
      stack().execute(command);
    }
  }

  public void undo() {
    if (stack().getUndoCommand() instanceof FileCommand command) {
      command.undoInFile(stack()::undo);
    } else {
      stack().undo();
    }
  }

  public void redo() {
    if (stack().getRedoCommand() instanceof FileCommand command) {
      command.redoInFile(stack()::redo);
    } else {
      stack().redo();
    }
  }

  public boolean isDirty() {
    return dirty;
  }

  public void save() {
    review.ifPresent(
        open -> {
          open.saveVerdicts();
          changed();
        });
  }

  /** The user has saved the verdicts, or given them up. */
  public void close() {
    if (dirty) {
      journal.clear();
    }
  }

  private void changed() {
    boolean was = dirty;
    verdictLines = review.map(Review::verdictLines).orElseGet(TreeSet::new);
    dirty = review.filter(open -> !open.savedLines().equals(verdictLines)).isPresent();
    if (dirty) {
      journal.record(review.get().savedLines(), verdictLines);
    } else if (was) {
      journal.clear();
    }
    listeners.forEach(Runnable::run);
  }

  /**
   * Applies recovered verdicts as one step that can be undone, and tells if they changed anything.
   */
  public boolean restore(SortedSet<String> recovered) {
    review.ifPresent(open -> execute(open.restore(recovered)));
    if (!dirty) {
      journal.clear();
    }
    return dirty;
  }
}
