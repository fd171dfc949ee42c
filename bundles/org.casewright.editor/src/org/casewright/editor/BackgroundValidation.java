package org.casewright.editor;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.dsl.assist.Workspace;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Problem;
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

/**
 * Checks the open files in the background, whenever they or anything that they may read changes.
 */
final class BackgroundValidation {
  static final BackgroundValidation INSTANCE = new BackgroundValidation();
  private static final int PAUSE_MILLISECONDS = 250;

  private final Map<Buffer, Markers> open = new ConcurrentHashMap<>();
  private final Map<Path, List<Problem>> latest = new ConcurrentHashMap<>();
  private final Set<Path> edited = ConcurrentHashMap.newKeySet();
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
    open.put(buffer, file == null ? Markers.in(annotations) : Markers.on(file));
    changed(buffer.file());
  }

  /** Unsaved text is gone with its editor, so its markers are made again from the disk. */
  void closed(Buffer buffer) {
    open.remove(buffer);
    closed.add(buffer.file());
    changed(buffer.file());
  }

  void changed(Path file) {
    edited.add(file);
    job.cancel();
    job.schedule(PAUSE_MILLISECONDS);
  }

  /** The problems last found, if they were found in the buffer's present text. */
  List<Problem> problems(Buffer buffer) {
    return edited.contains(buffer.file())
        ? List.of()
        : latest.getOrDefault(buffer.file(), List.of());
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
                  open.keySet().forEach(buffer -> edited.add(buffer.file()));
                  job.schedule(PAUSE_MILLISECONDS);
                }
                return true;
              });
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  private IStatus run(IProgressMonitor monitor) {
    if (PlatformUI.getWorkbench().isClosing()) {
      return Status.CANCEL_STATUS;
    }
    Progress progress = Language.progress(monitor);
    try {
      for (Path file : List.copyOf(closed)) {
        checkClosed(file, progress);
        closed.remove(file);
      }
      Workspace services = synced();
      Set<Path> due = new LinkedHashSet<>(edited);
      List.copyOf(due).forEach(file -> due.addAll(services.affectedBy(file)));
      edited.addAll(due);
      for (Path file : due) {
        checkOpen(file, progress);
      }
    } catch (CancellationException e) {
      return Status.CANCEL_STATUS;
    }
    return Status.OK_STATUS;
  }

  private void checkOpen(Path file, Progress progress) {
    for (Map.Entry<Buffer, Markers> entry : open.entrySet()) {
      Buffer buffer = entry.getKey();
      if (buffer.file().equals(file)) {
        long stamp = buffer.stamp();
        List<Problem> problems = buffer.synced().problems(file, progress);
        if (stamp != buffer.stamp()) {
          throw new CancellationException();
        }
        latest.put(file, problems);
        edited.remove(file);
        entry.getValue().replace(problems, Language.SERVICES.parsed(file));
      }
    }
    progress.checkCancelled();
    edited.remove(file);
  }

  private void checkClosed(Path file, Progress progress) {
    if (open.keySet().stream().anyMatch(buffer -> buffer.file().equals(file))) {
      return;
    }
    Language.SERVICES.close(file);
    latest.remove(file);
    for (IFile resource :
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
      Language.attempt(
              () ->
                  Map.entry(
                      Language.SERVICES.problems(file, progress), Language.SERVICES.parsed(file)))
          .ifPresent(checked -> Markers.on(resource).replace(checked.getKey(), checked.getValue()));
    }
    progress.checkCancelled();
    Language.SERVICES.close(file);
  }
}
