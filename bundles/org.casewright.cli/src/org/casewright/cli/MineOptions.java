package org.casewright.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.mining.Keep;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Description;

/**
 * The options that settle a mining run. Each one that is given replaces a default, or a saved
 * setting.
 */
final class MineOptions {
  private final Supplier<Optional<MinSupport>> support;
  private final Supplier<Optional<Keep>> keep;
  private final Supplier<Optional<PairChoice>> pairs;
  private final Supplier<List<String>> where;
  private final Supplier<List<String>> withoutCases;
  private final Supplier<Optional<Path>> around;
  private final Supplier<Optional<Integer>> aroundCases;
  private final Supplier<List<String>> only;
  private final Supplier<List<String>> without;
  private final Supplier<List<String>> withoutChanges;
  private final Supplier<List<String>> withoutKept;
  private final Supplier<List<String>> changing;
  private final Supplier<Optional<Integer>> mostChanges;
  private final Supplier<Optional<Double>> minConfidence;
  private final Supplier<Boolean> hideKnown;
  private final Supplier<Boolean> newCuts;

  MineOptions(Arguments syntax) {
    support =
        syntax.option(
            "--min-support",
            "auto|N%",
            "The least share of the pairs that must hold an itemset. The default, auto, lists a few hundred, for every change of solution.",
            MinSupport::parse);
    keep =
        syntax.optionalChoice(
            "--keep",
            Keep.values(),
            "Whether only itemsets that change both problem and solution are kept.");
    pairs =
        syntax.option(
            "--pairs",
            "PAIRS",
            "The pairs to mine: all, sharing:K (at least K common problem properties) or nearest:K (each case with its K nearest).",
            PairChoice::parse);
    where =
        syntax.repeated(
            "--where",
            "CONDITION",
            "Only the cases that meet it, as in \"age >= 45\". May be repeated.");
    withoutCases = syntax.names("--without-cases", "Cases to leave out, by name.");
    around =
        syntax.path("--around", "FILE", "Only the cases nearest to the one problem in this table.");
    aroundCases = syntax.count("--around-cases", 2, "How many cases those are; 100 by default.");
    only = syntax.names("--only", "The only attributes or properties to mine on their side.");
    without = syntax.names("--without", "Attributes or properties to leave out.");
    withoutChanges =
        syntax.names("--without-changes", "Leaves out the items marked - and + of these.");
    withoutKept = syntax.names("--without-kept", "Leaves out the items marked = of these.");
    changing = syntax.names("--changing", "Only the itemsets that change each of these.");
    mostChanges =
        syntax.count(
            "--max-changes",
            1,
            "Only the itemsets that change at most so many problem attributes.");
    minConfidence =
        syntax.option(
            "--min-confidence",
            "N%",
            "Only the itemsets with this confidence on near pairs.",
            MineOptions::share);
    hideKnown =
        syntax.flag("--hide-known", "Leaves out what the rules of a .cw file already cover.");
    newCuts =
        syntax.flag(
            "--new-cuts", "Chooses cut points afresh, where a saved run would keep its own.");
  }

  MiningSettings over(MiningSettings base, Domain domain, Console console) {
    ItemsetFilter itemsets = base.itemsets();
    return new MiningSettings(
        new CaseFilter(
            either(where, base.cases().where()),
            either(withoutCases, base.cases().without()),
            around(base.cases().around(), domain, console)),
        newCuts.get() ? Map.of() : base.cuts(),
        new PropertyFilter(
            either(only, base.properties().only()), either(without, base.properties().without())),
        new PairFilter(
            pairs.get().orElse(base.pairs().choice()),
            either(withoutChanges, base.pairs().withoutChanges()),
            either(withoutKept, base.pairs().withoutKept())),
        support.get().orElse(base.support()),
        keep.get().orElse(base.keep()),
        new ItemsetFilter(
            either(changing, itemsets.changing()),
            mostChanges.get().orElse(itemsets.mostChanges()),
            minConfidence.get().orElse(itemsets.minConfidence()),
            hideKnown.get() || itemsets.hideKnown()));
  }

  Optional<Path> targetFile() {
    return around.get();
  }

  private Optional<Around> around(Optional<Around> saved, Domain domain, Console console) {
    if (around.get().isEmpty() && saved.isEmpty()) {
      if (aroundCases.get().isPresent()) {
        throw new UsageException("--around-cases needs --around.");
      }
      return saved;
    }
    Description target =
        around.get().isPresent()
            ? target(around.get().get(), domain, console)
            : saved.get().target();
    return Optional.of(
        new Around(
            target, aroundCases.get().orElse(saved.map(Around::cases).orElse(Around.USUAL_CASES))));
  }

  private static Description target(Path file, Domain domain, Console console) {
    Queries queries = Queries.read(file, domain, Map.of(), console.progress());
    console.report(queries.diagnostics());
    if (queries.problems().size() != 1) {
      throw new InputException(
          "not-one-problem",
          Place.of(file),
          "Mining goes around one problem, and this file holds " + queries.problems().size() + ".",
          "Keep one row below its header.");
    }
    return queries.problems().get(0);
  }

  private static List<String> either(Supplier<List<String>> given, List<String> saved) {
    return given.get().isEmpty() ? saved : given.get();
  }

  private static double share(String text) {
    if (!text.matches("100%|\\d{1,2}(\\.\\d+)?%")) {
      throw new IllegalArgumentException("Give a share from 0% to 100% with its percent sign.");
    }
    return new BigDecimal(text.replace("%", "")).movePointLeft(2).doubleValue();
  }
}
