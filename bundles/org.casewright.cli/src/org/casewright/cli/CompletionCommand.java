package org.casewright.cli;

import java.io.IOException;
import picocli.AutoComplete;

/** Prints the script that completes commands and options in a shell. */
final class CompletionCommand extends Command {
  CompletionCommand() {
    super(
        "completion",
        "Prints a completion script for Bash and Zsh.",
        "completion > casewright-completion.sh");
  }

  @Override
  int run(Console console) throws IOException {
    console.println(AutoComplete.bash("casewright", Commands.overview()));
    return SUCCESS;
  }
}
