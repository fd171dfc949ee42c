package org.casewright.workbench.pages.moving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.casewright.core.ContentHash;
import org.casewright.core.EditLock;
import org.casewright.core.FileMoves;
import org.casewright.core.FilePaths;
import org.casewright.dsl.edit.Relocation;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.model.RunFile;
import org.casewright.model.VerdictFile;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.pages.frame.KeptWork;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.PlatformUI;

/** Brings the workspace's files and editors in line with moves that have just been made. */
final class MovedFiles {
  /** A file that cannot be read says so when it is opened, and should not at each rename. */
  private static final Set<String> UNREADABLE = Set.of("damaged-run", "newer-format", "not-utf-8");

  private final Map<String, String> hashes = new HashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();
  private FileMoves moves;

  MovedFiles(FileMoves moves) {
    this.moves = moves;
  }

  /** The verdict files whose run or domain goes without them, each with its new place. */
  static Map<Path, Path> verdictsLeftBehind(FileMoves moves) {
    Map<Path, Path> left = new HashMap<>();
    moves
        .targets()
        .forEach(
            (from, to) -> {
              Path verdicts = VerdictFile.beside(from);
              if ((isRun(from) || DomainText.isDomainFile(from))
                  && Files.exists(verdicts)
                  && moves.after(verdicts).equals(verdicts)
                  && !FilePaths.isSame(verdicts, VerdictFile.beside(to))) {
                left.put(verdicts, VerdictFile.beside(to));
              }
            });
    return left;
  }

  /** Goes on after a file that cannot be changed, and tells of those. */
  List<Diagnostic> follow() throws CoreException {
    verdictsLeftBehind(moves).forEach((from, to) -> attempt(() -> moveVerdicts(from, to)));
    List<Path> former = workspaceFiles().stream().map(moves.inverse()::after).toList();
    for (Path file : former) {
      if (Sources.holdsCases(file) && !moves.after(file).equals(file)) {
        KeptWork.move(file, moves.after(file));
      }
      if (DomainText.isDomainFile(file)) {
        attempt(() -> followInDomain(file));
      }
    }
    // After the domains, since a run holds their hashes.
    for (Path file : former) {
      if (isRun(file)) {
        attempt(() -> followInRun(file));
      } else if (file.toString().endsWith(".verdicts")) {
        attempt(() -> followInVerdicts(file));
      }
    }
    PlatformUI.getWorkbench().getDisplay().syncExec(this::followInEditors);
    return faults;
  }

  private static boolean isRun(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(RunFile.EXTENSION);
  }

  private static Set<Path> workspaceFiles() throws CoreException {
    Set<Path> files = new TreeSet<>();
    ResourcesPlugin.getWorkspace()
        .getRoot()
        .accept(
            resource -> {
              if (resource instanceof IFile) {
                WorkspaceFiles.pathOf(resource).filter(Files::exists).ifPresent(files::add);
              }
              return true;
            });
    return files;
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      e.diagnostics().stream().filter(one -> !UNREADABLE.contains(one.code())).forEach(faults::add);
    }
  }

  private void moveVerdicts(Path from, Path to) {
    try {
      Files.move(from, to);
    } catch (IOException e) {
      throw InputException.unreadable(from, e);
    }
    moves = moves.with(from, to);
    WorkspaceFiles.refresh(from);
    WorkspaceFiles.refresh(to);
  }

  private void followInDomain(Path former) {
    Path file = moves.after(former);
    Optional<String> before = ContentHash.of(file);
    FileEdits.changeSavedAndUnsaved(
        file, former, text -> Relocation.following(Parsed.of(former, text), moves));
    ContentHash.of(file)
        .filter(after -> !before.equals(Optional.of(after)))
        .ifPresent(after -> before.ifPresent(old -> hashes.put(old, after)));
  }

  private void followInRun(Path former) {
    if (RunFile.follow(former, moves, hashes)) {
      WorkspaceFiles.refresh(moves.after(former));
    }
  }

  private void followInVerdicts(Path former) {
    Path file = moves.after(former);
    EditLock.run(
        file,
        () -> {
          SortedSet<String> before = VerdictFile.readLines(file);
          SortedSet<String> after = VerdictFile.following(before, former, moves);
          if (!after.equals(before)) {
            VerdictFile.writeLines(file, after);
          }
        });
    WorkspaceFiles.refresh(file);
  }

  private void followInEditors() {
    for (IEditorReference reference : Widgets.page().getEditorReferences()) {
      IEditorPart editor = reference.getEditor(false);
      if (editor instanceof MiningEditor mining) {
        mining.follow(moves);
      } else if (editor instanceof DomainEditor domain) {
        domain.follow(moves);
      }
    }
  }
}
