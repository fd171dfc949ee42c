package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.casewright.core.AtomicFile;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.DomainEditor;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.osgi.framework.FrameworkUtil;

/** Gives each test an empty workspace, and fails it if anything reaches the error log. */
@NonNullByDefault({})
public final class Sandbox implements BeforeEachCallback, AfterEachCallback {
  private final List<IStatus> logged = new CopyOnWriteArrayList<>();
  private final ILogListener listener =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
          logged.add(status);
          Ui.HAS_FAULT.set(true);
        }
      };

  /** Copies a shipped example into the workspace, and gives its folder. */
  public static Path example(String name) {
    return Projects.copyExample(Projects.examplesFolder().resolve(name));
  }

  /** A shipped example's table, alone in a project. */
  public static Path bareTable(String example, String name) {
    Path table = Projects.workspaceFolder().resolve(example).resolve(name);
    if (!Files.exists(table)) {
      Projects.copy(Projects.examplesFolder().resolve(example).resolve(name), table);
    }
    Projects.ensure(table.getParent());
    return table;
  }

  /** Writes a file into a project of the workspace. */
  public static Path file(String name, String text) {
    Path file = Projects.ensure(Projects.workspaceFolder().resolve("work")).resolve(name);
    AtomicFile.writeString(file, text);
    WorkspaceFiles.refresh(file);
    return file;
  }

  /** Picks a file in the Project Explorer. */
  public static void pick(Path file) {
    ISetSelectionTarget explorer =
        (ISetSelectionTarget) Ui.showView(IPageLayout.ID_PROJECT_EXPLORER);
    explorer.selectReveal(new StructuredSelection(WorkspaceFiles.find(file).orElseThrow()));
    Ui.await(
        file + " to be current",
        () -> CurrentDomain.source().filter(source -> source.file().equals(file)).isPresent());
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    logged.clear();
    Ui.HAS_FAULT.set(false);
    Platform.addLogListener(listener);
    Widgets.shell().forceActive();
  }

  @Override
  public void afterEach(ExtensionContext context) throws CoreException {
    Ui.HAS_FAULT.set(false);
    try {
      for (Shell dialog : Widgets.shell().getShells()) {
        if (!dialog.isDisposed() && dialog.isVisible()) {
          dialog.close();
        }
      }
      Widgets.page().closeAllEditors(false);
      Ui.settle();
      ResourcesPlugin.getWorkspace().getRoot().delete(true, true, null);
      // The next test may use the same paths, and would inherit what their pages kept.
      EFS.getLocalFileSystem()
          .getStore(Platform.getStateLocation(FrameworkUtil.getBundle(DomainEditor.class)))
          .delete(EFS.NONE, null);
      Ui.settle();
    } finally {
      Platform.removeLogListener(listener);
    }
    assertEquals(List.of(), logged, "the error log");
  }
}
