package org.casewright.dsl.translate;

import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Declarations;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;

/**
 * All that reading a set of files found.
 *
 * @param domain empty if the cases could not be opened; declarations with errors are left out of it
 */
public record Analysis(
    Report report,
    Declarations declarations,
    Scope scope,
    Knowledge knowledge,
    Optional<Domain> domain,
    List<Problem> problems) {
  public FileSet files() {
    return report.files();
  }

  /**
   * The errors that leave something unread. Partitions with a gap still serve all but diagnosis.
   */
  public List<Diagnostic> faults() {
    return problems.stream()
        .map(Problem::diagnostic)
        .filter(
            diagnostic -> diagnostic.isError() && !PartitionCoverage.CODE.equals(diagnostic.code()))
        .toList();
  }

  /** The domain with all that was noticed, or else an exception with all faults. */
  public Domain requireDomain() {
    if (!faults().isEmpty()) {
      throw new InputException(faults());
    }
    Domain opened = domain.orElseThrow();
    return new Domain(
        opened.name(),
        opened.source(),
        opened.origins(),
        opened.stated(),
        opened.cases(),
        opened.entailment(),
        opened.knowledge(),
        opened.inputs(),
        problems.stream().map(Problem::diagnostic).toList());
  }
}
