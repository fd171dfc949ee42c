package org.casewright.benchmarks.rules;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.discovery.accept.RuleDrafter;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.compose.Composing;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;

/** Analysis, a re-check after one edit, firing, and families. The first figure is of a cold JVM. */
public final class RuleSpeed {
  private static final int RULES = 1000;
  private static final int EDITS = 11;
  private static final int QUERIES = 10_000;
  private static final int SOURCES = 20;
  private static final int ITEMSETS = 5000;

  private RuleSpeed() {}

  public static void main(String[] arguments) {
    for (Kind kind : List.of(Kind.SYMBOL, Kind.SET, Kind.NUMBER)) {
      GeneratedRules generated = new GeneratedRules(kind);
      System.out.println("A solution of kind " + kind);
      analyse(generated.domain(RULES), () -> generated.rule("edited"));
      fire(generated.domain(100));
    }
    String data = System.getenv("CASEWRIGHT_DATA");
    if (data == null) {
      System.out.println("Families are skipped: set CASEWRIGHT_DATA to the public data's folder.");
    } else {
      family(Path.of(data, "tables", "mushroom.arff"), "4%");
      family(Path.of(data, "tables", "car.arff"), "0.3%");
      family(Path.of(data, "multilabel", "flags.arff"), "5.5%");
      family(Path.of(data, "tables", "auto-mpg.arff"), "6%");
    }
  }

  private static void analyse(Domain domain, Supplier<Rule> edit) {
    Checker checker = new Checker();
    time(
        "Analyse " + Numbers.count(domain.knowledge().rules().size(), "rule"),
        () ->
            Numbers.count(
                checker.check(domain, CheckOptions.ANALYSIS, Progress.NONE).findings().size(),
                "finding"));
    List<Rule> rules = new ArrayList<>(domain.knowledge().rules());
    long[] millis = new long[EDITS];
    for (int round = 0; round < EDITS; round++) {
      int position = round * rules.size() / EDITS;
      rules.set(position, edit.get().withName(rules.get(position).name()));
      long start = System.nanoTime();
      checker.check(
          domain.with(domain.knowledge().withRules(rules)), CheckOptions.ANALYSIS, Progress.NONE);
      millis[round] = (System.nanoTime() - start) / 1_000_000;
    }
    Arrays.sort(millis);
    System.out.printf(
        "  Re-check after one edit: %d ms (median of %d), %d ms at most%n",
        millis[EDITS / 2], EDITS, millis[EDITS - 1]);
  }

  private static void fire(Domain domain) {
    CaseBase cases = domain.cases();
    List<Description> problems = IntStream.range(0, cases.size()).mapToObj(cases::problem).toList();
    time(
        "Fire 100 rules on 10,000 targets with 20 sources each",
        () -> {
          RuleSet rules = new RuleSet(cases.vocabulary(), domain.knowledge().rules());
          List<RuleSet.MatchedSource> sources =
              IntStream.range(0, cases.size())
                  .mapToObj(row -> rules.source(problems.get(row), cases.solution(row)))
                  .toList();
          int changed = 0;
          for (int query = 0; query < QUERIES; query++) {
            RuleSet.MatchedTarget target = rules.target(problems.get(query % problems.size()));
            for (int neighbour = 1; neighbour <= SOURCES; neighbour++) {
              RuleSet.MatchedSource source = sources.get(query * neighbour % sources.size());
              changed += rules.adapt(source, target).solution().equals(source.solution()) ? 0 : 1;
            }
          }
          return Numbers.count(changed, "solution") + " changed";
        });
  }

  private static void family(Path table, String support) {
    Domain domain = Opener.open(CaseSource.of(table), Progress.NONE);
    ItemsetTable mined =
        new MiningPipeline(domain, MiningSettings.DEFAULT.with(MinSupport.parse(support)))
            .run(Progress.NONE)
            .table();
    // A row stands for an itemset and its mirror.
    ItemsetTable best = mined.select(Arrays.stream(mined.rows()).limit(ITEMSETS / 2).toArray());
    System.out.println(
        "The best "
            + Numbers.count(best.count(), "itemset")
            + " of "
            + table.getFileName()
            + " at "
            + support);
    time("Find a family", () -> Composing.minimal(domain, List.of(best), Progress.NONE).summary());
    RuleDrafter drafter = new RuleDrafter(domain);
    Set<String> names = new HashSet<>();
    List<Rule> rules = new ArrayList<>();
    for (int row : best.rows()) {
      for (Rule stated : drafter.statedBy(best, row)) {
        Rule rule = drafter.finish(stated, List.of(), Progress.NONE);
        rules.add(rule.withName(RuleNames.unique(rule.name(), names)));
        names.add(rules.get(rules.size() - 1).name());
      }
    }
    // Itemsets of a numeric solution state no rule.
    if (rules.isEmpty()) {
      return;
    }
    Iterator<Rule> spare = rules.subList(RULES, rules.size()).iterator();
    analyse(domain.with(domain.knowledge().withRules(rules.subList(0, RULES))), spare::next);
  }

  private static void time(String title, Supplier<String> work) {
    long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    long start = System.nanoTime();
    String result = work.get();
    System.out.printf(
        "  %s: %,d ms (%,d ms of this thread's CPU). %s%n",
        title,
        (System.nanoTime() - start) / 1_000_000,
        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu) / 1_000_000,
        result);
  }
}
