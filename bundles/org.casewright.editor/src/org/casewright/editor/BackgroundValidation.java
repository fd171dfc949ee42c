package org.casewright.editor;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.dsl.assist.ProblemFixes.OfferedFix;
import org.casewright.dsl.ide.Workspace;
import org.casewright.dsl.print.DomainText;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.xtext.validation.Issue;

/**
 * Checks the open files in the background, whenever they or anything that they may read changes.
 */
final class BackgroundValidation {
  static final BackgroundValidation INSTANCE = new BackgroundValidation();

  private static final int PAUSE_MILLISECONDS = 250;

  /** What the last check of a file found, with all that the UI thread may ask about it. */
  record CheckedText(Optional<Long> stamp, List<Issue> issues, List<OfferedFix> fixes) {
    static final CheckedText NONE = new CheckedText(Optional.empty(), List.of(), List.of());
  }

  /** A split editor shows one buffer twice. */
  private final Multiset<Buffer> editors = ConcurrentHashMultiset.create();

  private final Map<Buffer, Markers> open = new ConcurrentHashMap<>();
  private final Map<Path, CheckedText> latest = new ConcurrentHashMap<>();
  private final Set<Path> closed = ConcurrentHashMap.newKeySet();
  private final Job job = Job.create("Checking rules", this::run);

  private BackgroundValidation() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this::resourcesChanged, IResourceChangeEvent.POST_CHANGE);
  }

  void opened(Buffer buffer, IEditorInput input, IAnnotationModel annotations) {
    IFile file = input.getAdapter(IFile.class);
    if (file != null) {
      Language.SERVICES.addFolder(file.getProject().getLocation().toPath());
    }
    if (editors.add(buffer, 1) == 0) {
      latest.remove(buffer.file());
      open.put(buffer, file == null ? Markers.in(annotations) : Markers.on(file));
    }
    changed();
  }

  /** Unsaved text is gone with its last editor, so its markers are made again from the disk. */
  void closed(Buffer buffer) {
    if (editors.remove(buffer, 1) == 1) {
      open.remove(buffer);
      closed.add(buffer.file());
      changed();
    }
  }

  void changed() {
    job.cancel();
    job.schedule(PAUSE_MILLISECONDS);
  }

  /** What was last found, if that was in the buffer's present text. */
  CheckedText latest(Buffer buffer) {
    CheckedText checked = latest(buffer.file());
    return checked.stamp().equals(Optional.of(buffer.stamp())) ? checked : CheckedText.NONE;
  }

  /** What the file's markers were made from. */
  CheckedText latest(Path file) {
    return latest.getOrDefault(file, CheckedText.NONE);
  }

  /** Tells the services the text of every editor, as work across files needs. */
  Workspace synced() {
    open.keySet().forEach(Buffer::synced);
    return Language.SERVICES;
  }

  private void resourcesChanged(IResourceChangeEvent event) {
    try {
      event
          .getDelta()
          .accept(
              delta -> {
                boolean content =
                    delta.getKind() != IResourceDelta.CHANGED
                        || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
                if (content
                    && delta.getResource() instanceof IFile file
                    && file.getLocation() != null) {
                  Path path = file.getLocation().toPath();
                  if (DomainText.isDomainFile(path) && delta.getKind() == IResourceDelta.CHANGED) {
                    closed.add(path);
                  }
                  job.schedule(PAUSE_MILLISECONDS);
                }
                return true;
              });
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  /** Every open file is checked each time, which is quick for those that nothing has affected. */
  private IStatus run(IProgressMonitor monitor) {
    if (PlatformUI.getWorkbench().isClosing()) {
      return Status.CANCEL_STATUS;
    }
    Progress progress = Language.progress(monitor);
    List<Path> due = List.copyOf(closed);
    closed.removeAll(due);
    try {
      due.stream().filter(file -> !isOpen(file)).forEach(Language.SERVICES::close);
      synced();
      open.forEach(
          (buffer, markers) -> {
            long stamp = buffer.stamp();
            buffer.synced();
            check(buffer.file(), Optional.of(stamp), markers, progress);
          });
      due.stream().filter(file -> !isOpen(file)).forEach(file -> checkClosed(file, progress));
    } catch (CancellationException e) {
      closed.addAll(due);
      return Status.CANCEL_STATUS;
    }
    return Status.OK_STATUS;
  }

  private boolean isOpen(Path file) {
    return open.keySet().stream().anyMatch(buffer -> buffer.file().equals(file));
  }

  private void check(Path file, Optional<Long> stamp, Markers markers, Progress progress) {
    List<Issue> issues = Language.SERVICES.issues(file, progress);
    List<OfferedFix> fixes = Language.SERVICES.fixes(file, progress);
    // An edit meanwhile has cancelled this job.
    progress.checkCancelled();
    latest.put(file, new CheckedText(stamp, issues, fixes));
    markers.replace(issues);
  }

  private void checkClosed(Path file, Progress progress) {
    latest.remove(file);
    try {
      for (IFile resource :
          ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
        check(file, Optional.empty(), Markers.on(resource), progress);
      }
    } catch (InputException e) {
      // It is gone or unreadable, which each file that imports it says.
      latest.remove(file);
    } finally {
      Language.SERVICES.close(file);
    }
  }
}
