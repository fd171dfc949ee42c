package org.casewright.discovery.mine;

import static org.casewright.discovery.mine.Gardens.at;
import static org.casewright.discovery.mine.Gardens.mine;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.mining.Items;
import org.casewright.mining.Transactions;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;

class MiningPipelineTest {
  private static final Domain GARDEN = Gardens.of(120, 1, Gardens.BED);

  @Test
  void theThresholdIsRoundedUpExactly() {
    assertEquals(7, MinSupport.parse("7%").of(100));
    assertEquals(8, MinSupport.parse("7.0000000000000000001%").of(100));
    assertEquals(1, MinSupport.parse("0%").of(100));
    assertThrows(IllegalArgumentException.class, () -> MinSupport.parse("0.1"));
  }

  @Test
  void theDefaultListsClosedItemsetsWithTheirTrueSupport() {
    for (Attribute solution : List.of(Gardens.BED, Gardens.CARE, Gardens.PRICE)) {
      for (String pairs : List.of("all", "sharing:4", "nearest:6")) {
        MiningPipeline pipeline =
            new MiningPipeline(
                Gardens.of(45, 2, solution),
                at("auto").with(new PairFilter(PairChoice.parse(pairs), List.of(), List.of())));
        ItemsetTable table = pipeline.run(Progress.NONE).table();
        Transactions transactions = pipeline.pairs(Progress.NONE).transactions();
        List<int[]> written =
            IntStream.range(0, 45 * 45)
                .filter(pair -> transactions.keeps(pair / 45, pair % 45))
                .mapToObj(pair -> transactions.transaction(pair / 45, pair % 45))
                .toList();
        assertTrue(table.size() > (solution.kind().isRanged() ? 0 : 10));
        assertEquals(
            Arrays.stream(table.rows()).map(row -> table.keys(row).size()).sum(),
            Gardens.keys(table).size());
        for (int row : table.rows()) {
          int[] items = table.items(row);
          List<int[]> holding =
              written.stream().filter(one -> Items.containsAll(one, items)).toList();
          assertEquals(holding.size(), table.support(row));
          assertArrayEquals(
              items,
              Arrays.stream(holding.get(0))
                  .filter(
                      item -> holding.stream().allMatch(one -> Arrays.binarySearch(one, item) >= 0))
                  .toArray());
          assertTrue(transactions.isChanging(items));
        }
      }
    }
  }

  @Test
  void theDefaultRepresentsRareChangesAndRanksTheTrueCauseFirst() {
    MiningRun run = mine(GARDEN, at("auto"));
    ItemsetTable table = run.table();

    assertTrue(
        table
            .wording()
            .sentence(table.items(0))
            .matches("If light goes from .* to (\\w+)\\b.* then bed goes from .* to \\1_bed."),
        table.wording().sentence(table.items(0)));
    assertEquals(1, table.score(0).confidence());
    for (String from : List.of("sun", "shade")) {
      assertTrue(
          Gardens.keys(table).stream()
              .anyMatch(
                  key ->
                      key.endsWith("then bed = dark_bed (+) | then bed = " + from + "_bed (-)")));
    }
    assertTrue(run.notes().get(0).message().contains("every itemset from a support of"));
  }

  @Test
  void equalProblemsDoNotCrowdOutTheEvidence() {
    MiningSettings onlyLight = at("auto").with(new PropertyFilter(List.of("light"), List.of()));

    ItemsetScore best = mine(Gardens.of(4000, 5, Gardens.BED), onlyLight).table().score(0);

    assertTrue(best.confirmed() > 1000 && best.confidence() == 1);
  }

  @Test
  void evidenceIsThatOfTheRuleMatcher() {
    for (Attribute solution : List.of(Gardens.BED, Gardens.CARE)) {
      MiningPipeline pipeline = new MiningPipeline(Gardens.of(80, 3, solution), at("auto"));
      ItemsetTable table = pipeline.run(Progress.NONE).table();
      CaseBase cases = pipeline.pairs(Progress.NONE).cases();
      ItemsetReader reader = new ItemsetReader(new Regions(cases));
      CaseMatcher matcher = new CaseMatcher(cases);
      for (int row : table.rows()) {
        ItemsetReading reading = reader.read(table.catalogue().forRules(table.items(row)));
        Evidence evidence =
            matcher.evidence(
                pipeline.review(Progress.NONE).draft(row, Progress.NONE).orElse(reading.rule()),
                pipeline.matches(Progress.NONE).near().pairs());
        assertEquals(
            evidence,
            new Evidence(table.score(row).fired(), table.score(row).confirmed()),
            table.keys(row).get(0));
      }
    }
  }

  @Test
  void aChangedSettingKeepsTheStepsBeforeIt() {
    MiningPipeline first = new MiningPipeline(GARDEN, at("5%"));
    first.runTo(Step.INTERPRETATION, Progress.NONE);

    MiningPipeline second = first.with(at("2%"));
    MiningPipeline third =
        first.with(at("5%").with(new ItemsetFilter(List.of("soil"), 0, 0, false)));

    assertSame(first.pairs(Progress.NONE), second.pairs(Progress.NONE));
    assertEquals(Optional.empty(), second.summary(Step.MINING));
    assertEquals(first.summary(Step.MINING), third.summary(Step.MINING));
    assertEquals(Optional.empty(), third.summary(Step.ITEMSET_FILTER));
    assertEquals(
        Gardens.keys(mine(GARDEN, at("2%")).table()),
        Gardens.keys(second.run(Progress.NONE).table()));
  }

  @Test
  void filtersNarrowEachStep() {
    MiningSettings settings =
        at("1%")
            .with(
                new CaseFilter(
                    List.of("height >= 50", "kind = shrub", "light != dark"),
                    List.of("p1"),
                    Optional.empty()))
            .with(new PropertyFilter(List.of("light", "soil", "kind"), List.of("soil=peat")))
            .with(new PairFilter(PairChoice.ALL, List.of("kind"), List.of("soil")))
            .with(new ItemsetFilter(List.of("soil"), 2, 0, false));
    MiningPipeline pipeline = new MiningPipeline(GARDEN, settings);
    Set<String> keys = Gardens.keys(pipeline.run(Progress.NONE).table());

    assertEquals(
        GARDEN.cases().cases().stream()
            .filter(
                one ->
                    !one.id().equals("p1")
                        && one.values().number("height") >= 50
                        && one.values()
                            .symbols("kind")
                            .filter(kind -> !kind.equals(Symbols.of("fern")))
                            .isPresent()
                        && !one.values().symbols("light").get().equals(Symbols.of("dark")))
            .map(Case::id)
            .toList(),
        pipeline.selectedCases().cases().ids());
    assertFalse(keys.isEmpty());
    for (String key : keys) {
      assertTrue(
          key.contains("soil")
              && !key.matches(".*(height|peat|kind = \\w+ \\([-+]|soil = \\w+ \\(=).*"),
          key);
    }
    assertEquals(keys.size(), new ItemsetListing(pipeline).count(Progress.NONE).itemsets());
  }

  @Test
  void aMisspeltFilterIsRefusedWithTheLikelyName() {
    for (MiningSettings settings :
        List.of(
            at("5%").with(new PropertyFilter(List.of(), List.of("heigt"))),
            at("5%").with(new CaseFilter(List.of("heigt < 3"), List.of(), Optional.empty())))) {
      assertTrue(
          String.valueOf(
                  assertThrows(InputException.class, () -> mine(GARDEN, settings)).getMessage())
              .contains("Did you mean \"height\"?"));
    }
  }

  @Test
  void miningAroundAProblemTakesItsNearestCases() {
    Around around = new Around(new Description(Map.of("height", Range.point(190))), 20);
    CaseBase near =
        new MiningPipeline(
                GARDEN, at("5%").with(new CaseFilter(List.of(), List.of(), Optional.of(around))))
            .selectedCases()
            .cases();

    assertTrue(near.size() >= 20 && near.size() < 25);
    assertTrue(near.cases().stream().allMatch(one -> one.values().number("height") > 120));
  }

  @Test
  void cutPointsAreKeptWhenTheCasesChange() {
    MiningRun first = mine(GARDEN, at("5%"));
    Domain fewer = Gardens.of(15, 9, Gardens.BED);

    assertNotEquals(first.settings().cuts(), mine(fewer, at("5%")).settings().cuts());
    assertEquals(first.settings().cuts(), mine(fewer, first.settings()).settings().cuts());
  }

  @Test
  void anEmptyResultNamesASupportThatFindsSomething() {
    String remedy = mine(GARDEN, at("90%")).notes().get(0).remedy();

    assertTrue(
        mine(GARDEN, at(remedy.replaceAll(".*--min-support (\\S+%).*", "$1"))).table().size() > 0);
    for (int cases = 0; cases < 2; cases++) {
      assertTrue(
          mine(Gardens.of(cases, 1, Gardens.BED), at("auto"))
              .notes()
              .get(0)
              .message()
              .startsWith("Mining compares cases"));
    }
  }

  @Test
  void whatARuleCoversIsHidden() {
    ItemsetTable all = mine(GARDEN, at("3%")).table();
    Rule rule =
        Rule.of(
            "to_shade",
            List.of(
                new Condition(Subject.SOURCE, "light", Constraint.has("sun")),
                new Condition(Subject.TARGET, "light", Constraint.has("shade"))),
            List.of(new Change.Add("bed", "shade_bed")),
            "Shade.");
    Domain known = GARDEN.with(Knowledge.NONE.withRules(List.of(rule)));

    Set<String> left =
        Gardens.keys(mine(known, at("3%").with(new ItemsetFilter(List.of(), 0, 0, true))).table());

    assertTrue(!left.isEmpty() && left.size() < all.count());
    assertTrue(
        left.stream()
            .noneMatch(
                key -> key.contains("bed = sun_bed (-)") && key.contains("bed = shade_bed (+)")));
  }
}
