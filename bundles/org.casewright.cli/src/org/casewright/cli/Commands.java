package org.casewright.cli;

import java.util.List;
import org.casewright.runtime.Spelling;

/** The sub-commands. Only the one that is called gets built, which keeps the start short. */
final class Commands {
  static final List<String> NAMES =
      List.of(
          "mine",
          "accept",
          "review",
          "learn",
          "check",
          "compose",
          "solve",
          "diagnose",
          "evaluate",
          "correct",
          "diff",
          "export",
          "serve",
          "init",
          "format",
          "partition",
          "retain",
          "audit",
          "properties",
          "lsp",
          "completion");

  private Commands() {}

  static Command create(String name) {
    return switch (name) {
      case "mine" -> new MineCommand();
      case "accept" -> new AcceptCommand();
      case "review" -> new ReviewCommand();
      case "learn" -> new LearnCommand();
      case "check" -> new CheckCommand();
      case "compose" -> new ComposeCommand();
      case "solve" -> new SolveCommand();
      case "diagnose" -> new DiagnoseCommand();
      case "evaluate" -> new EvaluateCommand();
      case "correct" -> new CorrectCommand();
      case "diff" -> new DiffCommand();
      case "export" -> new ExportCommand();
      case "serve" -> new ServeCommand();
      case "init" -> new InitCommand();
      case "format" -> new FormatCommand();
      case "partition" -> new PartitionCommand();
      case "retain" -> new RetainCommand();
      case "audit" -> new AuditCommand();
      case "properties" -> new PropertiesCommand();
      case "lsp" -> new LspCommand();
      case "completion" -> new CompletionCommand();
      default ->
          throw new UsageException(
              "There is no command \"" + name + "\". " + Spelling.suggest(name, NAMES));
    };
  }

  /** The whole command line, for help and completion. */
  static picocli.CommandLine overview() {
    Arguments syntax =
        new Arguments(
            "casewright",
            "Mines, checks and exports adaptation rules for case-based reasoning, and diagnoses cases with several faults. Without a command, it opens the workbench.",
            "mine examples/bread/loaves.csv --solution remedy");
    syntax.flag("--version", "Shows the version.");
    for (String name : NAMES) {
      syntax.spec().addSubcommand(name, create(name).syntax.spec());
    }
    return new picocli.CommandLine(syntax.spec());
  }
}
