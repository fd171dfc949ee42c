package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.AtomicFile;
import org.casewright.core.FilePaths;
import org.casewright.core.OutputKind;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainDraft;
import org.casewright.dsl.print.DomainText;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/** {@code casewright init}. */
final class InitCommand extends Command {
  /** What --force may replace: not another file to which a link of that name leads. */
  private static final OutputKind DRAFT =
      new OutputKind("a .cw file", file -> DomainText.isDomainFile(FilePaths.real(file)));

  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Optional<Path>> output =
      syntax.path("-o --output", "FILE", "The .cw file to write, in place of standard output.");
  private final Supplier<Boolean> force =
      syntax.flag("--force", "Replaces that file if it exists.");

  InitCommand() {
    super(
        "init",
        "Drafts a .cw file for a table, with its attributes and cut points written down.",
        "init loaves.csv --solution remedy -o bread.cw");
  }

  @Override
  int run(Console console) throws IOException {
    if (DomainText.isDomainFile(cases.source().file())) {
      throw new UsageException("CASES is a .cw file already. Name a table or an OWL file.");
    }
    Optional<Path> file = output.get();
    if (file.isPresent() && !DomainText.isDomainFile(file.get())) {
      throw new UsageException("The name of the output must end in .cw.");
    }
    if (file.isPresent() && Files.exists(file.get()) && !force.get()) {
      throw new InputException(
          "file-exists",
          Place.of(file.get()),
          "The file exists, and is left as it was.",
          "Choose another name, or add --force to replace it.");
    }
    Domain domain = cases.open(console);
    file.ifPresent(named -> DRAFT.admit(named, domain.inputs()));
    String draft =
        DomainDraft.of(domain, file.orElse(DomainText.placeOfPrinted(cases.source().file())));
    if (file.isPresent()) {
      AtomicFile.writeString(file.get(), draft);
      console.tell("Wrote " + file.get() + ".");
    } else {
      console.out().write(draft);
    }
    return SUCCESS;
  }
}
