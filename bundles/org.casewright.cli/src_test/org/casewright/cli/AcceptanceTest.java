package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.input.EssentialItems;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.engine.compose.Composing;
import org.casewright.mining.Closure;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.junit.jupiter.api.Test;

/** From mined itemsets to rules that work together. */
class AcceptanceTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("casewright.home"), "examples");

  @Test
  void numericRulesThatAreAcceptedInTurnDoNotOvershoot() {
    Domain domain = open("cabins/bookings.csv", "price");
    GainReview review = new MiningPipeline(domain, MiningSettings.DEFAULT).review(Progress.NONE);
    Acceptance all = review.accept(review.order(), Progress.NONE);
    assertTrue(error(domain, all.rules()) < 0.5 * error(domain, List.of()));
    assertFalse(countsTwice(with(domain, all.rules())));
    assertEquals(List.of(), all.after().accept(review.order(), Progress.NONE).rules());
  }

  @Test
  void aNumericFamilyDoesNotOvershoot() {
    Domain domain = open("cabins/bookings.csv", "price");
    for (MinSupport support : List.of(MinSupport.AUTO, MinSupport.parse("5%"))) {
      ItemsetTable table =
          new MiningPipeline(domain, MiningSettings.DEFAULT.with(support))
              .run(Progress.NONE)
              .table();
      List<Rule> family =
          Composing.minimal(domain, List.of(table), Progress.NONE).family().members();
      assertTrue(error(domain, family) < 0.8 * error(domain, List.of()));
    }
  }

  @Test
  void anAcceptedRuleHasTheFiguresOfItsRow() {
    Domain domain = open("bread/loaves.csv", "remedy");
    GainReview review = new MiningPipeline(domain, MiningSettings.DEFAULT).review(Progress.NONE);
    int[] rows = Arrays.stream(review.order()).limit(60).toArray();
    Acceptance acceptance = review.accept(rows, Progress.NONE);
    Map<Rule, Evidence> checked = new HashMap<>();
    new Checker()
        .check(acceptance.after().domain(), CheckOptions.FULL, Progress.NONE)
        .evidence()
        .forEach(one -> checked.put(one.rule(), one.near()));
    assertTrue(checked.size() > 20);
    for (Acceptance.AcceptedRow row : acceptance.rows()) {
      ItemsetScore score = review.table().score(row.row());
      Rule rule = row.rule().orElseThrow();
      assertEquals(new Evidence(score.fired(), score.confirmed()), checked.get(rule));
      assertEquals(checked.get(rule), rule.evidence().orElse(new Evidence(0, 0)));
    }
  }

  @Test
  void inEachExampleAcceptingTheTopRowTenTimesNeverRaisesTheError() {
    for (Domain domain :
        List.of(
            open("cabins/bookings.csv", "price"),
            open("bread/loaves.csv", "remedy"),
            Domains.open(CaseSource.of(EXAMPLES.resolve("bread/bread.cw")), Progress.NONE),
            Domains.open(
                CaseSource.of(EXAMPLES.resolve("greenhouse/greenhouse.cw")), Progress.NONE),
            Domains.open(
                CaseSource.of(EXAMPLES.resolve("breast-cancer/breast-cancer.cw")),
                Progress.NONE))) {
      GainReview review = new MiningPipeline(domain, MiningSettings.DEFAULT).review(Progress.NONE);
      for (int turn = 0; turn < 10; turn++) {
        GainReview after = review.accept(new int[] {review.order()[0]}, Progress.NONE).after();
        assertTrue(after.answers().error() <= review.answers().error(), domain.name());
        review = after;
      }
    }
  }

  @Test
  void theGistOfAnItemsetSelectsItsPairs() {
    MiningPipeline pipeline =
        new MiningPipeline(open("greenhouse/inspections.csv", "faults"), MiningSettings.DEFAULT);
    ItemsetTable table = pipeline.run(Progress.NONE).table();
    MiningInput input = pipeline.pairs(Progress.NONE);
    Closure closure = new Closure(input.transactions(), Progress.NONE);
    int shortened = 0;
    for (int row = 0; row < table.size(); row++) {
      EssentialItems gist = EssentialItems.of(table.items(row), input);
      assertEquals(table.items(row).length, gist.telling().length + gist.incidental().length);
      assertEquals(table.support(row), closure.of(gist.telling()).get().support());
      shortened += gist.incidental().length > 0 ? 1 : 0;
    }
    assertTrue(shortened > 0);
  }

  private static Domain open(String table, String solution) {
    return Domains.open(CaseSource.of(EXAMPLES.resolve(table), solution), Progress.NONE);
  }

  private static Domain with(Domain domain, List<Rule> rules) {
    return domain.with(domain.knowledge().withRules(rules));
  }

  private static boolean countsTwice(Domain domain) {
    return new Checker()
        .check(domain, CheckOptions.USUAL, Progress.NONE).findings().stream()
            .anyMatch(finding -> finding.code().equals("double-counting"));
  }

  /** Of firing the rules from each case to one other. */
  private static double error(Domain domain, List<Rule> rules) {
    CaseBase cases = domain.cases();
    RuleSet set = new RuleSet(domain.vocabulary(), rules);
    return IntStream.range(1, cases.size())
        .mapToDouble(
            row ->
                Math.abs(
                    cases.solution(row).number("price")
                        - set.adapt(
                                cases.problem(row - 1), cases.solution(row - 1), cases.problem(row))
                            .solution()
                            .number("price")))
        .sum();
  }
}
