package org.casewright.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.casewright.core.OutputKind;
import org.casewright.core.Version;
import org.casewright.runtime.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;

/** Runs one command, and turns however it ends into a message and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    // Every option is taken as text, so picocli need not load the classes of other types.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    Console console =
        new Console(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            System.console() != null);
    System.exit(run(List.of(arguments), console));
  }

  /** Runs a call in this process, and returns its exit status. */
  public static int run(
      List<String> arguments, InputStream in, OutputStream out, OutputStream err) {
    return run(arguments, new Console(in, out, err, false));
  }

  private static int run(List<String> arguments, Console console) {
    try {
      try {
        return dispatch(arguments, console);
      } finally {
        console.flush();
      }
    } catch (UsageException | ParameterException e) {
      String command = Commands.NAMES.contains(arguments.get(0)) ? arguments.get(0) + " " : "";
      console.tell("error: " + e.getMessage() + "\nSee: casewright " + command + "--help");
      return Command.MISUSE;
    } catch (InputException e) {
      console.report(e.diagnostics());
      if (e.diagnostics().stream().anyMatch(one -> one.code().equals(OutputKind.REPLACES_INPUT))) {
        return Command.MISUSE;
      }
    } catch (IOException e) {
      return outputFailed(e, console);
    } catch (UncheckedIOException e) {
      return outputFailed(e.getCause(), console);
    } catch (OutOfMemoryError e) {
      console.tell(
          "error: This needs more than the "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MiB of memory that Java may use. Ask for less, or allow more, as in CASEWRIGHT_OPTS=-Xmx8g. [out-of-memory]");
    } catch (RuntimeException | StackOverflowError e) {
      if (System.getenv("CASEWRIGHT_DEBUG") != null) {
        throw e;
      }
      console.tell(
          "error: Casewright itself failed ("
              + e
              + "). Please report this, with the output under CASEWRIGHT_DEBUG=1. [internal-error]");
    }
    return Command.FAULT;
  }

  private static int dispatch(List<String> arguments, Console console) throws IOException {
    String name = arguments.isEmpty() ? "help" : arguments.get(0);
    if (name.equals("--version")) {
      console.println("Casewright " + Version.NUMBER);
      return Command.SUCCESS;
    }
    if (arguments.equals(List.of("help", "reading"))) {
      console.out().write(ReadingFlags.help());
      return Command.SUCCESS;
    }
    if (name.equals("help") && arguments.size() > 1) {
      return dispatch(List.of(arguments.get(1), "--help"), console);
    }
    if (List.of("help", "--help", "-h").contains(name)) {
      console.out().write(Commands.overview().getUsageMessage(Ansi.OFF));
      return Command.SUCCESS;
    }
    Command command = Commands.create(name);
    command.syntax.spec().name("casewright " + name).interpolateVariables(false);
    CommandLine parser =
        new CommandLine(command.syntax.spec()).setExpandAtFiles(false).setSeparator("=");
    if (parser
        .parseArgs(arguments.subList(1, arguments.size()).toArray(new String[0]))
        .isUsageHelpRequested()) {
      console.out().write(parser.setSeparator(" ").getUsageMessage(Ansi.OFF));
      return Command.SUCCESS;
    }
    command.syntax.validate();
    return command.run(console);
  }

  /** A reader that has seen enough, such as {@code head}, is no fault. */
  private static int outputFailed(IOException failure, Console console) {
    if (String.valueOf(failure.getMessage()).contains("pipe")) {
      return Command.SUCCESS;
    }
    console.tell(
        "error: The results cannot be written: " + failure.getMessage() + ". [unwritable-output]");
    return Command.FAULT;
  }
}
