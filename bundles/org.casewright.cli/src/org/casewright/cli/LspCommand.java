package org.casewright.cli;

import java.io.IOException;
import org.casewright.dsl.lsp.Serving;

/** {@code casewright lsp}. */
final class LspCommand extends Command {
  LspCommand() {
    super("lsp", "Serves the language to other editors, over standard input and output.", "lsp");
    syntax.flag("--stdio", "Changes nothing; some editors pass it.");
  }

  @Override
  int run(Console console) throws IOException {
    return Serving.serve(console.in(), console.bytes()) ? SUCCESS : FAULT;
  }
}
