package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.casewright.core.AtomicFile;
import org.casewright.workbench.app.SavedLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedLayoutTest {
  @Test
  void onlyALayoutWithTheFormerViewsIsDropped(@TempDir Path workspace) {
    Path file = workspace.resolve(".metadata/.plugins/org.eclipse.e4.workbench/workbench.xmi");
    AtomicFile.writeString(file, "<children elementId=\"org.casewright.pages.domain\"/>");
    SavedLayout.dropIfOutdated(workspace);
    assertTrue(Files.exists(file));

    AtomicFile.writeString(file, "<children elementId=\"org.casewright.views.rules\"/>");
    SavedLayout.dropIfOutdated(workspace);
    assertFalse(Files.exists(file));
  }
}
