package org.casewright.dsl.validation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.translate.Anchors;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;

/** Checks one file again and again; rules that did not change are not examined anew. */
public final class Validator {
  private final Checker checker = new Checker();

  /** Those of the file and of its imports. */
  public List<Problem> problems(Analysis analysis, CheckOptions options, Progress progress) {
    List<Problem> problems = new ArrayList<>(analysis.problems());
    // A test that fails because a faulty rule or case was left out would only mislead.
    CheckOptions possible = analysis.faults().isEmpty() ? options : CheckOptions.ANALYSIS;
    try {
      for (Finding finding :
          analysis
              .domain()
              .map(domain -> checker.check(domain, possible, progress).findings())
              .orElse(List.of())) {
        Problem anchored = Anchors.anchor(finding.diagnostic(), analysis.files(), Map.of());
        problems.add(
            new Problem(
                anchored.diagnostic(), anchored.span(), () -> RuleFixes.of(finding, analysis)));
      }
    } catch (InputException e) {
      e.diagnostics()
          .forEach(
              diagnostic -> problems.add(Anchors.anchor(diagnostic, analysis.files(), Map.of())));
    }
    return problems;
  }

  /** The first file's own problems, and on each import the first error that it brings. */
  public static List<Problem> ofRoot(FileSet files, List<Problem> all) {
    Parsed root = files.roots().get(0);
    List<Problem> own =
        new ArrayList<>(
            all.stream().filter(problem -> problem.span().file().equals(root.file())).toList());
    for (ImportDecl declaration : root.declarations(ImportDecl.class)) {
      Set<Path> brought =
          FileSet.named(declaration.getPath(), root).flatMap(files::find).stream()
              .flatMap(file -> files.reach(file).stream())
              .filter(file -> file != root)
              .map(Parsed::file)
              .collect(Collectors.toSet());
      all.stream()
          .filter(
              problem -> problem.diagnostic().isError() && brought.contains(problem.span().file()))
          .findFirst()
          .ifPresent(
              first -> own.add(new Problem(first.diagnostic(), root.span(declaration.getPath()))));
    }
    own.sort(Comparator.comparingInt(problem -> problem.span().offset()));
    return own;
  }
}
