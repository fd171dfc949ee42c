package org.casewright.workbench.mining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IEditorPart;

/** Mining reads the saved files, so that a run can be repeated. This offers to save them first. */
final class UnsavedCases {
  /** What came of the offer. The first three are in the order of the buttons. */
  enum SaveChoice {
    SAVED,
    DECLINED,
    CANCELLED,
    NEEDLESS
  }

  private UnsavedCases() {}

  /** Asks about the domains, tables and ontologies of the file's project. */
  static SaveChoice offerToSave(Path mined) {
    List<IEditorPart> unsaved =
        Arrays.stream(Widgets.page().getDirtyEditors())
            .filter(
                editor ->
                    WorkspaceFiles.pathOf(editor)
                        .filter(
                            file ->
                                Sources.holdsCases(file)
                                    && projectOf(file).equals(projectOf(mined)))
                        .isPresent())
            .toList();
    if (unsaved.isEmpty()) {
      return SaveChoice.NEEDLESS;
    }
    int button =
        MessageDialog.open(
            MessageDialog.QUESTION_WITH_CANCEL,
            Widgets.shell(),
            "Mine",
            Widgets.literal(
                "Mining reads the saved files. These have unsaved changes: "
                    + unsaved.stream().map(IEditorPart::getTitle).collect(Collectors.joining(", "))
                    + "."),
            SWT.NONE,
            "&Save and Mine",
            "&Mine as Saved",
            IDialogConstants.CANCEL_LABEL);
    SaveChoice wish = button < 0 ? SaveChoice.CANCELLED : SaveChoice.values()[button];
    if (wish == SaveChoice.SAVED) {
      unsaved.forEach(editor -> Widgets.page().saveEditor(editor, false));
      return unsaved.stream().anyMatch(IEditorPart::isDirty) ? SaveChoice.CANCELLED : wish;
    }
    return wish;
  }

  private static Optional<IProject> projectOf(Path file) {
    return WorkspaceFiles.find(file).map(IFile::getProject);
  }
}
