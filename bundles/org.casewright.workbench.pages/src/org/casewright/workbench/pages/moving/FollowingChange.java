package org.casewright.workbench.pages.moving;

import java.nio.file.Files;
import java.util.List;
import org.casewright.core.FileMoves;
import org.casewright.runtime.Diagnostic;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.TextDialog;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/**
 * Our step in a rename or a move. It must come after the files have moved, and Undo takes the steps
 * backwards. So it stands on both sides of the move, and only the later one does anything.
 */
@NonNullByDefault({})
final class FollowingChange extends Change {
  static final String NAME = "Keep domains, runs and verdicts together";

  private final FileMoves moves;
  private final boolean haveMoved;

  private FollowingChange(FileMoves moves, boolean haveMoved) {
    this.moves = moves;
    this.haveMoved = haveMoved;
  }

  static Change before(FileMoves moves) {
    return new FollowingChange(moves, false);
  }

  static Change after(FileMoves moves) {
    return new FollowingChange(moves, true);
  }

  /** Refuses to put verdicts where others lie. */
  static RefactoringStatus check(FileMoves moves) {
    RefactoringStatus status = new RefactoringStatus();
    MovedFiles.verdictsLeftBehind(moves).values().stream()
        .filter(Files::exists)
        .forEach(
            taken ->
                status.addFatalError(
                    "The verdicts cannot go along, since there is a "
                        + taken.getFileName()
                        + " already. Rename or delete that first."));
    return status;
  }

  @Override
  public String getName() {
    return haveMoved ? NAME : "Check the verdicts' new place";
  }

  @Override
  public void initializeValidationData(IProgressMonitor monitor) {
    // What to change is worked out afresh each time.
  }

  @Override
  public RefactoringStatus isValid(IProgressMonitor monitor) {
    return haveMoved ? new RefactoringStatus() : check(moves);
  }

  @Override
  public Change perform(IProgressMonitor monitor) throws CoreException {
    if (haveMoved) {
      List<Diagnostic> faults = new MovedFiles(moves).follow();
      if (!faults.isEmpty()) {
        Widgets.later(
            () -> TextDialog.show(Widgets.shell(), "Paths Left as They Were", Banner.text(faults)));
      }
    }
    return new FollowingChange(moves.inverse(), !haveMoved);
  }

  @Override
  public Object getModifiedElement() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }
}
