package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.discovery.accept.PatternInstance;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.Domain;
import org.casewright.dsl.ComposedFile;
import org.casewright.dsl.ComposedText;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.compose.Composing;
import org.casewright.engine.compose.Reduction;
import org.casewright.model.RunFile;
import org.casewright.rules.itemsets.Item;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** Composes rules, reduces rules and itemsets to a family, or fills in patterns. Prints rules. */
final class ComposeCommand extends Command {
  private final Supplier<List<Path>> files =
      syntax.files(
          "FILE", "The .cw files of one domain, mining runs (.fci) on its cases, or both.");
  private final Supplier<List<String>> steps =
      syntax.names(
          "--steps",
          "Composes these rules in turn. Without an option, the declared composites are written out or, if there are none, those of any two rules.");
  private final Supplier<Boolean> minimal =
      syntax.flag(
          "--minimal",
          "Keeps only a family from which all the rules and itemsets follow. This is the default for a mining run.");
  private final Supplier<Boolean> patterns =
      syntax.flag(
          "--patterns",
          "Proposes rules by matching the patterns against the runs, or against a fresh one.");
  private final Supplier<Optional<Path>> output =
      syntax.path("-o --output", "FILE", "Writes the text to this file.");

  ComposeCommand() {
    super(
        "compose",
        "Composes rules, or finds a generating family for rules and itemsets.",
        "compose run.fci --minimal -o family.cw");
  }

  @Override
  int run(Console console) throws IOException {
    if (Stream.of(!steps.get().isEmpty(), minimal.get(), patterns.get())
            .filter(given -> given)
            .count()
        > 1) {
      throw new UsageException("Give only one of --steps, --minimal and --patterns.");
    }
    if (steps.get().size() == 1) {
      throw new UsageException("--steps needs at least two rules, with commas between.");
    }
    List<Path> sources = files.get().stream().filter(file -> !isRun(file)).toList();
    List<MiningRun> runs =
        files.get().stream().filter(ComposeCommand::isRun).map(RunFile::read).toList();
    Progress progress = console.progress();
    Domain domain =
        sources.isEmpty()
            ? Domains.open(runs.get(0).source(), progress)
            : Domains.openAll(sources, progress);
    console.report(domain.diagnostics());
    List<Path> inputs = Stream.concat(domain.inputs().stream(), files.get().stream()).toList();
    output.get().ifPresent(file -> ComposedFile.KIND.admit(file, inputs));
    runs.forEach(run -> console.report(run.staleness()));
    String text = text(domain, runs, console);
    if (output.get().isPresent()) {
      ComposedFile.write(output.get().get(), text);
    } else {
      console.out().write(text);
    }
    return SUCCESS;
  }

  private String text(Domain domain, List<MiningRun> runs, Console console) {
    Progress progress = console.progress();
    ComposedText text =
        new ComposedText(
            domain, output.get().orElse(DomainText.placeOfPrinted(files.get().get(0))));
    if (patterns.get()) {
      if (domain.knowledge().patterns().isEmpty()) {
        throw new InputException(
            "no-pattern",
            Place.of(files.get().get(0)),
            "There is no pattern to match.",
            "Write one in a .cw file, and name that file too.");
      }
      List<List<Item>> mined =
          runs.isEmpty()
              ? Composing.itemsets(new MiningPipeline(domain, MiningSettings.DEFAULT).run(progress))
              : runs.stream().flatMap(run -> Composing.itemsets(run).stream()).toList();
      List<PatternInstance> proposals = PatternInstance.from(domain, mined, progress);
      console.tell(
          "The patterns propose "
              + Numbers.count(proposals.size(), "new rule")
              + " from "
              + Numbers.count(mined.size(), "itemset")
              + ".");
      return text.proposals(proposals);
    }
    if (!steps.get().isEmpty()) {
      return text.composites(List.of(Composing.compose(domain, steps.get(), progress)));
    }
    if (minimal.get() || !runs.isEmpty()) {
      Reduction reduction =
          Composing.minimal(domain, runs.stream().map(MiningRun::table).toList(), progress);
      console.tell(reduction.summary());
      return text.family(reduction, files.get().size() - runs.size() < 2);
    }
    List<Rule> declared = Composing.declared(domain);
    List<Rule> composites = declared.isEmpty() ? Composing.allPairs(domain, progress) : declared;
    console.tell(
        Numbers.count(composites.size(), "composite")
            + (declared.isEmpty() ? " of two rules that change a solution." : " as declared."));
    return text.composites(composites);
  }

  private static boolean isRun(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(RunFile.EXTENSION);
  }
}
