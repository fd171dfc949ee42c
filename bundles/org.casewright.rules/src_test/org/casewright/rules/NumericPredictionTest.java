package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.analysis.DoubleCounting;
import org.casewright.rules.compose.Composition;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.NumericPrediction;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;

class NumericPredictionTest {
  @Test
  void foretellsWhatFiringGives() {
    int composites = 0;
    for (int seed = 0; seed < 300; seed++) {
      World world = new World(seed, World.PRICE);
      CaseBase cases = world.cases(15);
      List<Rule> rules = new ArrayList<>(world.rules(4));
      Composition.then(rules.get(0), rules.get(1), World.VOCABULARY).rule().ifPresent(rules::add);
      composites += rules.size() - 4;
      RuleSet set = new RuleSet(World.VOCABULARY, rules);
      NumericPrediction predict =
          NumericPrediction.of(
              rules,
              "price",
              Pairs.ofRectangle(BitSets.all(15), BitSets.all(15), 1000),
              new CaseMatcher(cases));
      for (int pair = 0; pair < predict.pairs().size(); pair++) {
        int source = predict.pairs().sources()[pair];
        int target = predict.pairs().targets()[pair];
        Description adapted =
            World.adapt(set, cases.problem(source), cases.solution(source), cases.problem(target));
        assertEquals(
            cases.solution(target).number("price") - adapted.number("price"),
            predict.shortfall(pair),
            1e-6,
            "seed " + seed);
      }
    }
    assertTrue(composites > 20);
  }

  @Test
  void tellsASurchargeFromADifferenceThatIsCountedTwice() {
    CaseBase cases =
        CaseBase.of(
            World.VOCABULARY,
            IntStream.range(0, 24)
                .mapToObj(
                    row ->
                        new Case(
                            "c" + row,
                            false,
                            Description.EMPTY
                                .with("size", Range.point(row / 2))
                                .with("color", Symbols.of(row % 2 == 0 ? "red" : "blue"))
                                .with("price", Range.point(row / 2 * (row % 2 == 0 ? 20 : 10)))))
                .toList());
    List<Rule> rules =
        List.of(
            perSize("blue", "blue", "blue"),
            perSize("red", "red", "red"),
            perSize("red_too", "red", "warm"));
    assertEquals(List.of(), new DoubleCounting(cases).find(rules, Progress.NONE));

    List<Rule> more = new ArrayList<>(rules);
    more.add(perSize("again", "blue", "blue"));
    assertEquals(
        List.of("again [blue]"),
        new DoubleCounting(cases)
            .find(more, Progress.NONE).stream()
                .map(finding -> finding.rule() + " " + finding.others())
                .toList());
  }

  private static Rule perSize(String name, String from, String to) {
    return Rule.of(
        name,
        List.of(
            new Condition(Subject.SOURCE, "color", Constraint.has(from)),
            new Condition(Subject.TARGET, "color", Constraint.has(to))),
        List.of(new Change.PerUnit("price", 10, "size")),
        "");
  }
}
