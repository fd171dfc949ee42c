package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.DescribingFiles;
import org.casewright.dsl.EditedDomain;
import org.casewright.dsl.edit.SourceUpdate;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.tables.Tables;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Outputs;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.Opening.Faulty;
import org.casewright.workbench.pages.frame.Opening.Sound;
import org.eclipse.ui.PlatformUI;

/** Opens an editor's domain from its unsaved texts. Call it in the background. */
final class DomainReading {
  private static final Set<String> NO_CASES = Set.of("no-cases", "no-solution");

  private final DomainFrame frame;
  private final Map<Path, EditedDomain> edited = new ConcurrentHashMap<>();

  DomainReading(DomainFrame frame) {
    this.frame = frame;
  }

  Opening attempt(Progress progress) {
    try {
      return new Sound(open(progress));
    } catch (InputException e) {
      return new Faulty(
          e.diagnostics(),
          Widgets.ask(frame::source)
              .map(source -> source.fixesOfErrors(progress))
              .orElse(List.of()),
          unreadTable(e.diagnostics()));
    }
  }

  private Optional<Path> unreadTable(List<Diagnostic> faults) {
    Path file = Widgets.ask(frame::file);
    try {
      return DomainText.isDomainFile(file)
          ? SourceUpdate.tableAt(
              Parsed.of(file, FileEdits.read(file)),
              faults.stream().filter(Diagnostic::isError).map(Diagnostic::place).toList())
          : Optional.of(file).filter(Tables::isTable);
    } catch (InputException amongTheFaults) {
      return Optional.empty();
    }
  }

  Domain open(Progress progress) {
    Path file = file();
    return DomainText.isDomainFile(file)
        ? open(file, FileEdits.read(file), progress)
        : openBare(file, progress);
  }

  /** An ontology in which no cases are found is still good for its concepts. */
  private static Domain openBare(Path file, Progress progress) {
    try {
      return DomainCache.open(CaseSource.of(file), progress);
    } catch (InputException e) {
      if (Opener.isOntology(file)
          && e.diagnostics().stream().map(Diagnostic::code).anyMatch(NO_CASES::contains)) {
        return Opener.openConcepts(file, progress);
      }
      throw e;
    }
  }

  /** What the file would mean with this text. */
  Domain open(Path file, String text, Progress progress) {
    edited.keySet().retainAll(Set.of(file));
    Domain domain =
        edited
            .computeIfAbsent(file, EditedDomain::new)
            .open(
                one ->
                    FilePaths.isSame(one, file)
                        ? text
                        : FileEdits.unsavedText(one).orElseGet(() -> Parsed.readText(one)),
                progress);
    Outputs.protect(domain.inputs());
    return domain;
  }

  /** The editor's file. A bare table gives way to a file that describes it, whoever wrote that. */
  Path file() {
    Path file = Widgets.ask(frame::file);
    Optional<Path> describing =
        DomainText.isDomainFile(file) ? Optional.empty() : DescribingFiles.of(file);
    describing.ifPresent(this::adopt);
    return describing.orElse(file);
  }

  void adopt(Path domainFile) {
    WorkspaceFiles.refresh(domainFile);
    PlatformUI.getWorkbench().getDisplay().syncExec(() -> frame.adopt(domainFile));
  }
}
