package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.casewright.checking.audit.Audit;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.mine.RunCounts;
import org.casewright.discovery.review.RunComparison;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.model.RunFile;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;

/** Lists the closed itemsets of pairs of cases, or repeats a saved run. */
final class MineCommand extends Command {
  private final CaseOptions cases =
      new CaseOptions(
          syntax, "A .cw file, a table or an OWL file; or an .fci file, to repeat its run.");
  private final MineOptions options = new MineOptions(syntax);
  private final Supplier<Optional<Integer>> top =
      syntax.count("--top", 1, "Prints only the best rows, as text or CSV.");
  private final Supplier<Boolean> count = syntax.flag("--count", "Prints only how many there are.");
  private final Supplier<Optional<Format>> format =
      syntax.optionalChoice(
          "--format",
          Format.values(),
          "How results are printed; by default as text, or as the output file's name says.");
  private final Supplier<Optional<Path>> output =
      syntax.path(
          "-o --output",
          "FILE",
          "Writes to this file. An .fci file holds the run, to be reviewed in the workbench or given as CASES to repeat it.");

  MineCommand() {
    super(
        "mine",
        "Lists the differences between problems that go with differences between solutions.",
        "mine examples/bread/loaves.csv --solution remedy ");
  }

  @Override
  int run(Console console) throws IOException {
    Optional<Path> file = output.get();
    boolean saving = file.isPresent() && endsWith(file.get(), RunFile.EXTENSION);
    int rows = rowsToPrint(saving);
    CaseSource given = cases.source();
    Optional<MiningRun> repeated =
        endsWith(given.file(), RunFile.EXTENSION)
            ? Optional.of(repeat(given, console))
            : Optional.empty();
    Optional<MiningRun> previous =
        saving && file.get().toFile().length() > 0 && !file.get().equals(given.file())
            ? Optional.of(RunFile.read(file.get()))
            : repeated;
    Domain domain =
        CaseOptions.open(repeated.isPresent() ? repeated.get().source() : given, console);
    admitOutput(saving, domain);
    if (!count.get()) {
      console.report(Audit.mentionOfGrave(domain, console.progress()));
    }
    MiningPipeline pipeline =
        new MiningPipeline(domain, options.over(base(repeated, previous), domain, console));
    if (repeated.isEmpty() && !pipeline.settings().cuts().isEmpty()) {
      console.report(
          List.of(
              Diagnostic.note(
                  "kept-cuts",
                  Place.of(file.get()),
                  "The cut points of this earlier run are kept; --new-cuts chooses them afresh.")));
    }
    ItemsetOutput printer =
        new ItemsetOutput(
            pipeline,
            repeated.map(MiningRun::table),
            format(),
            count.get(),
            rows,
            console.progress());
    RunCounts tally;
    if (saving) {
      RunFile.write(pipeline.run(console.progress()), file.get());
      tally =
          count.get() ? printer.writeTo(console) : RunCounts.of(pipeline.run(console.progress()));
    } else {
      tally = file.isPresent() ? printer.writeTo(file.get()) : printer.writeTo(console);
    }
    console.flush();
    report(tally, console);
    if (previous.isPresent() && pipeline.summary(Step.INTERPRETATION).isPresent()) {
      compare(previous.get(), pipeline.run(console.progress()).table(), saving, console);
    }
    return SUCCESS;
  }

  private int rowsToPrint(boolean saving) {
    if (top.get().isPresent() && (saving || count.get() || format() == Format.JSONL)) {
      throw new UsageException(
          "--top shortens a listing as text or CSV. A saved run, --count and jsonl have every itemset, so leave it out.");
    }
    return top.get().orElse(Integer.MAX_VALUE);
  }

  private void compare(MiningRun previous, ItemsetTable listed, boolean saving, Console console) {
    List<OptionalInt> numbers = RunComparison.savedNumbers(previous.table(), listed);
    if (saving
        && IntStream.range(0, numbers.size())
            .anyMatch(row -> numbers.get(row).orElse(0) != row + 1)) {
      console.tell(
          "The rows have new numbers, which mine " + output.get().orElseThrow() + " lists.");
    } else if (!count.get() && format() != Format.JSONL && numbers.contains(OptionalInt.empty())) {
      console.report(
          List.of(
              Diagnostic.note(
                  "unsaved-rows",
                  Place.of(cases.source().file()),
                  "Rows keep their saved numbers, and new ones have none. To accept those, save the run with -o and list it again.")));
    }
    console.tell(
        "Rows since the previous run: "
            + RunComparison.of(previous.table(), listed).describe()
            + ".");
  }

  private void report(RunCounts tally, Console console) {
    console.report(tally.notes());
    if (!count.get()) {
      console.tell(
          tally.describe()
              + (output.get().isPresent() ? ", written to " + output.get().get() + "." : "."));
    }
  }

  private static MiningRun repeat(CaseSource given, Console console) {
    if (!given.equals(CaseSource.of(given.file()))) {
      throw new UsageException(
          "A saved run says how its cases are read. To read them otherwise, mine their own file.");
    }
    MiningRun run = RunFile.read(given.file());
    for (Path changed : run.changedInputs()) {
      console.report(
          List.of(
              Diagnostic.note(
                  "stale-run",
                  Place.of(given.file()),
                  "The saved itemsets are stale: " + changed + " has changed since.")));
    }
    return run;
  }

  private static MiningSettings base(Optional<MiningRun> repeated, Optional<MiningRun> previous) {
    if (repeated.isPresent()) {
      return repeated.get().settings();
    }
    return MiningSettings.DEFAULT.withCuts(
        previous.isPresent() ? previous.get().settings().cuts() : Map.of());
  }

  private void admitOutput(boolean saving, Domain domain) {
    List<Path> inputs = new ArrayList<>(domain.inputs());
    options.targetFile().ifPresent(inputs::add);
    output
        .get()
        .ifPresent(file -> (saving ? RunFile.KIND : ItemsetOutput.KIND).admit(file, inputs));
  }

  private Format format() {
    for (Format named : Format.values()) {
      if (output.get().isPresent() && endsWith(output.get().get(), "." + named.name())) {
        return format.get().orElse(named);
      }
    }
    return format.get().orElse(Format.TEXT);
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension.toLowerCase(Locale.ROOT));
  }
}
