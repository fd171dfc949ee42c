package org.casewright.cli;

import java.io.IOException;

/** One sub-command. Its fields declare its arguments through {@link #syntax}. */
abstract class Command {
  static final int SUCCESS = 0;
  static final int FAULT = 1;
  static final int MISUSE = 2;

  final Arguments syntax;

  /**
   * @param example a whole call, without the leading {@code casewright}
   */
  Command(String name, String summary, String example) {
    syntax = new Arguments(name, summary, example);
  }

  /**
   * Does the work, and returns the exit status. Faults in the input are thrown as {@link
   * org.casewright.runtime.InputException}, and wrong calls as {@link UsageException}.
   *
   * @throws IOException only if standard output fails
   */
  abstract int run(Console console) throws IOException;
}
