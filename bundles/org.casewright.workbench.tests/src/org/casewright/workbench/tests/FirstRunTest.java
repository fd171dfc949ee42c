package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.manual.ManualWindow;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.tests.pages.Screen;
import org.eclipse.core.resources.IFileState;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The welcome page, the import wizard, and the frame around them. */
@ExtendWith(Sandbox.class)
class FirstRunTest {
  private static List<String> titles(Menu menu) {
    return Ui.entries(menu).stream().map(item -> Ui.plain(item.getText())).toList();
  }

  @Test
  void anExampleOpensInACopyAtItsOverview() {
    Ui.menu("Help", "Welcome");
    Ui.screenshot("welcome");
    Ui.click(Widgets.shell(), "Breast cancer");
    Path opened = awaitOverview();
    assertEquals(Projects.workspaceFolder().resolve("breast-cancer/breast-cancer.cw"), opened);
    Ui.screenshot("breast-cancer");
  }

  @Test
  void theWizardWritesDownTheCorrectionsAndLeavesTheTableAlone(@TempDir Path folder)
      throws IOException {
    Path table =
        Files.copy(
            Projects.examplesFolder().resolve("bread/loaves.csv"), folder.resolve("my loaves.csv"));
    Path hierarchy =
        Files.writeString(folder.resolve("flours.yaml"), "wholegrain:\n  - rye\n  - wholemeal\n");
    Ui.menu("File", "Import a Table…");
    Shell wizard = Ui.shell("Import a Table");
    Ui.after(wizard, "Table", Text.class).setText(folder.resolve("missing.csv").toString());
    Reviews.awaitMessage(wizard, "There is no file");
    Ui.after(wizard, "Table", Text.class).setText(table.toString());
    Ui.after(wizard, "Ontology", Text.class).setText(hierarchy.toString());
    Ui.find(wizard, DataTable.class, rows -> rows.rows().columns().contains("kitchen"));
    Ui.screenshot("import-table");
    Ui.click(wizard, "Next >");

    select(wizard, 4);
    Ui.choose(Ui.after(wizard, "Role", Combo.class), "solution");
    select(wizard, 6);
    Ui.choose(Ui.after(wizard, "Role", Combo.class), "ignored");
    select(wizard, 5);
    Ui.choose(Ui.after(wizard, "Type", Combo.class), "number");
    Ui.find(wizard, Banner.class, banner -> banner.message().contains("number"));
    Ui.choose(Ui.after(wizard, "Type", Combo.class), "ordered");
    Ui.after(wizard, "Order", Text.class).setText("pale < golden < dark");
    Ui.click(wizard, "Apply");
    Ui.screenshot("import-levels");
    select(wizard, 3);
    Ui.after(wizard, "Cut points", Text.class).setText("25, 19.5");
    // A real click first takes the focus from the field.
    Ui.after(wizard, "Cut points", Text.class).notifyListeners(SWT.FocusOut, new Event());
    assertTrue(wizard.getDefaultButton().isEnabled());
    Ui.click(wizard, "Finish");

    Path draft = awaitOverview();
    assertEquals(Projects.workspaceFolder().resolve("my loaves/my loaves.cw"), draft);
    Vocabulary read = Domains.open(CaseSource.of(draft), Progress.NONE).vocabulary();
    assertEquals(
        List.of("crumb"), read.attributes(Side.SOLUTION).stream().map(Attribute::name).toList());
    assertEquals(List.of(19.5, 25.0), read.attribute("kitchen").cuts());
    assertEquals(List.of("pale", "golden", "dark"), read.attribute("crust").levels());
    assertTrue(read.find("remedy").isEmpty() && read.taxonomy().concepts().contains("wholegrain"));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(hierarchy, table), files.sorted().toList());
    }
  }

  @Test
  void theWizardReadsTurtleAndJsonLdAndMayGoOnWithoutAnImport(@TempDir Path folder)
      throws IOException {
    Path table =
        Files.copy(
            Projects.examplesFolder().resolve("bread/loaves.csv"), folder.resolve("baked.csv"));
    Files.writeString(
        folder.resolve("grains.jsonld"),
        """
        {"@id": "http://example.invalid/o#wholegrain",
         "http://www.w3.org/2004/02/skos/core#broader": {"@id": "http://example.invalid/o#grain"}}""");
    Path ontology =
        Files.writeString(
            folder.resolve("flours.ttl"),
            """
        PREFIX : <http://example.invalid/o#> PREFIX owl: <http://www.w3.org/2002/07/owl#>
        PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
        <http://example.invalid/o> a owl:Ontology ; owl:imports <grains.jsonld>, <http://example.invalid/lost> .
        :rye rdfs:subClassOf :wholegrain, [ owl:complementOf _:a-blank-node-with-a-name-of-more-than-32-letters ] .
        _:a-blank-node-with-a-name-of-more-than-32-letters owl:unionOf (:white :refined) .""");
    Ui.menu("File", "Import a Table…");
    Shell wizard = Ui.shell("Import a Table");
    Ui.choose(Ui.after(wizard, "Imports", Combo.class), "optional");
    Ui.after(wizard, "Table", Text.class).setText(table.toString());
    Ui.after(wizard, "Ontology", Text.class).setText(ontology.toString());
    Ui.find(wizard, DataTable.class, rows -> rows.rows().columns().contains("kitchen"));
    Ui.click(wizard, "Next >");
    Ui.settle();
    Ui.click(wizard, "Finish");

    Path draft = awaitOverview();
    assertTrue(
        Domains.open(CaseSource.of(draft), Progress.NONE)
            .vocabulary()
            .taxonomy()
            .entails("rye", "grain"));
  }

  private static Path awaitOverview() {
    Ui.await("the domain's editor", () -> Widgets.page().getActiveEditor() instanceof DomainEditor);
    Ui.settle();
    assertEquals("Overview", Screen.editor().getActivePageInstance().getTitle());
    return Screen.editor().file();
  }

  @Test
  void correctingTheReadingStartsFromTheDomainsOwnAndChangesOnlyThat() {
    Path table = Sandbox.file("cars.csv", "fuel;km;price\npetrol;1,5;10\ndiesel;-1;20\n");
    String rest =
        "\n// Mine.\nrule dearer {\n  when fuel goes from petrol to diesel\n  then multiply price by 2\n}\n";
    Path domain =
        Sandbox.file(
            "garage.cw",
            "cases from \"cars.csv\" solution price with encoding = \"utf-16le\", missing = \"-1\"\n"
                + rest);
    Ui.click(Screen.open(domain, "Overview"), "Correct How It Is Read…");
    Shell wizard = Ui.shell("Correct How It Is Read");
    assertEquals("-1", Ui.after(wizard, "Missing", Combo.class).getText());
    Ui.choose(Ui.after(wizard, "Encoding", Combo.class), "automatic");
    Ui.find(wizard, DataTable.class, rows -> rows.rows().columns().contains("km"));
    Ui.screenshot("correct");
    Ui.click(wizard, "Finish");
    Ui.await("the wizard to close", wizard::isDisposed);

    String text = FileEdits.read(domain);
    assertTrue(text.endsWith(rest) && text.contains("-1") && !text.contains("encoding"), text);
    assertFalse(Files.exists(table.resolveSibling("cars.cw")));
    Ui.await("the domain", () -> Screen.editor().session().domain().isPresent());
  }

  private static void select(Shell wizard, int column) {
    Ui.settle();
    Ui.select(Ui.find(wizard, Table.class), column);
    Ui.settle();
  }

  @Test
  void menusHoldNothingOfThePlatformThatTheProductHasNoUseFor() {
    Path folder = Sandbox.example("bread");
    Widgets.page().resetPerspective();
    assertTrue(
        Widgets.page().isPartVisible(Widgets.page().findView(IPageLayout.ID_PROJECT_EXPLORER)));
    WorkspaceFiles.open(folder.resolve("bread.cw"), true).orElseThrow();
    Ui.settle();
    Map<String, List<String>> menus = new LinkedHashMap<>();
    Ui.entries(Widgets.shell().getMenuBar())
        .forEach(item -> menus.put(Ui.plain(item.getText()), titles(item.getMenu())));
    Sandbox.pick(folder.resolve("loaves.csv"));
    menus.put(
        "Explorer",
        titles(
            Ui.find(Ui.controlOf(Ui.showView(IPageLayout.ID_PROJECT_EXPLORER)), Tree.class)
                .getMenu()));
    assertEquals(
        List.of("File", "Edit", "Cases", "View", "Help", "Explorer"), List.copyOf(menus.keySet()));
    assertEquals(
        List.of(
            "Import a Table…",
            "Open a Folder…",
            "New File…",
            "Close Editor",
            "Close All Editors",
            "Save",
            "Save All",
            "Export…",
            "Preferences...",
            "Exit"),
        menus.get("File"));
    assertEquals(
        List.of(
            "Undo",
            "Redo",
            "Cut",
            "Copy",
            "Paste",
            "Delete",
            "Select All",
            "Find/Replace...",
            "Search in Files…"),
        menus.get("Edit"));
    assertTrue(
        Ui.entries(Ui.entries(Widgets.shell().getMenuBar()).get(1).getMenu()).stream()
            .anyMatch(
                item -> Ui.plain(item.getText()).equals("Search in Files…") && item.isEnabled()));
    assertEquals(List.of("Welcome", "Manual", "About Casewright"), menus.get("Help"));
    List<String> explorer = menus.getOrDefault("Explorer", List.of());
    assertTrue(
        explorer.containsAll(List.of("Mine", "Compare With", "Replace With"))
            && Collections.disjoint(
                explorer, List.of("Team", "Show In", "Import...", "Properties")),
        explorer.toString());
  }

  @Test
  void theManualOpensAtThePageInFront() {
    DomainEditor editor =
        DomainEditor.open(Sandbox.example("bread").resolve("bread.cw")).orElseThrow();
    for (Map.Entry<String, String> page :
        Map.of("Rules", "Rules", "Source", "The language").entrySet()) {
      editor.turnTo(page.getKey());
      Ui.menu("Help", "Manual");
      Shell manual = Ui.shell("Casewright Manual");
      Ui.settle();
      Ui.screenshot("manual-" + page.getKey());
      StyledText text = Ui.find(manual, StyledText.class);
      assertEquals(page.getValue(), text.getLine(text.getLineIndex(text.getTopMargin() + 4)));
      manual.close();
    }
  }

  @Test
  void theManualLeadsToTheGuidesAndBack() {
    ManualWindow.show(ManualTopic.START);
    Shell manual = Ui.shell("Casewright Manual");
    StyledText text = Ui.find(manual, StyledText.class);
    Ui.settle();
    Ui.choose(Ui.find(manual, Combo.class), "Guide: Diagnosis");
    Ui.settle();
    assertEquals(
        new ManualTopic("README.md", "where-to-work"),
        text.getStyleRangeAtOffset(text.getText().indexOf("Where to work")).data);
    Ui.screenshot("manual-guide");
    Ui.clickTool(manual, "Back");
    Ui.settle();
    assertEquals(
        new ManualTopic(Path.of("guides", "ideas.md").toString(), ""),
        text.getStyleRangeAtOffset(text.getText().indexOf("The ideas")).data);
    Ui.screenshot("manual-index");
  }

  @Test
  void theLocalHistoryHoldsWhatEachWriteReplaced() throws CoreException, IOException {
    Path domain = Sandbox.file("empty.cw", "domain first\n");
    FileEdits.change(domain, text -> "domain second\n");
    Ui.settle();
    Reviews.type(domain, text -> "domain third\n");
    Ui.menu("File", "Save");

    Set<String> earlier = new HashSet<>();
    for (IFileState state : WorkspaceFiles.find(domain).orElseThrow().getHistory(null)) {
      try (InputStream in = state.getContents()) {
        earlier.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    assertEquals(Set.of("domain first\n", "domain second\n"), earlier);
  }
}
