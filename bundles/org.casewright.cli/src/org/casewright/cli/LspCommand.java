package org.casewright.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.dsl.lsp.Serving;

/** {@code casewright lsp}. */
final class LspCommand extends Command {
  private final Supplier<Optional<Integer>> client =
      syntax.count("--clientProcessId", 1, "Ends the server when this process ends.");

  LspCommand() {
    super("lsp", "Serves the language to other editors, over standard input and output.", "lsp");
    syntax.flag("--stdio", "Changes nothing; some editors pass it.");
  }

  @Override
  int run(Console console) throws IOException {
    // From within a container the client's process cannot be seen.
    Optional<ProcessHandle> process = client.get().flatMap(ProcessHandle::of);
    return Serving.serve(console.in(), console.bytes(), process) ? SUCCESS : FAULT;
  }
}
