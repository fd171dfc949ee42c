package org.casewright.editor.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.editor.ReferencesView;
import org.casewright.editor.SourceEditor;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.views.contentoutline.ContentOutline;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NonNullByDefault({})
class SourceEditorTest {
  private static final String WORDS =
      """
      // What a garden knows.
      concept Rose, Fern is Plant
      concept Prune, Feed is Care
      attribute plant: symbol
      attribute height: number cut at 2
      """;
  private static final String RULES =
      """
      import "words.cw"

      case bed {
        problem  plant = Rose, height = 1
        solution Feed
      }

      rule tall {
        when height goes from < 2 to >= 2 // metres
        then replace Feed with Prune
        because "Tall plants shade the bed."
      }
      """;

  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  private final IProject project =
      ResourcesPlugin.getWorkspace().getRoot().getProject("garden" + System.nanoTime());
  private final List<IStatus> logged = new ArrayList<>();
  private final ILogListener log = (status, bundle) -> logged.add(status);
  private IFile file;
  private SourceEditor editor;
  private IDocument document;

  @BeforeEach
  void openRules() throws Exception {
    project.create(null);
    project.open(null);
    Platform.addLogListener(log);
    project
        .getFile("words.cw")
        .create(WORDS.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    file = project.getFile("rules.cw");
    file.create(RULES.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    editor = (SourceEditor) IDE.openEditor(page, file);
    document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }

  @AfterEach
  void leavesTheLogEmpty() throws Exception {
    page.closeAllEditors(false);
    project.delete(true, null);
    Platform.removeLogListener(log);
    assertEquals(
        List.of(), logged.stream().filter(status -> status.matches(IStatus.ERROR)).toList());
  }

  @Test
  void coloursFollowTheTextAsItIsTyped() throws Exception {
    StyledText text = (StyledText) editor.getAdapter(Control.class);
    await("a bold keyword", () -> isBold(text, 0));
    document.replace(0, 0, "// ");
    await("a plain comment", () -> !isBold(text, 4));
    assertTrue(isBold(text, document.get().indexOf("rule")));
    assertNotEquals(
        text.getStyleRangeAtOffset(4).foreground,
        text.getStyleRangeAtOffset(document.get().indexOf("Tall")).foreground);
  }

  @Test
  void marksATypoAndMendsIt() throws Exception {
    document.set(RULES.replace("when height", "when hieght"));
    await("an error", () -> errors().size() == 1);
    assertEquals(9, errors().get(0).getAttribute(IMarker.LINE_NUMBER, 0));
    assertTrue(
        IDE.getMarkerHelpRegistry()
            .getResolutions(errors().get(0))[0]
            .getLabel()
            .contains("height"));
    moveTo("hieght");
    editor.getAdapter(ITextOperationTarget.class).doOperation(ISourceViewer.QUICK_ASSIST);
    choose("height");
    assertEquals(RULES, document.get());
    await("the error to go", () -> errors().isEmpty());
  }

  @Test
  void anEditInAnImportedFileIsNoticedBeforeItIsSaved() throws Exception {
    SourceEditor words = (SourceEditor) IDE.openEditor(page, project.getFile("words.cw"));
    words
        .getDocumentProvider()
        .getDocument(words.getEditorInput())
        .set(WORDS.replace("height", "length"));
    await("errors in the importer", () -> !errors().isEmpty());
    page.closeEditor(words, false);
    await("the errors to go with the unsaved text", () -> errors().isEmpty());
  }

  @Test
  void completesFromTheVocabulary() throws Exception {
    document.set(RULES.replace("with Prune", "with Pru"));
    editor.selectAndReveal(document.get().indexOf("Pru") + 3, 0);
    editor
        .getAdapter(ITextOperationTarget.class)
        .doOperation(ISourceViewer.CONTENTASSIST_PROPOSALS);
    choose("Prune");
    assertEquals(RULES, document.get());
  }

  @Test
  @SuppressWarnings("deprecation")
  void hoverTellsWhatIsInferred() {
    TextViewer viewer = (TextViewer) editor.getAdapter(ITextOperationTarget.class);
    ITextHover hover = editor.getAdapter(ITextHover.class);
    assertTrue(
        hover
            .getHoverInfo(viewer, new Region(RULES.indexOf("bed") + 1, 0))
            .contains("plant = Plant"));
  }

  @Test
  void goesToADefinitionAndListsReferences() throws Exception {
    moveTo("height goes");
    run("references");
    await("the references", () -> page.findView(ReferencesView.ID) != null);
    assertEquals(
        "3 places", ((ReferencesView) page.findView(ReferencesView.ID)).getContentDescription());
    page.hideView(page.findView(ReferencesView.ID));
    run("definition");
    await("the declaring file", () -> page.getActiveEditor().getTitle().equals("words.cw"));
    ITextSelection selection =
        (ITextSelection) page.getActiveEditor().getSite().getSelectionProvider().getSelection();
    assertEquals(WORDS.indexOf("height"), selection.getOffset());
  }

  @Test
  void renamesAcrossFilesAndKeepsComments() throws Exception {
    moveTo("height goes");
    Display.getCurrent().timerExec(50, this::answerRenameDialog);
    run("rename");
    await("the new name", () -> document.get().equals(RULES.replace("height", "\"full size\"")));
    page.saveAllEditors(false);
    assertEquals(
        WORDS.replace("height", "\"full size\""), project.getFile("words.cw").readString());
    editor.getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);
    assertEquals(RULES, document.get());
  }

  @Test
  void outlinesAndFoldsTheDeclarations() throws Exception {
    Tree tree =
        (Tree)
            ((ContentOutline) page.showView(IPageLayout.ID_OUTLINE)).getCurrentPage().getControl();
    await("the outline", () -> tree.getItemCount() == 3);
    assertEquals("rule tall", tree.getItem(2).getText());
    Event click = new Event();
    click.item = tree.getItem(2);
    tree.notifyListeners(SWT.Selection, click);
    assertEquals("tall", ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());
    editor.getAdapter(ITextOperationTarget.class).doOperation(ProjectionViewer.COLLAPSE_ALL);
    assertFalse(((StyledText) editor.getAdapter(Control.class)).getText().contains("because"));
  }

  @Test
  void formatsAndTogglesComments() throws Exception {
    document.set(RULES.replace("  then replace", "then    replace"));
    run("format");
    await("the tidy text", () -> document.get().equals(RULES));
    editor.selectAndReveal(RULES.indexOf("rule"), RULES.length() - RULES.indexOf("rule"));
    run("comment");
    assertTrue(document.get().contains("// rule tall {\n//   when"));
    run("comment");
    assertEquals(RULES, document.get());
  }

  @Test
  void validationGoesOnAfterASecondEditorOfTheFileIsClosed() throws Exception {
    IEditorPart second =
        page.openEditor(editor.getEditorInput(), SourceEditor.ID, true, IWorkbenchPage.MATCH_NONE);
    page.closeEditor(second, false);
    document.set(RULES.replace("when height", "when hieght"));
    await("an error", () -> errors().size() == 1);
  }

  @Test
  void aRenameChangesNothingIfTheTextWasEditedMeanwhile() throws Exception {
    moveTo("Feed with");
    run("rename");
    // The cursor's offset now points at another name.
    String edited = RULES.replace("replace Feed with Prune", "replace Prune with Feed");
    document.set(edited);
    Display.getCurrent().timerExec(50, this::answerRenameDialog);
    await("the refusal", () -> status().contains("edited meanwhile"));
    assertEquals(edited, document.get());
  }

  @Test
  void aMarkersFixesAreThoseOfTheCheckThatMadeIt() throws Exception {
    document.set(RULES.replace("when height", "when hieght"));
    await("an error", () -> errors().size() == 1);
    // Checking again, on this thread, would find no error to fix.
    Files.writeString(
        project.getFile("words.cw").getLocation().toPath(), WORDS + "attribute hieght: number\n");
    assertEquals(1, IDE.getMarkerHelpRegistry().getResolutions(errors().get(0)).length);
  }

  @Test
  void aFixThatMendsTwoProblemsIsOfferedOnce() throws Exception {
    document.set(RULES.replace("replace Feed with Prune", "remove Mulch, add Mulch"));
    await("two errors", () -> errors().size() == 2);
    moveTo("then");
    editor.getAdapter(ITextOperationTarget.class).doOperation(ISourceViewer.QUICK_ASSIST);
    await("the offer", () -> offers("Declare").findAny().isPresent());
    assertEquals(1, offers("Declare").count());
    choose("Declare");
    await("the errors to go", () -> document.get().contains("concept Mulch"));
  }

  @Test
  void aSkeletonIsInsertedWithItsFirstBlankSelected() throws Exception {
    document.set(RULES + "parti");
    editor.selectAndReveal(document.getLength(), 0);
    editor
        .getAdapter(ITextOperationTarget.class)
        .doOperation(ISourceViewer.CONTENTASSIST_PROPOSALS);
    choose("a whole partition");
    assertTrue(document.get().startsWith(RULES + "partition name {\n  diagnoses"));
    assertEquals("name", ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());
  }

  /** In a long file an insertion leaves the same lines in view, and the same folds in the model. */
  @Test
  void foldHandlesMoveWithAnInsertion() throws Exception {
    document.set(RULES + "\n".repeat(200));
    editor.doSave(null);
    for (int line = 0; line < 3; line++) {
      settle();
      document.replace(0, 0, "\n");
      settle();
      byte[] shown = foldMargin();
      foldRuler().redraw();
      settle();
      assertArrayEquals(foldMargin(), shown);
    }
  }

  /** The last of the margin's columns. */
  private Control foldRuler() {
    Control viewer =
        ((ProjectionViewer) editor.getAdapter(ITextOperationTarget.class)).getControl();
    return within(viewer, Composite.class)
        .flatMap(all -> Stream.of(all.getChildren()))
        .filter(ruler -> ruler.getBounds().x == 0 && ruler instanceof Composite)
        .flatMap(ruler -> Stream.of(((Composite) ruler).getChildren()))
        .max(Comparator.comparingInt(column -> column.getBounds().x))
        .orElseThrow();
  }

  /** As the screen shows it. */
  private byte[] foldMargin() {
    Display display = Display.getCurrent();
    Rectangle area = display.map(foldRuler().getParent(), null, foldRuler().getBounds());
    Image image = new Image(display, area.width, area.height);
    GC screen = new GC(display);
    screen.copyArea(image, area.x, area.y);
    screen.dispose();
    byte[] pixels = image.getImageData().data;
    image.dispose();
    return pixels;
  }

  /** Gives jobs and painting their turn. */
  private static void settle() throws Exception {
    long soonest = System.currentTimeMillis() + 700;
    await("the jobs", () -> System.currentTimeMillis() > soonest && Job.getJobManager().isIdle());
  }

  private String status() {
    return within(page.getWorkbenchWindow().getShell(), CLabel.class)
        .map(CLabel::getText)
        .collect(Collectors.joining());
  }

  private static Stream<TableItem> offers(String label) {
    return Stream.of(Display.getCurrent().getShells())
        .flatMap(shell -> Stream.of(shell.getChildren()))
        .filter(Table.class::isInstance)
        .flatMap(table -> Stream.of(((Table) table).getItems()))
        .filter(item -> item.getText().contains(label));
  }

  private void answerRenameDialog() {
    Optional<Shell> dialog =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getText().equals("Rename"))
            .findFirst();
    if (dialog.isEmpty()) {
      Display.getCurrent().timerExec(50, this::answerRenameDialog);
      return;
    }
    within(dialog.get(), Text.class).findFirst().orElseThrow().setText("full size");
    dialog.get().getDefaultButton().notifyListeners(SWT.Selection, new Event());
  }

  private void moveTo(String text) {
    editor.selectAndReveal(document.get().indexOf(text) + 1, 0);
  }

  private void run(String command) throws Exception {
    page.activate(editor);
    editor
        .getSite()
        .getService(IHandlerService.class)
        .executeCommand("org.casewright.editor." + command, null);
  }

  private List<IMarker> errors() throws CoreException {
    return Stream.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR)
        .toList();
  }

  private static boolean isBold(StyledText text, int offset) {
    return text.getStyleRangeAtOffset(offset) != null
        && text.getStyleRangeAtOffset(offset).fontStyle == SWT.BOLD;
  }

  /** Picks a line of the pop-up list. */
  private static void choose(String label) throws Exception {
    await("the offer of " + label, () -> offers(label).findAny().isPresent());
    TableItem item = offers(label).findFirst().orElseThrow();
    item.getParent().setSelection(item);
    item.getParent().notifyListeners(SWT.DefaultSelection, new Event());
  }

  private static <T> Stream<T> within(Control control, Class<T> type) {
    if (type.isInstance(control)) {
      return Stream.of(type.cast(control));
    }
    return control instanceof Composite parent
        ? Stream.of(parent.getChildren()).flatMap(child -> within(child, type))
        : Stream.empty();
  }

  /** Tests run on the UI thread, so waiting must keep the events coming. */
  private static void await(String what, Callable<Boolean> condition) throws Exception {
    for (long deadline = System.currentTimeMillis() + 60_000; !condition.call(); ) {
      assertTrue(System.currentTimeMillis() < deadline, "Waited in vain for " + what);
      if (!Display.getCurrent().readAndDispatch()) {
        Thread.sleep(20);
      }
    }
  }
}
