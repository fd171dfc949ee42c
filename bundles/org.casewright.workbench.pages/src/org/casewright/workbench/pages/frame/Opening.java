package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.runtime.Diagnostic;

/** What came of opening a domain. */
sealed interface Opening {
  /** The files make sense. */
  record Sound(Domain domain) implements Opening {
    /** Whether it is a bare ontology that gives no cases. */
    boolean hasOnlyConcepts() {
      return domain.origins().isEmpty() && !DomainText.isDomainFile(domain.source().file());
    }
  }

  /** They have errors, of which the fixes mend some. */
  record Faulty(List<Diagnostic> faults, List<TextChanges> fixes, Optional<Path> unreadTable)
      implements Opening {}
}
