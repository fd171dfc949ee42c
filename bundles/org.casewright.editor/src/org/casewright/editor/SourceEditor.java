package org.casewright.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.dsl.assist.Highlight;
import org.casewright.dsl.assist.Outline;
import org.casewright.dsl.assist.ProblemFixes.OfferedFix;
import org.casewright.dsl.ide.Workspace;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.part.MultiPageEditorSite;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.ide.editor.folding.FoldingRange;
import org.eclipse.xtext.validation.Issue;

/** The text editor for {@code .cw} files, alone or as a page of another editor. */
@NonNullByDefault({})
public final class SourceEditor extends TextEditor {
  public static final String ID = "org.casewright.editor.domain";

  private final Colouring colouring = new Colouring(this::getSourceViewer);
  private final OutlinePage outline = new OutlinePage(this::selectAndReveal);
  private final Job structure =
      Job.createSystem("Reading the outline", (ICoreRunnable) monitor -> readStructure());
  private final IDocumentListener changes =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {
          colouring.shift(event);
        }

        @Override
        public void documentChanged(DocumentEvent event) {
          changed();
        }
      };
  private volatile Buffer buffer;
  private Runnable onChange = () -> {};
  private boolean isRestoringSelection;

  public SourceEditor() {
    setSourceViewerConfiguration(new Configuration(this, colouring));
    setEditorContextMenuId(ID);
  }

  /** Called after each change of the text. */
  public void onChange(Runnable action) {
    onChange = action;
  }

  /** Empty if the editor is closed, or the file is read-only and the user leaves it so. */
  public Optional<IDocument> writableDocument() {
    return Optional.ofNullable(buffer)
        .filter(open -> validateEditorInputState())
        .map(Buffer::document);
  }

  /** The fixes for the problems of the text as it stands. Call it in the background. */
  public List<OfferedFix> fixes(Progress progress) {
    Buffer read = buffer;
    return read == null ? List.of() : read.synced().fixes(read.file(), progress);
  }

  /** Those of the {@link #fixes} that mend errors, each once. Call it in the background. */
  public List<TextChanges> fixesOfErrors(Progress progress) {
    Buffer read = buffer;
    if (read == null) {
      return List.of();
    }
    Set<String> errors =
        read.synced().issues(read.file(), progress).stream()
            .filter(issue -> issue.getSeverity() == Severity.ERROR)
            .map(Issue::getCode)
            .collect(Collectors.toSet());
    return fixes(progress).stream()
        .filter(fix -> errors.contains(fix.code()))
        .map(OfferedFix::changes)
        .distinct()
        .toList();
  }

  /**
   * Makes the changes as one step that Undo takes back.
   *
   * @return false, with nothing changed, if a text is no longer the one that they were made for
   */
  public boolean apply(TextChanges changes) {
    return Navigation.apply(getSite().getPage(), changes);
  }

  @Override
  public void close(boolean save) {
    if (getSite() instanceof MultiPageEditorSite page) {
      IWorkbenchPage holder = page.getPage();
      Language.onUiThread(() -> holder.closeEditor(page.getMultiPageEditor(), save));
    } else {
      super.close(save);
    }
  }

  /** Whoever shows a place in the text also brings its page to the front. */
  @Override
  protected void selectAndReveal(int start, int length, int revealStart, int revealLength) {
    if (!isRestoringSelection && getSite() instanceof MultiPageEditorSite page) {
      page.getMultiPageEditor().setActiveEditor(this);
    }
    super.selectAndReveal(start, length, revealStart, revealLength);
  }

  @Override
  protected void restoreSelection() {
    isRestoringSelection = true;
    try {
      super.restoreSelection();
    } finally {
      isRestoringSelection = false;
    }
  }

  Buffer buffer() {
    return buffer;
  }

  Colouring colouring() {
    return colouring;
  }

  ISourceViewer viewer() {
    return getSourceViewer();
  }

  int caret() {
    return getSourceViewer().getSelectedRange().x;
  }

  void tell(String message) {
    setStatusLineErrorMessage(message);
  }

  @Override
  protected void initializeKeyBindingScopes() {
    setKeyBindingScopes(new String[] {"org.casewright.editor.context"});
  }

  @Override
  protected void doSetInput(IEditorInput input) throws CoreException {
    Path file = fileOf(input);
    release();
    super.doSetInput(input);
    buffer = new Buffer(file, getDocumentProvider().getDocument(input));
    buffer.document().addPrenotifiedDocumentListener(changes);
    BackgroundValidation.INSTANCE.opened(
        buffer, input, getDocumentProvider().getAnnotationModel(input));
    structure.schedule();
  }

  @Override
  protected void performSave(boolean overwrite, IProgressMonitor monitor) {
    try {
      if (AtomicSave.save(buffer.document(), getEditorInput())) {
        editorSaved();
      } else {
        super.performSave(overwrite, monitor);
      }
    } catch (CoreException | InputException e) {
      handleExceptionOnSave(new CoreException(Status.error(e.getMessage())), monitor);
    }
  }

  /** Refuses other bytes than UTF-8, which saving would turn into question marks. */
  private static Path fileOf(IEditorInput input) throws CoreException {
    if (!(input instanceof IURIEditorInput located)) {
      throw new CoreException(Status.error("Only files on disk can be edited as a domain."));
    }
    Path file = Path.of(located.getURI());
    try {
      if (Files.exists(file)) {
        Parsed.readText(file);
      }
    } catch (InputException e) {
      throw new CoreException(Status.error(e.getMessage()));
    }
    return file;
  }

  @Override
  protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
    ISourceViewer viewer =
        new ProjectionViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
    getSourceViewerDecorationSupport(viewer);
    return viewer;
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    ProjectionViewer viewer = (ProjectionViewer) getSourceViewer();
    new ProjectionSupport(viewer, getAnnotationAccess(), getSharedColors()).install();
    viewer.enableProjection();
  }

  @Override
  protected void createActions() {
    super.createActions();
    for (EditorAction action : EditorAction.all(this)) {
      setAction(action.getId(), action);
    }
  }

  @Override
  protected void editorContextMenuAboutToShow(IMenuManager menu) {
    List<List<String>> groups =
        List.of(
            List.of(ITextEditorActionConstants.UNDO),
            List.of(
                ITextEditorActionConstants.CUT,
                ITextEditorActionConstants.COPY,
                ITextEditorActionConstants.PASTE),
            List.of(EditorAction.DEFINITION, EditorAction.REFERENCES, EditorAction.RENAME),
            List.of(
                ITextEditorActionConstants.QUICK_ASSIST,
                EditorAction.FORMAT,
                EditorAction.COMMENT));
    for (List<String> group : groups) {
      menu.add(new Separator());
      group.forEach(action -> addAction(menu, action));
    }
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == ITextHover.class) {
      return type.cast(new Hover(this));
    }
    return type == IContentOutlinePage.class ? type.cast(outline) : super.getAdapter(type);
  }

  @Override
  public void dispose() {
    release();
    super.dispose();
  }

  private void release() {
    if (buffer != null) {
      structure.cancel();
      buffer.document().removePrenotifiedDocumentListener(changes);
      BackgroundValidation.INSTANCE.closed(buffer);
      buffer = null;
    }
  }

  private void changed() {
    structure.cancel();
    structure.schedule(30);
    if (getVerticalRuler() != null) {
      // By itself the margin is painted only when a fold comes or goes, or other lines are in view.
      getVerticalRuler().update();
    }
    BackgroundValidation.INSTANCE.changed();
    onChange.run();
  }

  /** What the text alone tells, and so need not wait for tables and the reasoner. */
  private void readStructure() {
    Buffer read = buffer;
    if (read == null) {
      return;
    }
    long stamp = read.stamp();
    Workspace services = read.synced();
    List<Highlight> highlights = services.highlights(read.file());
    List<Outline> entries = services.outline(read.file());
    Set<FoldingRange> folds = services.folds(read.file());
    Language.onUiThread(
        () -> {
          if (read == buffer
              && stamp == read.stamp()
              && getSourceViewer() instanceof ProjectionViewer viewer) {
            colouring.show(highlights);
            outline.show(entries);
            Folding.show(viewer, folds);
          }
        });
  }
}
