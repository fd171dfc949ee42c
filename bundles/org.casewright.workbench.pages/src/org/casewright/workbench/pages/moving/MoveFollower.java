package org.casewright.workbench.pages.moving;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.FileMoves;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;

/** Takes part in the platform's Move, once for all that is moved together. */
@NonNullByDefault({})
public final class MoveFollower extends MoveParticipant implements ISharableParticipant {
  private FileMoves moves = new FileMoves(Map.of());

  @Override
  protected boolean initialize(Object element) {
    addElement(element, getArguments());
    return true;
  }

  @Override
  public void addElement(Object element, RefactoringArguments arguments) {
    Optional<Path> folder = WorkspaceFiles.pathOf(((MoveArguments) arguments).getDestination());
    Optional<Path> from = WorkspaceFiles.pathOf(element);
    if (folder.isPresent() && from.isPresent() && !((IResource) element).isLinked()) {
      moves = moves.with(from.get(), folder.get().resolve(from.get().getFileName()));
    }
  }

  @Override
  public String getName() {
    return FollowingChange.NAME;
  }

  @Override
  public RefactoringStatus checkConditions(
      IProgressMonitor monitor, CheckConditionsContext context) {
    return FollowingChange.check(moves);
  }

  @Override
  public Change createPreChange(IProgressMonitor monitor) {
    return FollowingChange.before(moves);
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return FollowingChange.after(moves);
  }
}
