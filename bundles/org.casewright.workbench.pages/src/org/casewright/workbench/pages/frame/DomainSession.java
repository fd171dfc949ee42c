package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.editor.SourceEditor;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.pages.frame.Opening.Sound;

/**
 * The domain of one editor, which follows its text and its files. For the UI thread, except where a
 * method says otherwise.
 */
public final class DomainSession {
  private final DomainFrame frame;
  private final Banner banner;
  private final Runner opener;
  private final DomainReading reading;
  private final TextEditing editing;
  private final KeptWork kept;
  private final KeptRuns runs = new KeptRuns(this);
  private final List<Consumer<Opening>> followers = new ArrayList<>();
  private final List<Consumer<Domain>> waiting = new ArrayList<>();
  private Optional<Opening> latest = Optional.empty();
  private boolean isDue;

  /**
   * @param banner is shared by all pages
   */
  public DomainSession(DomainFrame frame, Banner banner, KeptWork kept) {
    this.frame = frame;
    this.banner = banner;
    this.kept = kept;
    Banner opening = new Banner(banner.getParent());
    opening.moveAbove(banner);
    opener = new Runner(opening);
    opener.onFailure(waiting::clear);
    reading = new DomainReading(frame);
    editing = new TextEditing(frame, reading);
  }

  /** The {@code .cw} file, or else the bare table or ontology. */
  public Path file() {
    return frame.file();
  }

  /** The domain as last opened; empty before that, and while its files have errors. */
  public Optional<Domain> domain() {
    return latest.filter(Sound.class::isInstance).map(one -> ((Sound) one).domain());
  }

  /** The domain as the text now stands. Call it in the background. */
  public Domain open(Progress progress) {
    return reading.open(progress);
  }

  /** Empty for as long as no {@code .cw} file describes the cases. */
  public Optional<SourceEditor> source() {
    return frame.source();
  }

  public KeptWork kept() {
    return kept;
  }

  public KeptRuns runs() {
    return runs;
  }

  /** Brings the page with this title to the front. */
  public void turnTo(String title) {
    frame.turnTo(title);
  }

  /** Brings a page to the front. It may not have been shown the domain yet. */
  public <P extends DomainPage> P turnTo(Class<P> page) {
    return frame.turnTo(page);
  }

  /** Runs an action once the domain is up to date, unless it has errors. */
  public void whenOpened(Consumer<Domain> action) {
    waiting.add(action);
    refresh();
  }

  /**
   * Changes the text as one step that Undo takes back, and leaves it unsaved. A change that would
   * bring an error is refused, and the editor says why. A bare table first gets its {@code .cw}
   * file. Edits are made in the order in which they are asked for.
   *
   * @param activity what the user is told while waiting
   * @param change runs in the background, and gives the whole new text
   * @param then is told whether the change was made
   */
  public void edit(String activity, Function<EditedText, String> change, Consumer<Boolean> then) {
    editing.schedule(
        activity,
        change,
        outcome -> {
          if (banner.isDisposed()) {
            return;
          }
          banner.show(
              outcome instanceof Task.Outcome.Failed<?> failed ? failed.diagnostics() : List.of());
          then.accept(outcome instanceof Task.Outcome.Done);
        });
  }

  /** Whether an {@link #edit} has not reached the text yet. */
  public boolean isEditing() {
    return editing.isBusy();
  }

  /** Waits for each {@link #edit} that was asked for. False if the user would not wait. */
  public boolean awaitEdits() {
    return editing.await();
  }

  /** Whether this is what the text means, with no change under way. */
  public boolean isCurrent(Domain shown) {
    return !isEditing() && !opener.isBusy() && domain().filter(one -> one == shown).isPresent();
  }

  /**
   * As {@link #edit}, for work that is in the background already.
   *
   * @throws InputException if the change is refused
   */
  public void editNow(Function<EditedText, String> change, Progress progress) {
    editing.apply(change, progress);
  }

  /**
   * What the domain would be after a change, which is not made. Call it in the background.
   *
   * @throws InputException if the change would bring an error
   */
  public Domain meaningOf(Function<EditedText, String> change, Progress progress) {
    return editing.meaningOf(change, progress);
  }

  /** Says what has been done, on whichever page is in front. */
  public void tell(String sentence) {
    if (!banner.isDisposed()) {
      banner.show(Severity.NOTE, sentence);
    }
  }

  /** Says what has gone wrong. */
  public void tell(List<Diagnostic> faults) {
    if (!banner.isDisposed()) {
      banner.show(faults);
    }
  }

  /** Looks whether any file has changed. Work under way is not disturbed. */
  public void refresh() {
    if (opener.isBusy()) {
      isDue = true;
    } else {
      reopen();
    }
  }

  /** The text has changed, so that work under way is of no use. */
  public void reopen() {
    isDue = false;
    opener.run("Opening " + file().getFileName(), reading::attempt, this::announce);
  }

  void follow(Consumer<Opening> follower) {
    followers.add(follower);
  }

  Optional<Opening> latest() {
    return latest;
  }

  private void announce(Opening opening) {
    latest = Optional.of(opening);
    List.copyOf(followers).forEach(follower -> follower.accept(opening));
    if (isDue) {
      refresh();
      return;
    }
    List<Consumer<Domain>> due = List.copyOf(waiting);
    waiting.clear();
    domain().ifPresent(domain -> due.forEach(action -> action.accept(domain)));
  }
}
