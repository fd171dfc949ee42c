package org.casewright.runtime.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

/** Random rules lead from one band of an attribute to another, and each leaves its name behind. */
class ChainTest {
  private static final int BANDS = 6;
  private static final int BAND_WIDTH = 10;
  private static final List<String> MEMBERS = List.of("a", "b", "c");
  private static final Attribute SIZE =
      Attribute.of("size", Kind.NUMBER, Side.PROBLEM)
          .withSimilarity(new LocalSimilarity.Linear(100));
  private static final Attribute COLOUR = Attribute.of("colour", Kind.SYMBOL, Side.PROBLEM);
  private static final Attribute PARTS = Attribute.of("parts", Kind.SET, Side.PROBLEM);
  private static final Attribute MARKS = Attribute.of("marks", Kind.SET, Side.SOLUTION);
  private static final Vocabulary VOCABULARY =
      new Vocabulary(List.of(SIZE, COLOUR, PARTS, MARKS), Taxonomy.EMPTY);

  @Test
  void aDifferenceIsHandledJustWhereSomeChainLeadsStraightAcrossIt() {
    int chained = 0;
    for (int seed = 0; seed < 1000; seed++) {
      Random random = new Random(seed);
      boolean[][] linked = new boolean[BANDS][BANDS];
      List<Rule> rules = new ArrayList<>();
      for (int from = 0; from < BANDS; from++) {
        for (int to = 0; to < BANDS; to++) {
          linked[from][to] = from != to && random.nextInt(5) < 2;
          if (linked[from][to]) {
            rules.add(leading(rules.size(), SIZE, band(from), band(to)));
          }
        }
      }
      int start = random.nextInt(BANDS * BAND_WIDTH);
      int end = random.nextInt(BANDS * BAND_WIDTH);
      Source source =
          adapted(rules, PlainValues.ofPairs(SIZE, start), PlainValues.ofPairs(SIZE, end));
      assertEquals(
          leadsStraight(linked, start / BAND_WIDTH, end / BAND_WIDTH, GuidedRetrieval.MOST_HOPS),
          !source.applied().isEmpty(),
          "seed " + seed);
      chained += source.hops().size() > 1 ? 1 : 0;
    }
    assertTrue(chained > 50, "chained " + chained);
  }

  @Test
  void noStepMovesAValueAwayFromTheTarget() {
    int chained = 0;
    for (int seed = 0; seed < 1000; seed++) {
      Random random = new Random(seed);
      List<Rule> rules = new ArrayList<>();
      while (rules.size() < 36) {
        String one = member(random);
        rules.add(
            leading(rules.size(), SIZE, band(random.nextInt(BANDS)), band(random.nextInt(BANDS))));
        rules.add(
            leading(rules.size(), COLOUR, Constraint.has(one), Constraint.has(member(random))));
        Constraint held = random.nextBoolean() ? Constraint.has(one) : Constraint.lacks(one);
        rules.add(leading(rules.size(), PARTS, held, held.opposites().get(0)));
      }
      Description target = problem(random);
      Source source = adapted(rules, problem(random), target);
      for (ChainStep step : source.hops()) {
        assertTowards(step.from(), step.to(), target, "seed " + seed);
      }
      chained += source.hops().size() > 1 ? 1 : 0;
    }
    assertTrue(chained > 20, "chained " + chained);
  }

  private static boolean leadsStraight(boolean[][] linked, int from, int to, int steps) {
    boolean leads = linked[from][to];
    for (int via = Math.min(from, to) + 1; steps > 1 && via < Math.max(from, to); via++) {
      leads |= linked[from][via] && leadsStraight(linked, via, to, steps - 1);
    }
    return leads;
  }

  private static void assertTowards(
      Description from, Description to, Description target, String seed) {
    for (Attribute attribute : VOCABULARY.attributes(Side.PROBLEM)) {
      String name = attribute.name();
      if (to.get(name).equals(from.get(name)) || to.get(name).equals(target.get(name))) {
        continue;
      }
      assertTrue(
          attribute != COLOUR && from.get(name).isPresent() && target.get(name).isPresent(), seed);
      if (attribute == SIZE) {
        assertTrue(
            (to.number(name) - from.number(name)) * (target.number(name) - to.number(name)) > 0,
            seed);
      } else {
        for (String member : MEMBERS) {
          assertTrue(
              has(to, member) == has(from, member) || has(to, member) == has(target, member), seed);
        }
      }
    }
  }

  private static boolean has(Description problem, String member) {
    return problem.symbols(PARTS.name()).orElseThrow().names().contains(member);
  }

  private static Description problem(Random random) {
    return PlainValues.ofPairs(
        SIZE,
        random.nextInt(8) == 0 ? null : Integer.valueOf(random.nextInt(BANDS * BAND_WIDTH)),
        COLOUR,
        member(random),
        PARTS,
        MEMBERS.stream().filter(member -> random.nextBoolean()).toList());
  }

  private static String member(Random random) {
    return MEMBERS.get(random.nextInt(MEMBERS.size()));
  }

  private static Constraint band(int number) {
    return Constraint.within(Range.from(number * BAND_WIDTH, (number + 1) * BAND_WIDTH));
  }

  private static Rule leading(int number, Attribute attribute, Constraint from, Constraint to) {
    return Rule.named("r" + number)
        .when(Condition.source(attribute, from), Condition.target(attribute, to))
        .then(Edit.of(MARKS).add("r" + number));
  }

  private static Source adapted(List<Rule> rules, Description source, Description target) {
    return new Solver(CaseBase.of(VOCABULARY, List.of()), rules, Retrieval.UNDECLARED)
        .adapt("source", false, source, PlainValues.ofPairs(MARKS, Symbols.NONE), target)
        .sources()
        .get(0);
  }
}
