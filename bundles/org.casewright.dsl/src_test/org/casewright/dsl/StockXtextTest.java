package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Streams;
import com.google.inject.Injector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.RuleReference;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.TextRegionAccessBuilder;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.resource.IReferenceDescription;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the language as any Xtext program would, with none of our classes but the set-up. */
class StockXtextTest {
  private final Injector xtext =
      new CasewrightStandaloneSetup().createInjectorAndDoEMFRegistration();
  private final ResourceSet resources = xtext.getInstance(XtextResourceSet.class);

  @TempDir Path folder = Path.of("");

  private XtextResource load(String text) {
    SampleFiles.oncology(folder);
    Path file = SampleFiles.write(folder, "my rules.cw", "import \"oncology.cw\"\n" + text);
    return (XtextResource) resources.getResource(URI.createFileURI(file.toString()), true);
  }

  private List<String> issues(Resource resource, CheckMode mode) {
    return xtext
        .getInstance(IResourceValidator.class)
        .validate(resource, mode, CancelIndicator.NullImpl)
        .stream()
        .map(
            one ->
                one.getLineNumber()
                    + ":"
                    + one.getColumn()
                    + " "
                    + one.getCode()
                    + " "
                    + one.getMessage())
        .sorted()
        .toList();
  }

  /** What concerns the file as a whole is shown at its start. */
  private static List<String> inMyRules(Stream<Diagnostic> diagnostics) {
    return diagnostics
        .filter(one -> one.place().file().endsWith("my rules.cw"))
        .map(
            one ->
                Math.max(1, one.place().line())
                    + ":"
                    + Math.max(1, one.place().column())
                    + " "
                    + one.code()
                    + " "
                    + one.text())
        .sorted()
        .toList();
  }

  @Test
  void theValidatorGivesTheErrorsThatStopACheck() {
    XtextResource resource =
        load("rule a { when then }\nrule b { then add Curetage }\nrule c = older_patient then d\n");
    InputException refusal =
        assertThrows(
            InputException.class,
            () -> Domains.openToCheck(List.of(folder.resolve("my rules.cw")), Progress.NONE));
    assertEquals(3, refusal.diagnostics().size());
    assertEquals(inMyRules(refusal.diagnostics().stream()), issues(resource, CheckMode.ALL));
    assertEquals(1, resource.getErrors().size());
  }

  @Test
  void theValidatorGivesWhatRuleAnalysisAndTestsFind() {
    XtextResource resource =
        load(
            """
            rule never { when both have age < 1, age > 2 then add Curettage }
            test wrong { adapt c1 to age = 42 expect RadicalMastectomy }
            """);
    Domain domain = Domains.openToCheck(List.of(folder.resolve("my rules.cw")), Progress.NONE);
    List<String> checked =
        inMyRules(
            Stream.concat(
                domain.diagnostics().stream(),
                new Checker()
                    .check(domain, CheckOptions.USUAL, Progress.NONE).findings().stream()
                        .map(Finding::diagnostic)));
    assertTrue(checked.toString().matches(".*never-fires.*test-failed.*"), checked::toString);
    assertEquals(checked, issues(resource, CheckMode.ALL));
    assertFalse(issues(resource, CheckMode.NORMAL_AND_FAST).toString().contains("test-failed"));
  }

  @Test
  void rulesAndCasesAreIndexedAndLinkedAcrossImports() {
    XtextResource resource =
        load(
            """
            rule "two steps" = "larger_tumor" then older_patient
            test written { adapt c12 expect Curettage }
            test tabled { adapt c1 expect Curettage }
            """);
    EcoreUtil2.resolveLazyCrossReferences(resource, CancelIndicator.NullImpl);
    IResourceDescription index =
        xtext.getInstance(IResourceDescription.Manager.class).getResourceDescription(resource);
    assertEquals(
        List.of("two steps", "written", "tabled"),
        Streams.stream(index.getExportedObjects()).map(one -> one.getName().toString()).toList());
    IQualifiedNameProvider names = xtext.getInstance(IQualifiedNameProvider.class);
    assertEquals(
        List.of("oncology.cw larger_tumor", "oncology.cw older_patient", "oncology.cw c12"),
        Streams.stream(index.getReferenceDescriptions())
            .map(IReferenceDescription::getTargetEObjectUri)
            .map(uri -> uri.lastSegment() + " " + names.apply(resources.getEObject(uri, false)))
            .toList());
    assertEquals(List.of(), resource.getErrors());
  }

  @Test
  void aLinkFollowsAnEditOfItsTarget() throws IOException {
    XtextResource resource = load("rule r = older_patient then older_patient");
    RuleReference step =
        EcoreUtil2.eAllOfType(resource.getContents().get(0), RuleReference.class).get(0);
    ((XtextResource) step.getRule().eResource())
        .update(SampleFiles.ONCOLOGY.indexOf("older_patient"), 0, "  ");
    EcoreUtil2.resolveLazyCrossReferences(resource, CancelIndicator.NullImpl);
    assertEquals("oncology.cw", step.getRule().eResource().getURI().lastSegment());
  }

  @Test
  void theBoundFormatterLaysOutAResource() {
    FormatterRequest request =
        xtext
            .getInstance(FormatterRequest.class)
            .setTextRegionAccess(
                new TextRegionAccessBuilder().forNodeModel(load("concept  A ,B")).create());
    assertEquals(
        "import \"oncology.cw\"\nconcept A, B\n",
        request
            .getTextRegionAccess()
            .getRewriter()
            .renderToString(xtext.getInstance(IFormatter2.class).format(request)));
  }

  @Test
  void aResourceSavesTheTextThatItLoaded() throws IOException {
    String text = "rule r = \"older_patient\" then larger_tumor // both\n";
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    load(text).save(saved, Map.of());
    assertEquals("import \"oncology.cw\"\n" + text, saved.toString(StandardCharsets.UTF_8));
  }
}
