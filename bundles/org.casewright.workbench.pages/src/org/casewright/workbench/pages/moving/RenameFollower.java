package org.casewright.workbench.pages.moving;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.FileMoves;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Takes part in the platform's Rename. */
@NonNullByDefault({})
public final class RenameFollower extends RenameParticipant {
  private FileMoves moves;

  @Override
  protected boolean initialize(Object element) {
    IResource resource = (IResource) element;
    Optional<Path> from = WorkspaceFiles.pathOf(resource);
    // A project outside the workspace changes only the name by which it is shown.
    if (from.isEmpty()
        || resource.isLinked()
        || resource instanceof IProject
            && !Projects.workspaceFolder().equals(from.get().getParent())) {
      return false;
    }
    moves =
        new FileMoves(Map.of(from.get(), from.get().resolveSibling(getArguments().getNewName())));
    return true;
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
