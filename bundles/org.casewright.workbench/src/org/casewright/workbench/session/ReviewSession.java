package org.casewright.workbench.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.model.Review;
import org.casewright.model.run.Verdict;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.command.CommandStack;

/**
 * The run under review with its undo history. For the UI thread, unless a method says otherwise.
 */
public final class ReviewSession {
  private final Path file;
  private final Journal journal;
  private final BasicCommandStack stack = new BasicCommandStack();
  private final Pipelines pipelines = new Pipelines();
  private final List<Runnable> listeners = new ArrayList<>();
  private Optional<Review> review = Optional.empty();
  private Optional<Ranking> ranking = Optional.empty();
  private BitSet added = new BitSet();
  private List<Verdict> saved = List.of();
  private boolean dirty;
  private boolean frozen;

  public ReviewSession(Path file) {
    this.file = file;
    journal = new Journal(file);
    stack.addCommandStackListener(event -> changed());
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
    if (review.isEmpty()) {
      saved = next.verdicts();
    }
    review = Optional.of(next);
    added = newRows;
    stack.flush();
  }

  /** After any change of run, ranking, verdicts or history. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public CommandStack stack() {
    return stack;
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
      stack.execute(command);
    }
  }

  public boolean isDirty() {
    return dirty;
  }

  public void save() {
    review.ifPresent(
        open -> {
          open.saveVerdicts();
          saved = open.verdicts();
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
    dirty = review.filter(Review::hasUnsavedVerdicts).isPresent();
    if (dirty) {
      journal.record(saved, review.get().verdicts());
    } else if (was) {
      journal.clear();
    }
    listeners.forEach(Runnable::run);
  }

  /**
   * Applies recovered verdicts as one step that can be undone, and tells if they changed anything.
   */
  public boolean restore(List<Verdict> recovered) {
    review.ifPresent(open -> execute(open.replace("Restore verdicts", recovered)));
    if (!dirty) {
      journal.clear();
    }
    return dirty;
  }
}
