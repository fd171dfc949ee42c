package org.casewright.workbench.mining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.casewright.core.FileMoves;
import org.casewright.discovery.mine.InputFile;
import org.casewright.domain.CaseSource;
import org.casewright.model.Review;
import org.casewright.model.RuleLocation;
import org.casewright.model.VerdictFile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Severity;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.mining.UnsavedCases.SaveChoice;
import org.casewright.workbench.review.ReviewPanel;
import org.casewright.workbench.review.WorkbookExchange;
import org.casewright.workbench.session.Journal;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.RelatedFiles;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.common.command.Command;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.EditorActionBarContributor;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.views.properties.IPropertySheetPage;

/** The editor of an {@code .fci} file. Mining saves the run; the user saves the verdicts. */
@NonNullByDefault({})
public final class MiningEditor extends EditorPart {
  public static final String ID = "org.casewright.workbench.mining";

  private final Selections selections = new Selections();
  private final IAction undo = action(() -> this.session.undo());
  private final IAction redo = action(() -> this.session.redo());
  private final IAction find =
      action(() -> this.panel.review().ifPresent(ReviewPanel::focusSearch));
  private ReviewSession session;
  private Composite root;
  private MiningPanel panel;

  /** Opens the saved run of these cases, and mines them if they have none or were just saved. */
  public static void mine(CaseSource chosen) {
    SaveChoice saving = UnsavedCases.offerToSave(chosen.file());
    if (saving == SaveChoice.CANCELLED) {
      return;
    }
    Task.start(
        "Mining " + chosen.file().getFileName(),
        progress -> {
          CaseSource source = RelatedFiles.bestSource(chosen, progress);
          return Map.entry(source, RelatedFiles.runFile(source));
        },
        found -> {
          Path file = found.getValue();
          IEditorInput input =
              WorkspaceFiles.find(file)
                  .<IEditorInput>map(FileEditorInput::new)
                  .orElseGet(() -> WorkspaceFiles.inputFor(file));
          try {
            if (Widgets.page().openEditor(input, ID) instanceof MiningEditor editor
                && (saving == SaveChoice.SAVED || !Files.exists(file))) {
              editor.panel.mine(found.getKey());
            }
          } catch (PartInitException e) {
            ILog.of(MiningEditor.class).log(e.getStatus());
          }
        });
  }

  /** Opens each run whose verdicts were left unsaved by a crash. Its editor offers them. */
  public static void offerUnsavedVerdicts() {
    Task.start(
        "Looking for unsaved verdicts",
        progress -> Journal.unsavedRuns(),
        runs -> runs.forEach(run -> WorkspaceFiles.open(run, true)));
  }

  /** Runs what the settings or the files have made necessary. */
  public void mineAgain() {
    panel.runAll();
  }

  /** Opens the run afresh, with its unsaved verdicts, if it or a file that it names has moved. */
  public void follow(FileMoves moves) {
    Path former = session.file();
    Stream<Path> named =
        session.review().stream()
            .flatMap(
                review ->
                    Stream.concat(
                        review.run().inputs().stream().map(InputFile::path),
                        review.rules().values().stream().map(RuleLocation::file)));
    if (Stream.concat(Stream.of(former), named).allMatch(file -> moves.after(file).equals(file))) {
      return;
    }
    Optional<SortedSet<String>> verdicts =
        session.review().map(review -> VerdictFile.following(review.verdictLines(), former, moves));
    SortedSet<String> saved =
        VerdictFile.following(
            session.review().map(Review::savedLines).orElseGet(TreeSet::new), former, moves);
    // A control that is disposed with the focus hands it to one that is half gone.
    Arrays.stream(root.getChildren()).forEach(child -> child.setVisible(false));
    Arrays.stream(root.getChildren()).forEach(Control::dispose);
    session.close();
    session = new ReviewSession(moves.after(former));
    setInputWithNotify(WorkspaceFiles.inputFor(session.file()));
    setPartName(getEditorInput().getName());
    fill(stored -> verdicts.map(ours -> VerdictFile.merge(saved, ours, stored)).orElse(stored));
    root.layout();
  }

  public Optional<Review> review() {
    return session.review();
  }

  public WorkbookExchange workbooks() {
    return panel.workbooks();
  }

  public Optional<Ranking> ranking() {
    return session.ranking();
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    session =
        new ReviewSession(
            WorkspaceFiles.pathOf(input)
                .orElseThrow(
                    () -> new PartInitException("Only a file on disk can be opened as a run.")));
    setSite(site);
    setInput(input);
    setPartName(input.getName());
    site.setSelectionProvider(selections);
  }

  @Override
  public void createPartControl(Composite parent) {
    root = parent;
    fill(UnaryOperator.identity());
    CurrentDomain.follow(parent, this::closeIfDeleted);
  }

  /**
   * @param unsaved gives the verdicts to start with, for those that are saved
   */
  private void fill(UnaryOperator<SortedSet<String>> unsaved) {
    panel = new MiningPanel(root, session, selections::setSelection);
    session.onChange(this::changed);
    changed();
    if (Files.exists(session.file())) {
      panel.load(unsaved);
    } else {
      panel
          .banner()
          .show(
              Severity.NOTE,
              session.file().getFileName()
                  + " has not been saved. Select its cases, and choose Cases > Mine.");
    }
  }

  private void closeIfDeleted() {
    if (session.review().isPresent()
        && !session.isDirty()
        && !session.isFrozen()
        && !Files.exists(session.file())) {
      getSite().getPage().closeEditor(this, false);
    }
  }

  private void changed() {
    offer(undo, "&Undo", session.stack().getUndoCommand());
    offer(redo, "&Redo", session.stack().getRedoCommand());
    firePropertyChange(PROP_DIRTY);
  }

  private void offer(IAction action, String verb, Command command) {
    action.setEnabled(command != null && !session.isFrozen());
    action.setText(command == null ? verb : verb + " " + command.getLabel());
  }

  private static IAction action(Runnable body) {
    return new Action() {
      @Override
      public void run() {
        body.run();
      }
    };
  }

  @Override
  public boolean isDirty() {
    return session.isDirty();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    try {
      session.save();
      panel.saved();
      Path verdicts = VerdictFile.beside(session.file());
      Task.start(
          "Refreshing",
          progress -> {
            WorkspaceFiles.refresh(verdicts);
            return verdicts;
          },
          refreshed -> {});
    } catch (InputException e) {
      panel.banner().show(e.diagnostics());
      monitor.setCanceled(true);
    }
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSaveAs() {
    throw new UnsupportedOperationException("Verdicts lie beside their run");
  }

  @Override
  public void setFocus() {
    panel.setFocus();
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == CaseSource.class && panel != null && panel.source().isPresent()) {
      return type.cast(panel.source().get());
    }
    if (type == ManualTopic.class) {
      return type.cast(
          new ManualTopic("workbench.md", panel.review().isPresent() ? "Reviewing" : "Mining"));
    }
    return type == IPropertySheetPage.class
        ? type.cast(new ItemsetSheet())
        : super.getAdapter(type);
  }

  @Override
  public void dispose() {
    if (session != null) {
      session.close();
    }
    super.dispose();
  }

  /** Ties the Edit menu to the active mining editor. */
  public static final class Contributor extends EditorActionBarContributor {
    @Override
    public void setActiveEditor(IEditorPart part) {
      if (part instanceof MiningEditor editor) {
        IActionBars bars = getActionBars();
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), editor.undo);
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), editor.redo);
        bars.setGlobalActionHandler(ActionFactory.FIND.getId(), editor.find);
        bars.updateActionBars();
      }
    }
  }
}
