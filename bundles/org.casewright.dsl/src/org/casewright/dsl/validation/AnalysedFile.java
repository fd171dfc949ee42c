package org.casewright.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.checking.TestRun;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.translate.Anchors;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.resource.Resource;

/**
 * What is known of a resource and its imports. It stays with the resource from one edit to the
 * next, so that tables are not read again, nor unchanged rules examined anew. Safe for any thread.
 */
public final class AnalysedFile extends AdapterImpl {
  private final CasewrightResource resource;
  private final Openings openings = new Openings();
  private final Checker checker = new Checker();
  private volatile Optional<Analysis> last = Optional.empty();
  private Optional<List<Problem>> ofRules = Optional.empty();
  private Optional<List<Problem>> ofTests = Optional.empty();

  private AnalysedFile(CasewrightResource resource) {
    this.resource = resource;
  }

  public static AnalysedFile of(Resource resource) {
    synchronized (resource.eAdapters()) {
      for (Adapter adapter : resource.eAdapters()) {
        if (adapter instanceof AnalysedFile known) {
          return known;
        }
      }
      AnalysedFile fresh = new AnalysedFile((CasewrightResource) resource);
      resource.eAdapters().add(fresh);
      return fresh;
    }
  }

  /** What the files declare, as far as it is free of errors. */
  public synchronized Analysis analysis(Progress progress) {
    FileSet files = resource.files();
    if (last.filter(known -> known.files().isSameAs(files)).isEmpty() || !openings.isCurrent()) {
      last =
          Optional.of(
              new Translation(files, DeclaredSources.of(files), openings, progress).analyse());
      ofRules = Optional.empty();
      ofTests = Optional.empty();
    }
    return last.get();
  }

  /**
   * An analysis for its names alone. An earlier one will do while only rules and tests change, or a
   * declaration that others rest on is half typed.
   */
  public Analysis vocabulary(Progress progress) {
    FileSet files = resource.files();
    return last.filter(
            known ->
                files.isSound()
                    ? naming(known.files()).equals(naming(files)) && openings.isCurrent()
                    : sources(known.files()).containsAll(sources(files)))
        .orElseGet(() -> analysis(progress));
  }

  /** All problems of the file and of its imports. */
  public List<Problem> problems(Progress progress) {
    return Stream.of(ofDeclarations(progress), ofRules(progress), ofTests(progress))
        .flatMap(List::stream)
        .toList();
  }

  List<Problem> ofDeclarations(Progress progress) {
    FileSet files = resource.files();
    return files.isSound() ? analysis(progress).problems() : files.problems();
  }

  synchronized List<Problem> ofRules(Progress progress) {
    if (!resource.files().isSound()) {
      return List.of();
    }
    Analysis analysis = analysis(progress);
    CheckOptions options =
        new CheckOptions(false, analysis.faults().isEmpty(), false, false, false);
    ofRules =
        ofRules.or(
            () ->
                anchored(analysis, domain -> checker.check(domain, options, progress).findings()));
    return ofRules.orElse(List.of());
  }

  synchronized List<Problem> ofTests(Progress progress) {
    // A test that fails because a faulty rule or case was left out would only mislead.
    if (!resource.files().isSound() || !analysis(progress).faults().isEmpty()) {
      return List.of();
    }
    Analysis analysis = analysis(progress);
    ofTests =
        ofTests.or(
            () -> anchored(analysis, domain -> TestRun.of(domain, progress).findings(domain)));
    return ofTests.orElse(List.of());
  }

  private static Optional<List<Problem>> anchored(
      Analysis analysis, Function<Domain, List<Finding>> check) {
    List<Finding> findings;
    try {
      findings = analysis.domain().map(check).orElse(List.of());
    } catch (InputException e) {
      findings = e.diagnostics().stream().map(Finding::of).toList();
    }
    List<Problem> problems = new ArrayList<>();
    for (Finding finding : findings) {
      Problem placed = Anchors.anchor(finding.diagnostic(), analysis.files(), Map.of());
      problems.add(
          new Problem(placed.diagnostic(), placed.span(), () -> RuleFixes.of(finding, analysis)));
    }
    return Optional.of(problems);
  }

  private static List<Declaration> naming(FileSet files) {
    return files.declarations(Declaration.class).stream()
        .filter(one -> !(one instanceof RuleDecl || one instanceof TestDecl))
        .toList();
  }

  private static List<String> sources(FileSet files) {
    return Stream.concat(
            files.declarations(ImportDecl.class).stream().map(ImportDecl::getPath),
            files.declarations(SourceDecl.class).stream().map(SourceDecl::getPath))
        .map(Word::getText)
        .toList();
  }
}
