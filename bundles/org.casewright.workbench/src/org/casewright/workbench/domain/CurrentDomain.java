package org.casewright.workbench.domain;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.CaseSource;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;

/**
 * The cases of the editor or the file that the user chose last. Listeners hear when these are
 * others, and whenever files may have changed. For the UI thread.
 */
public final class CurrentDomain {
  private static final List<Runnable> LISTENERS = new ArrayList<>();
  private static Optional<CaseSource> source = Optional.empty();

  private CurrentDomain() {}

  public static Optional<CaseSource> source() {
    return source;
  }

  public static void choose(CaseSource next) {
    if (!source.equals(Optional.of(next))) {
      source = Optional.of(next);
      announce();
    }
  }

  /** Listens for as long as the control lives. {@link DomainCache} tells what is really new. */
  public static void follow(Control owner, Runnable listener) {
    LISTENERS.add(listener);
    owner.addListener(SWT.Dispose, event -> LISTENERS.remove(listener));
  }

  /** Starts to follow a window's editors and selections, and the workspace's files. */
  public static void track(IWorkbenchWindow window) {
    window
        .getSelectionService()
        .addPostSelectionListener(
            (part, selection) -> {
              if (!(part instanceof IEditorPart)
                  && selection instanceof IStructuredSelection chosen) {
                Sources.of(chosen.getFirstElement()).ifPresent(CurrentDomain::choose);
              }
            });
    window.getPartService().addPartListener(new EditorFollower());
    Sources.of(window.getActivePage().getActiveEditor()).ifPresent(CurrentDomain::choose);
    Shell shell = window.getShell();
    shell.addListener(SWT.Activate, event -> announce());
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> {
              if (changesFiles(event.getDelta())) {
                Widgets.later(CurrentDomain::announce);
              }
            },
            IResourceChangeEvent.POST_CHANGE);
  }

  private static boolean changesFiles(IResourceDelta delta) {
    return delta.getKind() != IResourceDelta.CHANGED
        || (delta.getFlags() & IResourceDelta.CONTENT) != 0
        || Arrays.stream(delta.getAffectedChildren()).anyMatch(CurrentDomain::changesFiles);
  }

  private static void announce() {
    source = source.filter(chosen -> Files.exists(chosen.file()));
    List.copyOf(LISTENERS).forEach(Runnable::run);
  }

  @NonNullByDefault({})
  private static final class EditorFollower implements IPartListener2 {
    @Override
    public void partActivated(IWorkbenchPartReference part) {
      if (part instanceof IEditorReference) {
        Sources.of(part.getPart(false)).ifPresent(CurrentDomain::choose);
      }
    }
  }
}
