package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.tests.pages.Screen;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringDescriptor;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The platform's Rename and Move keep domains, runs and verdicts together. */
@ExtendWith(Sandbox.class)
class MovingFilesTest {
  private static IResource resource(Path path) {
    return ResourcesPlugin.getWorkspace()
        .getRoot()
        .findMember(Projects.workspaceFolder().relativize(path).toString());
  }

  private static RefactoringStatus perform(RefactoringDescriptor descriptor) throws CoreException {
    Refactoring refactoring = descriptor.createRefactoring(new RefactoringStatus());
    PerformRefactoringOperation operation =
        new PerformRefactoringOperation(refactoring, CheckConditionsOperation.ALL_CONDITIONS);
    ResourcesPlugin.getWorkspace().run(operation, null);
    Ui.settle();
    return operation.getConditionStatus();
  }

  private static RefactoringStatus rename(Path path, String name) throws CoreException {
    RenameResourceDescriptor rename = new RenameResourceDescriptor();
    rename.setResourcePath(resource(path).getFullPath());
    rename.setNewName(name);
    return perform(rename);
  }

  private static void move(Path folder, Path... files) throws CoreException {
    MoveResourcesDescriptor move = new MoveResourcesDescriptor();
    move.setResourcesToMove(
        Arrays.stream(files).map(MovingFilesTest::resource).toArray(IResource[]::new));
    move.setDestination((IContainer) resource(folder));
    assertTrue(perform(move).isOK());
  }

  private static void undo(Path picked) {
    Sandbox.pick(picked);
    Ui.showView(IPageLayout.ID_PROJECT_EXPLORER)
        .getViewSite()
        .getActionBars()
        .getGlobalActionHandler(ActionFactory.UNDO.getId())
        .run();
    Ui.settle();
  }

  @Test
  void pathsFollowTheFilesThatTheyNameAndComeBackWithUndo() throws CoreException, IOException {
    Path table = Sandbox.file("cars.csv", "fuel,price\npetrol,1\ndiesel,2\n");
    Path tests = Sandbox.file("checks/tests.csv", "fuel,price\npetrol,1\n");
    Path fuels = Sandbox.file("fuels.yaml", "oil:\n  - petrol\n");
    Path shared = Sandbox.file("shared.cw", "domain shared\n");
    String text =
        """
        import "./shared.cw" // Ours.
        cases from "cars.csv" solution price ontology "fuels.yaml"
        tests from "checks/tests.csv"
        """;
    Path domain = Sandbox.file("cars.cw", text);
    IDocument document = Reviews.type(domain, saved -> saved + "// Unsaved.\n");

    rename(table, "autos.csv");
    assertEquals(text.replace("cars.csv", "autos.csv"), Files.readString(domain));
    assertEquals(Files.readString(domain) + "// Unsaved.\n", document.get());
    undo(tests);
    assertEquals(text, Files.readString(domain));
    assertEquals(text + "// Unsaved.\n", document.get());
    Widgets.page().saveAllEditors(false);

    rename(tests.getParent(), "more");
    Path folder = table.resolveSibling("more");
    move(folder, domain, fuels);
    rename(shared, "common.cw");
    assertEquals(
        """
        import "../common.cw" // Ours.
        cases from "../cars.csv" solution price ontology "fuels.yaml"
        tests from "tests.csv"
        // Unsaved.
        """,
        Files.readString(folder.resolve("cars.cw")));

    Reviews.type(folder.resolve("cars.cw"), saved -> saved + "// Again.\n");
    rename(table.getParent(), "garage");
    Path moved = Projects.workspaceFolder().resolve("garage/more/cars.cw");
    assertEquals(moved, Screen.editor().file());
    assertEquals(Files.readString(moved) + "// Again.\n", FileEdits.read(moved));
  }

  @Test
  void aRunKeepsItsCasesItsRulesAndItsVerdicts() throws CoreException, IOException {
    Path table =
        Sandbox.file(
            "loaves.csv", Files.readString(Projects.examplesFolder().resolve("bread/loaves.csv")));
    Path domain = Sandbox.file("loaves.cw", "cases from \"loaves.csv\" solution remedy\n");
    Path folder = Sandbox.file("runs/taken.verdicts", "").getParent();
    MiningEditor editor = Reviews.mine(domain);
    Reviews.accept(editor, 0, "first", "The baker says so.", "loaves.cw");
    Ui.menu("File", "Save");
    editor.mineAgain();
    Ui.settle();
    Reviews.decide(editor, 'r', Reviews.position(editor, 1));

    rename(table, "bakes.csv");
    rename(domain, "bakes.cw");
    domain = domain.resolveSibling("bakes.cw");
    assertEquals(editor, Reviews.mine(domain));
    move(folder, table.resolveSibling("loaves.fci"));
    assertTrue(rename(folder.resolve("loaves.fci"), "taken.fci").hasFatalError());
    rename(folder.resolve("loaves.fci"), "first.fci");

    assertEquals("first.fci", editor.getTitle());
    assertTrue(editor.isDirty());
    assertEquals(Optional.of(Decision.REJECTED), editor.review().orElseThrow().decision(1));
    editor.doSave(new NullProgressMonitor());
    Review saved = Review.open(folder.resolve("first.fci"));
    assertEquals(domain, saved.run().source().file());
    assertEquals(List.of(), saved.run().changedInputs());
    assertEquals(2, saved.verdicts().size());
    assertTrue(
        Files.readString(folder.resolve("first.verdicts"))
            .contains("\trule first\tin ../bakes.cw\n"));

    undo(domain);
    assertFalse(Files.exists(folder.resolve("first.verdicts")));
    assertEquals(2, Review.open(folder.resolve("loaves.fci")).verdicts().size());
  }
}
