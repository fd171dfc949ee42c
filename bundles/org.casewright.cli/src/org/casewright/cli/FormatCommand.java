package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.casewright.dsl.DomainFiles;
import org.casewright.runtime.InputException;

/** {@code casewright format}. */
final class FormatCommand extends Command {
  private final Supplier<List<Path>> files = syntax.files("FILE", "The .cw files.");
  private final Supplier<Boolean> check =
      syntax.flag(
          "--check",
          "Changes nothing, but lists the files that are not formatted and fails if there are any.");

  FormatCommand() {
    super("format", "Lays out .cw files in place. Only white space changes.", "format rules.cw");
  }

  @Override
  int run(Console console) throws IOException {
    int status = SUCCESS;
    for (Path file : files.get()) {
      try {
        if (check.get() && !DomainFiles.isFormatted(file)) {
          console.println(file.toString());
          status = FAULT;
        } else if (!check.get() && DomainFiles.format(file)) {
          console.tell("Formatted " + file + ".");
        }
      } catch (InputException e) {
        console.report(e.diagnostics());
        status = FAULT;
      }
    }
    return status;
  }
}
