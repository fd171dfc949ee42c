package org.casewright.workbench.kit;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.casewright.runtime.Place;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.eclipse.ui.texteditor.ITextEditor;

/** Between the engine's paths and the workspace's resources and editors. */
public final class WorkspaceFiles {
  private WorkspaceFiles() {}

  /** The file or folder of a resource, an editor or its input. */
  public static Optional<Path> pathOf(@Nullable Object element) {
    if (element instanceof IEditorPart editor) {
      return pathOf(editor.getEditorInput());
    }
    Optional<IResource> resource = Optional.ofNullable(Adapters.adapt(element, IResource.class));
    if (resource.isPresent()) {
      return resource.map(IResource::getLocation).map(IPath::toPath);
    }
    if (element instanceof IURIEditorInput input && "file".equals(input.getURI().getScheme())) {
      return Optional.of(Path.of(input.getURI()));
    }
    return Optional.empty();
  }

  /** The resource for a path within a project, which need not exist. */
  public static Optional<IFile> find(Path file) {
    return Arrays.stream(
            ResourcesPlugin.getWorkspace()
                .getRoot()
                .findFilesForLocationURI(file.toAbsolutePath().normalize().toUri()))
        .filter(found -> found.getProject().isOpen())
        .findFirst();
  }

  /** Tells the workspace of a file that was just written. Best called in the background. */
  public static void refresh(Path file) {
    Optional<IFile> found = find(file);
    if (found.isPresent()) {
      IResource outermost = found.get();
      while (!outermost.getParent().exists()) {
        outermost = outermost.getParent();
      }
      try {
        outermost.refreshLocal(IResource.DEPTH_INFINITE, null);
      } catch (CoreException e) {
        ILog.of(WorkspaceFiles.class).log(e.getStatus());
      }
    }
  }

  /**
   * Puts a file into the local history before it is replaced. The workspace does so only for its
   * own writes, so it is asked to append nothing. Call it in the background.
   */
  public static void keepInHistory(Path file) {
    Optional<IFile> found = find(file).filter(one -> one.exists() && Files.isWritable(file));
    try {
      if (found.isPresent()) {
        found
            .get()
            .appendContents(
                InputStream.nullInputStream(), IResource.FORCE | IResource.KEEP_HISTORY, null);
      }
    } catch (CoreException e) {
      ILog.of(WorkspaceFiles.class).log(e.getStatus());
    }
  }

  public static IEditorInput inputFor(Path file) {
    return find(file)
        .filter(IFile::exists)
        .<IEditorInput>map(FileEditorInput::new)
        .orElseGet(() -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri())));
  }

  /** Opens a file in its editor, or as text if the workbench has none for it. */
  public static Optional<IEditorPart> open(Path file, boolean activate) {
    IEditorDescriptor editor =
        PlatformUI.getWorkbench()
            .getEditorRegistry()
            .getDefaultEditor(
                file.getFileName().toString(),
                Platform.getContentTypeManager().findContentTypeFor(file.getFileName().toString()));
    return open(
        file,
        editor == null || !editor.isInternal()
            ? "org.eclipse.ui.DefaultTextEditor"
            : editor.getId(),
        activate);
  }

  /** Opens a file in the editor with this id. */
  public static Optional<IEditorPart> open(Path file, String editor, boolean activate) {
    try {
      return Optional.ofNullable(
          Widgets.page()
              .openEditor(
                  inputFor(file),
                  editor,
                  activate,
                  IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID));
    } catch (PartInitException e) {
      MessageDialog.openError(Widgets.shell(), "Open " + file.getFileName(), e.getMessage());
      return Optional.empty();
    }
  }

  /** Also opens the Project Explorer, which an empty workspace does without. */
  public static void showInExplorer(Path file) {
    Widgets.showView(IPageLayout.ID_PROJECT_EXPLORER, false);
    if (Widgets.page().findView(IPageLayout.ID_PROJECT_EXPLORER)
        instanceof ISetSelectionTarget explorer) {
      find(file).ifPresent(found -> explorer.selectReveal(new StructuredSelection(found)));
    }
  }

  /** Opens the place's file at its line. */
  public static void open(Place place) {
    if (!place.file().isEmpty()) {
      open(Path.of(place.file()), true).ifPresent(editor -> reveal(editor, place.line()));
    }
  }

  public static void reveal(IEditorPart editor, int line) {
    ITextEditor text = Adapters.adapt(editor, ITextEditor.class);
    IDocument document =
        text == null ? null : text.getDocumentProvider().getDocument(text.getEditorInput());
    if (text != null && document != null && line > 0) {
      try {
        IRegion region =
            document.getLineInformation(Math.min(line, document.getNumberOfLines()) - 1);
        text.selectAndReveal(region.getOffset(), region.getLength());
      } catch (BadLocationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** Asks for a file's name and place, and before one is replaced. */
  public static Optional<Path> askWhereToSave(Shell parent, String name) {
    FileDialog dialog = new FileDialog(parent, SWT.SAVE);
    dialog.setFileName(name);
    dialog.setOverwrite(true);
    return Optional.ofNullable(dialog.open()).map(Path::of);
  }
}
