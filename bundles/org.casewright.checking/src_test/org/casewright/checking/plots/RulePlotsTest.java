package org.casewright.checking.plots;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.reports.Picture;
import org.casewright.reports.Plot;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class RulePlotsTest {
  private static final List<String> REGIONS = List.of("coast", "forest", "lakes");
  private static final Change AREA = new Change.Ratio("price", "area", 0.5);
  private static final Change REGION =
      new Change.FactorTable("price", "region", Map.of("coast", 3.0, "forest", 1.0, "lakes", 2.0));
  private static final List<Rule> RULES =
      List.of(
          Rule.of("area", List.of(), List.of(AREA), ""),
          Rule.of("region", List.of(), List.of(REGION), ""),
          Rule.of("grows", step(false), List.of(new Change.Factor("price", 1.5)), ""),
          Rule.of("shrinks", step(true), List.of(new Change.Factor("price", 1 / 1.5)), ""));

  private final CaseMatcher matcher = new CaseMatcher(houses());
  private final Pairs near = NearPairs.of(matcher.cases(), Progress.NONE).pairs();
  private final RulePlots plots = new RulePlots(matcher, near);

  @Test
  void casesLieOnARuleThatIsRightOnceTheOthersAreTakenOut() {
    for (Rule rule : RULES) {
      assertEquals(0, greatestMiss(plots.of(rule, RULES)), 0.002, rule.name());
    }
    assertTrue(greatestMiss(plots.of(RULES.get(0), List.of())) > 0.3);
  }

  @Test
  void aValueThatIsUnknownStaysSoInThePlotOfItsRule() {
    CaseBase known = matcher.cases();
    List<Case> rows =
        IntStream.range(0, known.size())
            .mapToObj(
                row -> {
                  Description values =
                      known.get(row).values().with("price", Range.point(row % 3 == 0 ? 80 : 100));
                  return new Case(
                      "h" + row, false, row % 3 == 0 ? values.without("region") : values);
                })
            .toList();
    List<Rule> rules =
        List.of(
            regionStep("lost", Constraint.KNOWN_SYMBOLS, Constraint.UNKNOWN, 0.8),
            regionStep("found", Constraint.UNKNOWN, Constraint.KNOWN_SYMBOLS, 1.25));
    RulePlots gaps = new RulePlots(new CaseMatcher(CaseBase.of(known.vocabulary(), rows)), near);
    for (Rule rule : rules) {
      assertEquals(0, greatestMiss(gaps.of(rule, rules)), 0.002, rule.name());
    }
    for (Map<String, Double> entries :
        List.of(
            Map.<String, Double>of(),
            Map.of(known.problem(1).get("region").orElseThrow().toString(), 1.0))) {
      Change table = new Change.FactorTable("price", "region", entries).withUnknown(0.8);
      Rule rule = Rule.of("region", List.of(), List.of(table), "");
      assertEquals(0, greatestMiss(gaps.of(rule, List.of(rule))), 0.002, entries.toString());
    }
  }

  @Test
  void aCaseLiesOnTheRuleUnderEachOfItsMembers() {
    Map<String, Double> factors = Map.of("pool", 1.5, "sauna", 1.2, "noise", 0.8);
    Random random = new Random(1);
    List<Case> rows = new ArrayList<>();
    for (int row = 0; row < 60; row++) {
      List<String> extras =
          Stream.of("noise", "pool", "sauna", "wifi")
              .filter(extra -> random.nextBoolean())
              .toList();
      double price =
          extras.stream()
              .mapToDouble(extra -> factors.getOrDefault(extra, 1.0))
              .reduce(100, (product, factor) -> product * factor);
      rows.add(
          new Case(
              "h" + row,
              false,
              Description.EMPTY
                  .with("extras", new Symbols(extras))
                  .with("price", Range.point(price))));
    }
    CaseBase cases =
        CaseBase.of(
            new Vocabulary(
                List.of(
                    Attribute.of("extras", Kind.SET, Side.PROBLEM),
                    Attribute.of("price", Kind.NUMBER, Side.SOLUTION)),
                Taxonomy.EMPTY),
            rows);
    Rule rule =
        Rule.of(
            "extras",
            List.of(),
            List.of(new Change.FactorTable("price", "extras", factors).forEachMember()),
            "");

    Plot plot =
        new RulePlots(new CaseMatcher(cases), NearPairs.of(cases, Progress.NONE).pairs())
            .of(rule, List.of(rule));

    assertArrayEquals(
        new double[] {150, 120, 100, 80}, ((Plot.Scatter) plot).fit().orElseThrow().y(), 1e-9);
    assertEquals(0, greatestMiss(plot), 1e-9);
  }

  private static Rule regionStep(String name, Constraint from, Constraint to, double factor) {
    return Rule.of(
        name,
        List.of(
            new Condition(Subject.SOURCE, "region", from),
            new Condition(Subject.TARGET, "region", to)),
        List.of(new Change.Factor("price", factor)),
        "");
  }

  @Test
  void casesMissARuleThatIsWrong() {
    Rule wrong = Rule.of("area", List.of(), List.of(new Change.PerUnit("price", -2, "area")), "");

    assertTrue(greatestMiss(plots.of(wrong, RULES)) > 0.3);
  }

  @Test
  void aChangeOfSymbolsShowsItsEvidence() {
    List<Change> change = List.of(new Change.Add("band", "dear"));
    Rule byNumber = Rule.of("number", step(false), change, "");
    Rule bySymbol =
        Rule.of(
            "symbol",
            List.of(new Condition(Subject.TARGET, "region", Constraint.has("lakes"))),
            change,
            "");

    Plot.Scatter scatter = (Plot.Scatter) plots.of(byNumber, RULES);
    Plot.Tallies tallies = (Plot.Tallies) plots.of(bySymbol, RULES);

    List<Plot.Series> dots = scatter.dots();
    assertEquals(
        matcher.evidence(byNumber, near),
        new Evidence(dots.get(0).x().length + dots.get(1).x().length, dots.get(0).x().length));
    assertEquals(
        matcher.evidence(bySymbol, near),
        new Evidence(
            tallies.bars().stream().mapToLong(bar -> bar.confirming() + bar.contradicting()).sum(),
            tallies.bars().stream().mapToLong(Plot.PairTally::confirming).sum()));
    Stream.of(scatter, tallies, plots.of(RULES.get(1), RULES))
        .forEach(
            plot -> assertEquals(300, new Picture(plot, 300, 200, 1, true).image().getWidth()));
  }

  @Test
  void aRuleThatNoCaseMeetsSaysSo() {
    Condition never = new Condition(Subject.TARGET, "region", Constraint.has("desert"));

    assertEquals(
        "It fires on no pair of cases",
        plots.of(Rule.of("never", List.of(never), List.of(AREA), ""), RULES).title());
  }

  /** As a share of the rule's height at the nearest position. */
  private static double greatestMiss(Plot plot) {
    Plot.Series dots = ((Plot.Scatter) plot).dots().get(0);
    Plot.Series fit = ((Plot.Scatter) plot).fit().orElseThrow();
    double greatest = 0;
    for (int dot = 0; dot < dots.x().length; dot++) {
      double x = dots.x()[dot];
      int nearest =
          IntStream.range(0, fit.x().length)
              .boxed()
              .min(Comparator.comparingDouble(at -> Math.abs(fit.x()[at] - x)))
              .orElseThrow();
      greatest = Math.max(greatest, Math.abs(dots.y()[dot] / fit.y()[nearest] - 1));
    }
    return greatest;
  }

  private static List<Condition> step(boolean falls) {
    return List.of(
        new Condition(
            falls ? Subject.TARGET : Subject.SOURCE,
            "rooms",
            new Constraint.Within(Range.below(4))),
        new Condition(
            falls ? Subject.SOURCE : Subject.TARGET,
            "rooms",
            new Constraint.Within(Range.atLeast(4))));
  }

  private static CaseBase houses() {
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < 120; row++) {
      int area = 150 + random.nextInt(80);
      int region = random.nextInt(3);
      int rooms = 1 + random.nextInt(6);
      double price = 10 * Math.sqrt(area) * (1 + (region + 2) % 3) * (rooms < 4 ? 1 : 1.5);
      cases.add(
          new Case(
              "h" + row,
              false,
              Description.EMPTY
                  .with("area", Range.point(area))
                  .with("region", Symbols.of(REGIONS.get(region)))
                  .with("rooms", Range.point(rooms))
                  .with("price", Range.point(price))
                  .with("band", Symbols.of(price > 300 ? "dear" : "cheap"))));
    }
    return CaseBase.of(
        new Vocabulary(
            List.of(
                Attribute.of("area", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("region", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("rooms", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("price", Kind.NUMBER, Side.SOLUTION),
                Attribute.of("band", Kind.SYMBOL, Side.SOLUTION)),
            Taxonomy.EMPTY),
        cases);
  }
}
