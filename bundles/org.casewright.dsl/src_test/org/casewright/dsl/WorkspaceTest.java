package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.casewright.dsl.assist.Outline;
import org.casewright.dsl.assist.ProblemFixes.OfferedFix;
import org.casewright.dsl.ide.Workspace;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.util.TextRegion;
import org.eclipse.xtext.validation.Issue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
  private final Workspace workspace = new Workspace();

  @TempDir Path folder = Path.of("");

  /** Opens a second file that imports the sample, and returns where its text has a bar. */
  private int type(String marked) {
    SampleFiles.oncology(folder);
    String text = "import \"oncology.cw\"\n" + marked;
    workspace.edit(draft(), text.replace("|", ""));
    return text.indexOf('|');
  }

  private Path draft() {
    return folder.resolve("draft.cw");
  }

  private List<String> proposals(String marked) {
    return workspace.complete(draft(), type(marked), Progress.NONE).stream()
        .map(ContentAssistEntry::getProposal)
        .toList();
  }

  private String hover(String marked) {
    return workspace.hover(draft(), type(marked), Progress.NONE).orElseThrow().toString();
  }

  private String changed(Path file, TextChanges changes) {
    return Replacement.apply(
        workspace.parsed(file).text(),
        changes.replacements().stream().filter(one -> one.span().file().equals(file)).toList());
  }

  private String fixed(String text, String title) {
    type(text);
    List<TextChanges> fixes =
        workspace.fixes(draft(), Progress.NONE).stream().map(OfferedFix::changes).toList();
    return changed(
        draft(),
        fixes.stream()
            .filter(fix -> fix.title().startsWith(title))
            .findFirst()
            .orElseThrow(() -> new AssertionError(fixes)));
  }

  @Test
  void completesFromTheVocabulary() {
    assertEquals(List.of("liver_size", "liver_echo"), proposals("rule r { when liv|"));
    assertEquals(
        List.of("low", "high", "not", "in"),
        proposals("rule r { when liver_echo goes from | to low then }").stream()
            .filter(List.of("low", "high", "not", "in", "age")::contains)
            .toList());
    assertEquals(
        List.of("< 4", ">= 4"),
        proposals("rule r { when tumor.size goes from < 4 to |").subList(0, 2));
    assertEquals(
        List.of("none", "mild", "severe"), proposals("case k { problem age = 3, pain >= |"));
    assertEquals(
        Set.of("Breast", "LeftBreast", "RightBreast"),
        Set.copyOf(proposals("case k { problem tumor.localization is brea| }")));
    assertEquals(
        List.of("Mastectomy", "PartialMastectomy", "RadicalMastectomy"),
        proposals("rule r { then replace Curettage with mast|"));
    assertEquals(List.of("Curettage"), proposals("test t { adapt c1 expect Cur|"));
    assertEquals(List.of("c1", "c12"), proposals("test t { adapt c1|"));
    assertEquals(
        List.of("larger_tumor", "larger_and_older"),
        proposals("rule largest = older_patient then larg|"));
  }

  @Test
  void completesKeywordsFilesAndColumns() {
    assertEquals(List.of("when", "then"), proposals("rule r { |"));
    assertEquals(List.of("goes from"), proposals("rule r { when age go|"));
    assertTrue(proposals("ca|").containsAll(List.of("case", "cases from")));
    assertEquals(List.of("\"patients.csv\""), proposals("cases from \"pa|\""));
    assertEquals(List.of("treatment"), proposals("cases from \"patients.csv\" solution tr|"));
    assertEquals(List.of(), proposals("// rule r { |"));
    assertEquals(List.of(), proposals("rule r { then add Curettage because \"the |"));
  }

  @Test
  void completesBoundsDirectionsUnknownValuesAndImportOptions() {
    String dose = "solution attribute dose: number ";
    assertEquals(List.of("any"), proposals(dose + "bounds |"));
    assertEquals(List.of("rises with"), proposals(dose + "bounds [0, 9] ri|"));
    assertEquals(List.of("tumor.size"), proposals(dose + "falls with age, tumor.si|"));
    assertEquals(List.of("(unknown)"), proposals("rule r { when age goes from unk|"));
    assertTrue(proposals("rule r { when target has age is |").contains("(unknown)"));
    assertEquals(List.of(), proposals("case k { problem age = unk|"));
    assertEquals(List.of("imports", "axioms"), proposals("import \"signs.ttl\" with |"));
  }

  @Test
  void highlightsBoundsAndDirections() {
    workspace.edit(draft(), "attribute dose bounds any rises with age");
    assertEquals(
        List.of("KEYWORD", "ATTRIBUTE", "KEYWORD", "TYPE", "KEYWORD", "KEYWORD", "ATTRIBUTE"),
        workspace.highlights(draft()).stream().map(one -> one.style().name()).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"rule", "case", "test", "partition"})
  void offersASkeletonThatParsesAndIsFormatted(String keyword) {
    int offset = type("\n" + keyword.substring(0, 2) + "|");
    ContentAssistEntry skeleton =
        workspace.complete(draft(), offset, Progress.NONE).stream()
            .filter(entry -> ContentAssistEntry.KIND_SNIPPET.equals(entry.getKind()))
            .findFirst()
            .orElseThrow();
    String text =
        workspace.parsed(draft()).text().substring(0, offset - 2) + skeleton.getProposal() + "\n";
    assertTrue(skeleton.getProposal().startsWith(keyword + " "));
    assertEquals(text, SampleFiles.format(text));
    TextRegion title = skeleton.getEditPositions().get(0);
    assertTrue(text.substring(title.getOffset(), title.getEndOffset()).matches("name|purpose"));
  }

  @Test
  void anEditInterruptsAServiceWhichThenAnswersForTheNewText() throws Exception {
    type("rule r { then add Curetage }");
    CountDownLatch started = new CountDownLatch(1);
    CompletableFuture<Void> edit = new CompletableFuture<>();
    Progress slow =
        Progress.cancelledWhen(
            () -> {
              started.countDown();
              if (!edit.isDone()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
              }
              return false;
            });
    CompletableFuture<List<Issue>> issues =
        CompletableFuture.supplyAsync(() -> workspace.issues(draft(), slow));
    started.await();
    workspace.edit(draft(), "concept A");
    edit.complete(null);
    assertEquals(List.of(), issues.get());
  }

  @Test
  void completesAnOntologysLabelsAndRefusesToRenameThem() {
    SampleFiles.write(
        folder,
        "signs.ttl",
        """
    @prefix owl: <http://www.w3.org/2002/07/owl#> .
    @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    <urn:signs#S_0042> a owl:Class ; rdfs:label "dry cough" .
        <urn:signs#depth> a owl:DatatypeProperty .
    """);
    assertEquals(List.of(), proposals("case k { problem dry|"));
    assertEquals(
        List.of("\"dry cough\""), proposals("import \"signs.ttl\"\ncase k { problem dry|"));
    for (String marked :
        List.of("concept \"dry| cough\" is Sign", "attribute wound { dep|th: number }")) {
      int offset = type("import \"signs.ttl\" " + marked);
      assertTrue(
          assertThrows(
                  InputException.class, () -> workspace.renameable(draft(), offset, Progress.NONE))
              .getMessage()
              .contains("signs.ttl"));
    }
  }

  @Test
  void offersFixes() {
    assertTrue(fixed("rule r { then add Curetage }", "Change to").contains("add Curettage }"));
    assertTrue(
        fixed("case k { problem tumor.localization = Axilla }", "Declare")
            .contains("\nconcept Axilla is Breast\n"));
    assertTrue(
        fixed("rule r { when pain goes from none to severe then add Curettage }", "Use a drafted")
            .contains("add Curettage\n  because \""));
    assertEquals(
        "import \"oncology.cw\"\n",
        fixed(
            "rule never { when both have age < 1, age > 2 then add Curettage because \"x\" }",
            "Delete"));
  }

  @Test
  void showsErrorsOfImportsAndFollowsChangesToThem() {
    type("rule r { when pain goes from none to severe then add Curettage because \"x\" }");
    Path imported = folder.resolve("oncology.cw");
    workspace.edit(imported, SampleFiles.ONCOLOGY.replace("weight 2", "weight -2"));
    Issue issue = workspace.issues(draft(), Progress.NONE).get(0);
    assertEquals(
        "\"oncology.cw\"",
        workspace.parsed(draft()).textOf(new Span(draft(), issue.getOffset(), issue.getLength())));
    assertTrue(issue.getMessage().contains("oncology.cw:8:48"), issue.getMessage());
    workspace.close(imported);
    assertTrue(
        workspace.issues(draft(), Progress.NONE).stream()
            .noneMatch(one -> one.getMessage().contains("oncology.cw:8")));
  }

  @Test
  void keepsTheCasesAcrossEditsUntilTheTableChanges() {
    type("rule r { then add Curettage }");
    CaseBase before = workspace.analysis(draft(), Progress.NONE).requireDomain().cases();
    workspace.edit(draft(), "\n\nimport \"oncology.cw\" rule s { then remove Curettage }");
    assertSame(before, workspace.analysis(draft(), Progress.NONE).requireDomain().cases());
    SampleFiles.write(
        folder,
        "patients.csv",
        SampleFiles.PATIENTS + "c5,30,1,LeftBreast,none,11,low,Curettage\n");
    assertEquals(
        before.size() + 1,
        workspace.analysis(draft(), Progress.NONE).requireDomain().cases().size());
  }

  @Test
  void hoversWithInferencesAndEvidence() {
    assertTrue(
        hover("rule r { then add Partial|Mastectomy }")
            .contains("Therefore also, text=Surgery, TherapeuticDecision"));
    assertTrue(hover("rule r { then add Mastec|tomy }").contains("5 of 5 cases"));
    assertTrue(hover("case k { problem a|ge = 3 }").contains("3 to 77"));
    assertTrue(
        hover("case k|9 { problem age = 50 solution Curettage }")
            .matches("(?s).*age >= 45.*Inferred properties, text=.*Surgery.*"));
    String composite = hover("rule bo|th_steps = larger_tumor then older_patient");
    assertTrue(
        composite.contains("age goes from < 70 to >= 70") && composite.contains("On all pairs"),
        composite);
  }

  @Test
  void hoversOverATextWithItsMeasureAndWithoutItsValues() {
    String hover =
        hover(
            "attribute re|mark: text similarity edit distance\n"
                + "case k9 { problem remark = \"a long story\" solution Curettage }");
    assertTrue(hover.contains("edit distance") && hover.contains("1 different text"), hover);
  }

  @Test
  void findsDefinitionsAndReferencesAcrossFiles() {
    Path imported = folder.resolve("oncology.cw");
    int offset = type("rule r { when tumor.si|ze goes from 1 to 2 then }");
    assertEquals(
        List.of(new Span(imported, SampleFiles.ONCOLOGY.indexOf("size:"), 4)),
        workspace.definitions(draft(), offset, Progress.NONE));
    assertEquals(
        5,
        workspace
            .references(imported, SampleFiles.ONCOLOGY.indexOf("size:"), Progress.NONE)
            .size());
    assertEquals(
        folder.resolve("patients.csv"),
        workspace
            .definitions(draft(), type("attribute liver_|echo weight 2"), Progress.NONE)
            .get(0)
            .file());
  }

  @Test
  void renamesInImportersThatAreNotOpen() {
    Path base = SampleFiles.oncology(folder);
    Path importer =
        SampleFiles.write(
            folder,
            "sub/more.cw",
            "import \"../oncology.cw\"\nconcept  Biopsy is Surgery // Surgery\n");
    Path stranger = SampleFiles.write(folder, "stranger.cw", "concept Surgery");
    workspace.addFolder(folder);
    TextChanges changes =
        workspace.rename(
            base, SampleFiles.ONCOLOGY.indexOf("Surgery"), "an operation", Progress.NONE);
    assertEquals(
        SampleFiles.ONCOLOGY.replace("Surgery", "\"an operation\""), changed(base, changes));
    assertTrue(
        changed(importer, changes).endsWith("concept  Biopsy is \"an operation\" // Surgery\n"));
    assertEquals("concept Surgery", changed(stranger, changes));
  }

  @Test
  void renamesGroupsMembersLevelsAndVariables() {
    String text =
        "attribute g { m: low < high n: low < top } case c { problem g.m = low, g.n = low } pattern p { given ?a is ?ab then add ?a because \"?a, ?ab.\" }";
    workspace.edit(draft(), text);
    assertEquals(
        text.replace("g {", "h {").replace("g.", "h."),
        changed(draft(), workspace.rename(draft(), text.indexOf("g {"), "h", Progress.NONE)));
    assertEquals(
        text.replace("m:", "k:").replace("g.m", "g.k"),
        changed(draft(), workspace.rename(draft(), text.indexOf("g.m"), "g.k", Progress.NONE)));
    assertEquals(
        text.replace("m: low", "m: few").replace("m = low", "m = few"),
        changed(draft(), workspace.rename(draft(), text.indexOf("low"), "few", Progress.NONE)));
    assertEquals(
        text.replaceAll("\\?a\\b", "?x"),
        changed(draft(), workspace.rename(draft(), text.indexOf("?a"), "x", Progress.NONE)));
  }

  @Test
  void refusesRenamesThatChangeTheMeaning() {
    Map.of(
            "case k { problem a|ge = 3 }",
            "patients.csv",
            "rule r { then add Curet|tage }",
            "patients.csv",
            "concept Bio|psy",
            "is taken",
            "attribute liver_|mass: number",
            "pattern",
            "concept Bio|psy rule r { then add Nothing }",
            "without errors")
        .forEach(
            (marked, reason) -> {
              int offset = type(marked);
              String message =
                  assertThrows(
                          InputException.class,
                          () ->
                              workspace.rename(
                                  draft(),
                                  offset,
                                  marked.contains("mass") ? "mass" : "Surgery",
                                  Progress.NONE))
                      .getMessage();
              assertTrue(message.contains(reason), message);
            });
  }

  @Test
  void highlightsOutlinesAndFoldsAroundAnError() {
    workspace.edit(
        draft(),
        "// a\n// b\nattribute g {\n weight: number weight 2 }\nrule broken { when ) \nrule r {\n then add \"A\" because \"b\" }");
    assertEquals(
        "COMMENT COMMENT KEYWORD ATTRIBUTE ATTRIBUTE TYPE KEYWORD NUMBER KEYWORD TITLE KEYWORD KEYWORD TITLE KEYWORD KEYWORD CONCEPT KEYWORD STRING",
        workspace.highlights(draft()).stream()
            .map(highlight -> highlight.style().name())
            .collect(Collectors.joining(" ")));
    List<Outline> outline = workspace.outline(draft());
    assertEquals(
        List.of("attribute g", "rule r"),
        outline.stream().map(entry -> entry.keyword() + " " + entry.name()).toList());
    assertEquals("number", outline.get(0).children().get(0).detail());
    assertEquals(
        List.of("// a", "attr", "weig", "rule", "rule"),
        workspace.folds(draft()).stream()
            .map(fold -> workspace.parsed(draft()).textOf(new Span(draft(), fold.getOffset(), 4)))
            .toList());
    assertThrows(InputException.class, () -> workspace.format(draft()));
  }
}
