package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class PartitionsPageTest {
  @Test
  void startsFromLearnedPartitionsAndTicks() {
    Path file = Sandbox.example("greenhouse").resolve("plain.cw");
    FileEdits.change(
        file, empty -> "cases from \"inspections.csv\" solution faults info therapy, prognosis\n");
    Composite page = Screen.open(file, "Partitions");
    Screen.message(page, "Choose Learn Partitions");
    Ui.click(page, "Learn Partitions");
    Screen.written(file, "partition ");
    Ui.screenshot("partitions");

    Text name = Ui.after(page, "Name", Text.class);
    name.setText("first area");
    name.notifyListeners(SWT.DefaultSelection, new Event());
    Screen.written(file, "partition \"first area\"");
    Partition before = first();
    String finding = before.findings().get(0).attribute();
    Screen.tick(page, "Finding", finding);
    assertEquals(before.findings().subList(1, before.findings().size()), first().findings());

    String diagnosis = before.diagnoses().get(0);
    Screen.tick(page, "Diagnosis", diagnosis);
    assertFalse(first().diagnoses().contains(diagnosis));
    Screen.message(page, "needs a partition for " + diagnosis);
    Ui.click(page, "Add");
    assertTrue(Screen.written(file, "partition area").contains("diagnoses " + diagnosis + "\n"));
  }

  private static Partition first() {
    return Screen.editor().session().domain().orElseThrow().knowledge().partitions().get(0);
  }
}
