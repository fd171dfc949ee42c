package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.checking.RuleEvidence;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.Acceptor;
import org.casewright.discovery.input.EssentialItems;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.engine.compose.Composing;
import org.casewright.mining.Closure;
import org.casewright.rules.itemsets.Item;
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
    List<List<Item>> itemsets =
        Composing.itemsets(new MiningPipeline(domain, MiningSettings.DEFAULT).run(Progress.NONE))
            .subList(0, 16);
    List<Rule> accepted = new ArrayList<>();
    for (List<Item> items : itemsets) {
      if (new Acceptor(with(domain, accepted)).accept(items) instanceof Acceptance.Accepted one) {
        accepted.add(one.rule());
      }
    }
    List<Rule> eachAlone = new Acceptor(domain).acceptAll(itemsets, Progress.NONE);

    assertTrue(error(domain, accepted) < 0.8 * error(domain, List.of()));
    assertFalse(countsTwice(with(domain, accepted)));
    assertTrue(countsTwice(with(domain, eachAlone)));
    assertTrue(
        new Acceptor(with(domain, accepted)).accept(itemsets.get(0)) instanceof Acceptance.Refused);
  }

  @Test
  void aNumericFamilyDoesNotOvershoot() {
    Domain domain = open("cabins/bookings.csv", "price");
    List<List<Item>> itemsets =
        Composing.itemsets(new MiningPipeline(domain, MiningSettings.DEFAULT).run(Progress.NONE));
    List<Rule> family = Composing.minimal(domain, itemsets, Progress.NONE).family().members();
    assertTrue(error(domain, family) < 0.8 * error(domain, List.of()));
  }

  @Test
  void anAcceptedRuleHasTheFiguresOfItsItemset() {
    Domain domain = open("bread/loaves.csv", "remedy");
    ItemsetTable table =
        new MiningPipeline(domain, MiningSettings.DEFAULT).run(Progress.NONE).table();
    List<Rule> rules = new ArrayList<>();
    List<Evidence> ranked = new ArrayList<>();
    for (int row = 0; row < 40; row++) {
      if (new Acceptor(with(domain, rules)).accept(table.catalogue().forRules(table.items(row)))
          instanceof Acceptance.Accepted one) {
        rules.add(one.rule());
        ranked.add(new Evidence(table.score(row).fired(), table.score(row).confirmed()));
      }
    }
    assertTrue(rules.size() > 20);
    assertEquals(
        ranked,
        new Checker()
            .check(with(domain, rules), CheckOptions.FULL, Progress.NONE).evidence().stream()
                .map(RuleEvidence::near)
                .toList());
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
