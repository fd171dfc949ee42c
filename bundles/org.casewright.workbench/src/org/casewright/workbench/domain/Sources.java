package org.casewright.workbench.domain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.DomainText;
import org.casewright.tables.Tables;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.Nullable;

/** Which files hold cases, and where the knowledge about them is written. */
public final class Sources {
  private Sources() {}

  public static boolean holdsCases(Path file) {
    return DomainText.isDomainFile(file) || Tables.isTable(file) || Opener.isOntology(file);
  }

  /** The cases of an editor, or of a selected file. */
  public static Optional<CaseSource> of(@Nullable Object element) {
    Optional<CaseSource> own = Optional.ofNullable(Adapters.adapt(element, CaseSource.class));
    if (own.isPresent()) {
      return own;
    }
    return WorkspaceFiles.pathOf(element)
        .filter(file -> holdsCases(file) && Files.isRegularFile(file))
        .map(CaseSource::of);
  }
}
