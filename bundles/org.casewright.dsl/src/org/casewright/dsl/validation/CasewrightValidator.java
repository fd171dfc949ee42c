package org.casewright.dsl.validation;

import com.google.common.base.Throwables;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.casewright.dsl.ast.Document;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Progress;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.service.OperationCanceledError;
import org.eclipse.xtext.validation.Check;
import org.eclipse.xtext.validation.CheckType;

/** What {@code casewright check} finds, by topic. The resource itself lists its syntax errors. */
@NonNullByDefault({})
public class CasewrightValidator extends AbstractCasewrightValidator {
  /** Names, types and values, against the tables and ontologies too. */
  @Check(CheckType.NORMAL)
  public void checkDeclarations(Document document) {
    reportOwn(document, AnalysedFile::ofDeclarations);
  }

  /** Rules that never fire, repeat or contradict each other, and general cases that overlap. */
  @Check(CheckType.NORMAL)
  public void checkRules(Document document) {
    reportOwn(document, AnalysedFile::ofRules);
  }

  @Check(CheckType.EXPENSIVE)
  public void checkTests(Document document) {
    reportOwn(document, AnalysedFile::ofTests);
  }

  /** An import shows the first error that it brings. */
  @Check(CheckType.NORMAL)
  public void checkImport(ImportDecl declaration) {
    FileSet files = ((CasewrightResource) declaration.eResource()).files();
    Parsed own = files.roots().get(0);
    if (!own.declarations(ImportDecl.class).contains(declaration)) {
      return;
    }
    Set<Path> brought =
        FileSet.named(declaration.getPath(), own).flatMap(files::find).stream()
            .flatMap(file -> files.reach(file).stream())
            .filter(file -> file != own)
            .map(Parsed::file)
            .collect(Collectors.toSet());
    problems(declaration, AnalysedFile::problems).stream()
        .filter(one -> one.diagnostic().isError() && brought.contains(one.span().file()))
        .findFirst()
        .ifPresent(
            first ->
                report(
                    declaration, new Problem(first.diagnostic(), own.span(declaration.getPath()))));
  }

  /** Xtext would pass over a null pointer, and a file with a fault would look sound. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    if (failure instanceof CancellationException) {
      throw new OperationCanceledError(new OperationCanceledException());
    }
    Throwables.throwIfUnchecked(failure);
  }

  private List<Problem> problems(
      EObject element, BiFunction<AnalysedFile, Progress, List<Problem>> topic) {
    return topic.apply(
        AnalysedFile.of(element.eResource()),
        Progress.cancelledWhen(getCancelIndicator()::isCanceled));
  }

  private void reportOwn(
      Document document, BiFunction<AnalysedFile, Progress, List<Problem>> topic) {
    Parsed own = ((CasewrightResource) document.eResource()).parsed();
    Set<Problem> listed = new HashSet<>(own.syntaxErrors());
    problems(document, topic).stream()
        .filter(problem -> problem.span().file().equals(own.file()) && !listed.contains(problem))
        .forEach(problem -> report(document, problem));
  }

  private void report(EObject element, Problem problem) {
    int offset = problem.span().offset();
    int length = problem.span().length();
    String code = problem.diagnostic().code();
    switch (problem.diagnostic().severity()) {
      case ERROR -> acceptError(problem.message(), element, offset, length, code);
      case WARNING -> acceptWarning(problem.message(), element, offset, length, code);
      case NOTE -> acceptInfo(problem.message(), element, offset, length, code);
    }
  }
}
