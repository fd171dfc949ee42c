package org.casewright.workbench.start;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.manual.ManualWindow;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;

/** The page that an empty window shows: a few ways to start real work. */
@NonNullByDefault({})
public final class Welcome extends EditorPart {
  private static final String ID = "org.casewright.workbench.welcome";
  private static final int WIDTH = 700;
  private static final IEditorInput INPUT = new WelcomeInput();

  private Button first;

  public static void open() {
    try {
      Widgets.page().openEditor(INPUT, ID);
    } catch (PartInitException e) {
      ILog.of(Welcome.class).log(e.getStatus());
    }
  }

  /** Shows a folder of the user's in the Project Explorer, where it lies. */
  public static void openFolder() {
    DirectoryDialog dialog = new DirectoryDialog(Widgets.shell());
    dialog.setText("Open Folder");
    Optional.ofNullable(dialog.open())
        .map(Path::of)
        .ifPresent(
            folder ->
                Task.start(
                    "Open Folder",
                    progress -> Projects.ensure(folder),
                    WorkspaceFiles::showInExplorer));
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    ScrolledComposite scroller =
        Widgets.fill(new ScrolledComposite(Widgets.column(parent), SWT.V_SCROLL | SWT.H_SCROLL));
    Composite page = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(24, 40).applyTo(page);
    Composite column = new Composite(page, SWT.NONE);
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.BEGINNING)
        .grab(true, false)
        .hint(WIDTH, SWT.DEFAULT)
        .applyTo(column);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, 10).applyTo(column);

    across(sized(Widgets.label(column, "Casewright"), 14), 0);
    across(
        Widgets.paragraph(
            column,
            "Answer new problems from your past cases. One editor takes a domain from a table to tuned similarities, checked rules or diagnoses, and on to an export for the system you run."),
        0);
    across(sized(Widgets.label(column, "Start from your own cases"), 2), 24);
    first =
        entry(
            column,
            Icon.IMPORT,
            "Import a Table…",
            "CSV, Excel, ARFF or JSON, one case a row. You see how it is read, and can correct it.",
            ImportWizard::open);
    entry(
        column,
        Icon.FOLDER,
        "Open a Folder…",
        "Work on tables, ontologies and .cw files where they lie.",
        Welcome::openFolder);
    across(sized(Widgets.label(column, "Or try an example"), 2), 24);
    for (Example example : Example.all()) {
      entry(column, Icon.CASES, example.title(), example.summary(), example::open);
    }
    across(sized(Widgets.label(column, "Find your way"), 2), 24);
    entry(
        column,
        Icon.HELP,
        "Manual",
        "Begin with its guides. F1 opens it at the page that you are working on.",
        () -> ManualWindow.show(ManualTopic.START));

    scroller.setContent(page);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
  }

  private static Label sized(Label label, int larger) {
    label.setFont(
        JFaceResources.managerFor(label)
            .create(
                FontDescriptor.createFrom(label.getFont())
                    .increaseHeight(larger)
                    .setStyle(SWT.BOLD)));
    return label;
  }

  private static void across(Control control, int above) {
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .indent(0, above)
        .hint(WIDTH, SWT.DEFAULT)
        .applyTo(control);
  }

  private static Button entry(
      Composite parent, Icon icon, String title, String text, Runnable chosen) {
    Button button = Widgets.button(parent, icon, title, chosen);
    button.setAlignment(SWT.LEFT);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).applyTo(button);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(WIDTH * 2 / 3, SWT.DEFAULT)
        .applyTo(Widgets.paragraph(parent, Widgets.literal(text)));
    return button;
  }

  @Override
  public void setFocus() {
    first.setFocus();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    // The page holds nothing to save.
  }

  @Override
  public void doSaveAs() {
    // The page holds nothing to save.
  }

  private static final class WelcomeInput extends PlatformObject implements IEditorInput {
    @Override
    public boolean exists() {
      return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return Icon.HOME.descriptor();
    }

    @Override
    public String getName() {
      return "Welcome";
    }

    @Override
    public IPersistableElement getPersistable() {
      return null;
    }

    @Override
    public String getToolTipText() {
      return getName();
    }
  }
}
