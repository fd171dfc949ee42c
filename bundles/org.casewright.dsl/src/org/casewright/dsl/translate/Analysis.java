package org.casewright.dsl.translate;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Problem;
import org.casewright.engine.Domain;
import org.casewright.engine.Knowledge;

/**
 * All that reading a set of files found.
 *
 * @param domain empty if the cases could not be opened; declarations with errors are left out of it
 * @param fromSources the attributes that a table or an ontology gives values to
 */
public record Analysis(
    Report report,
    Scope scope,
    Knowledge knowledge,
    Optional<Domain> domain,
    Set<String> fromSources,
    List<Problem> problems) {
  public FileSet files() {
    return report.files();
  }

  /** The domain with all warnings, or else all errors. */
  public Domain requireDomain() {
    List<Diagnostic> diagnostics = problems.stream().map(Problem::diagnostic).toList();
    List<Diagnostic> errors = diagnostics.stream().filter(Diagnostic::isError).toList();
    if (!errors.isEmpty()) {
      throw new InputException(errors);
    }
    Domain opened = domain.orElseThrow();
    return new Domain(
        opened.name(),
        opened.source(),
        opened.stated(),
        opened.cases(),
        opened.entailment(),
        knowledge,
        opened.inputs(),
        diagnostics);
  }
}
