package org.casewright.workbench.pages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.core.FileMoves;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.DomainText;
import org.casewright.editor.SourceEditor;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.PendingInput;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.pages.attributes.AttributesPage;
import org.casewright.workbench.pages.cases.CasesPage;
import org.casewright.workbench.pages.concepts.ConceptsPage;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.casewright.workbench.pages.evaluate.EvaluatePage;
import org.casewright.workbench.pages.frame.DomainFrame;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.KeptWork;
import org.casewright.workbench.pages.overview.OverviewPage;
import org.casewright.workbench.pages.partitions.PartitionsPage;
import org.casewright.workbench.pages.rules.RulesPage;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.IShowEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.forms.editor.FormEditor;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/**
 * The one editor of a domain: forms, and the text that they edit. A bare table or ontology has no
 * Source page until a {@code .cw} file describes it.
 */
@NonNullByDefault({})
public final class DomainEditor extends FormEditor
    implements DomainFrame, IShowEditorInput, IPersistableEditor {
  public static final String ID = "org.casewright.pages.domain";

  private static final String SOURCE = "Source";
  private static final String FRONT = "front";

  private final List<DomainPage> forms = new ArrayList<>();
  private Optional<SourceEditor> source = Optional.empty();
  private Path file;
  private KeptWork kept;
  private DomainSession session;
  private PendingInput typing;

  /** Opens a {@code .cw} file, a table or an ontology, or brings its editor to the front. */
  public static Optional<DomainEditor> open(Path file) {
    return WorkspaceFiles.open(file, ID, true)
        .filter(DomainEditor.class::isInstance)
        .map(DomainEditor.class::cast);
  }

  public DomainSession session() {
    return session;
  }

  @Override
  public Path file() {
    return file;
  }

  @Override
  public Optional<SourceEditor> source() {
    return source;
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    super.init(site, input);
    file =
        WorkspaceFiles.pathOf(input)
            .orElseThrow(() -> new PartInitException("Only a file on disk opens as a domain."));
    kept = new KeptWork(file);
    setPartName(input.getName());
  }

  @Override
  protected Composite createPageContainer(Composite parent) {
    parent.setLayout(new FillLayout());
    Composite column = Widgets.column(super.createPageContainer(parent));
    Composite folder = Widgets.fill(new Composite(column, SWT.NONE));
    // Below the pages, a message that comes and goes moves nothing under the pointer.
    session = new DomainSession(this, new Banner(column), kept);
    typing = new PendingInput(column, this::pendingChanged);
    CurrentDomain.follow(column, this::filesChanged);
    return folder;
  }

  @Override
  protected void addPages() {
    CTabFolder folder = (CTabFolder) getContainer();
    folder.setTabPosition(SWT.TOP);
    HeaderTools.addTo(folder, getSite());
    forms.add(new OverviewPage(session));
    forms.add(new AttributesPage(session));
    forms.add(new CasesPage(session));
    forms.add(new ConceptsPage(session));
    forms.add(new PartitionsPage(session));
    forms.add(new RulesPage(session));
    forms.add(new ConsultPage(session));
    forms.add(new EvaluatePage(session));
    try {
      for (DomainPage form : forms) {
        form.initialize(this);
        addPage(form);
        Widgets.retitle(folder.getItem(form.getIndex()), form.getTitle());
      }
    } catch (PartInitException e) {
      throw new IllegalStateException(e);
    }
    if (DomainText.isDomainFile(file)) {
      addSource();
    }
    Optional.ofNullable(kept.settings(ID).get(FRONT))
        .filter(title -> DomainText.isDomainFile(file))
        .ifPresentOrElse(this::turnTo, () -> showEditorInput(getEditorInput()));
  }

  /** A table opens at its cases, and an ontology at its concepts. */
  @Override
  public void showEditorInput(IEditorInput input) {
    WorkspaceFiles.pathOf(input)
        .filter(shown -> !DomainText.isDomainFile(shown))
        .filter(shown -> getActivePage() < 0 || !shown.equals(file))
        .ifPresent(shown -> turnTo(Opener.isOntology(shown) ? "Concepts" : "Cases"));
  }

  @Override
  public <P extends DomainPage> P turnTo(Class<P> page) {
    P found = forms.stream().filter(page::isInstance).map(page::cast).findFirst().orElseThrow();
    setActivePage(found.getIndex());
    return found;
  }

  @Override
  public void turnTo(String title) {
    IntStream.range(0, getPageCount())
        .filter(index -> getPageText(index).strip().equals(title))
        .forEach(this::setActivePage);
  }

  @Override
  public void adopt(Path domainFile) {
    if (source.isPresent() || getContainer().isDisposed()) {
      return;
    }
    boolean isActive = getSite().getPage().getActiveEditor() == this;
    follow(WorkspaceFiles.inputFor(domainFile));
    addSource();
    if (isActive) {
      getEditorSite().getActionBarContributor().setActiveEditor(this);
      CurrentDomain.choose(CaseSource.of(domainFile));
    }
  }

  /** Stays with a bare table or ontology that has moved. Source does so for a {@code .cw} file. */
  public void follow(FileMoves moves) {
    if (source.isEmpty() && !moves.after(file).equals(file)) {
      follow(WorkspaceFiles.inputFor(moves.after(file)));
      session.reopen();
    }
  }

  /** Whether the file is a table or an ontology of this domain. */
  boolean reads(Path other) {
    return !DomainText.isDomainFile(other)
        && session != null
        && session.domain().stream()
            .flatMap(domain -> domain.inputs().stream())
            .anyMatch(input -> FilePaths.isSame(input, other));
  }

  /** What is on its way from a form to the text is unsaved too. */
  @Override
  public boolean isDirty() {
    return super.isDirty() || session != null && (typing.exists() || session.isEditing());
  }

  @Override
  public void pendingChanged() {
    if (!getContainer().isDisposed()) {
      editorDirtyStateChanged();
    }
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    if (finishInput()) {
      source.ifPresent(text -> text.doSave(monitor));
    } else {
      monitor.setCanceled(true);
    }
  }

  @Override
  public boolean isSaveAsAllowed() {
    return source.isPresent();
  }

  @Override
  public void doSaveAs() {
    if (finishInput()) {
      source.ifPresent(SourceEditor::doSaveAs);
    }
  }

  /** Takes back what is being typed into a field, or else the last change of the text. */
  void undo() {
    if (typing.exists()) {
      typing.discard();
    } else {
      operate(ITextOperationTarget.UNDO, "Took back the last change of ");
    }
  }

  void redo() {
    operate(ITextOperationTarget.REDO, "Made a change again in ");
  }

  @Override
  public void saveState(IMemento memento) {
    forms.forEach(DomainPage::keepWork);
    kept.save();
  }

  /** The work is kept by file, so that it also outlasts closing the editor. */
  @Override
  public void restoreState(IMemento memento) {}

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == ITextEditor.class || type == AbstractTextEditor.class) {
      return source.map(type::cast).orElse(null);
    }
    if (type == ManualTopic.class) {
      return type.cast(
          getActivePageInstance() == null
              ? new ManualTopic("language.md", "")
              : new ManualTopic("domain-editor.md", getActivePageInstance().getTitle()));
    }
    if (type == IGotoMarker.class || type == IContentOutlinePage.class) {
      return source.map(text -> text.getAdapter(type)).orElse(null);
    }
    return super.getAdapter(type);
  }

  @Override
  public void dispose() {
    if (kept != null && Files.exists(file)) {
      saveState(null);
    }
    source = Optional.empty();
    super.dispose();
  }

  @Override
  protected void pageChange(int index) {
    super.pageChange(index);
    kept.settings(ID).put(FRONT, getPageText(index).strip());
  }

  private boolean finishInput() {
    typing.enter();
    return session.awaitEdits();
  }

  /** The page in front may show nothing of the change, so it is told. */
  private void operate(int operation, String done) {
    if (session.awaitEdits()) {
      source
          .map(text -> text.getAdapter(ITextOperationTarget.class))
          .filter(text -> text.canDoOperation(operation))
          .ifPresent(
              text -> {
                text.doOperation(operation);
                session.tell(done + file.getFileName() + ".");
              });
    }
  }

  private void addSource() {
    SourceEditor text = new SourceEditor();
    try {
      int index = addPage(text, getEditorInput());
      Widgets.retitle(((CTabFolder) getContainer()).getItem(index), SOURCE);
    } catch (PartInitException e) {
      // The other pages say why the file cannot be read.
      return;
    }
    source = Optional.of(text);
    text.onChange(this::textChanged);
    text.addPropertyListener(
        (part, property) -> {
          if (property == PROP_INPUT && !text.getEditorInput().equals(getEditorInput())) {
            follow(text.getEditorInput());
            session.reopen();
          }
        });
  }

  private void follow(IEditorInput input) {
    Path before = file;
    file = WorkspaceFiles.pathOf(input).orElse(file);
    kept.follow(before, file);
    setInputWithNotify(input);
    setPartName(input.getName());
  }

  /** Typing costs nothing, since a form catches up when it comes to the front. */
  private void textChanged() {
    if (getActivePageInstance() != null) {
      session.reopen();
    }
  }

  private void filesChanged() {
    if (source.isEmpty() && !Files.exists(file)) {
      close(false);
    } else if (getActivePageInstance() != null) {
      session.refresh();
    }
  }
}
