package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.junit.jupiter.api.Test;

class EvidenceTest {
  @Test
  void rectanglesCountWhatFiringOnEachPairDoes() {
    long confirmed = 0;
    for (int seed = 0; seed < 300; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE, World.PRICE, World.PRICE);
      CaseBase cases = world.cases(seed % 30);
      Rule rule = world.rule("r");
      EvidencePairs reach = new CaseMatcher(cases).reach(rule);
      Evidence expected = pairByPair(rule, cases, world.solved);
      assertEquals(expected, reach.evidence(), "seed " + seed + ": " + rule);
      assertEquals(
          expected,
          reach.evidence(
              Pairs.ofRectangle(BitSets.all(cases.size()), BitSets.all(cases.size()), 1000)));
      assertEquals(
          expected.confirmed(), reach.examples(EvidencePairs.PairVerdict.CONFIRMS, 1000).size());
      assertEquals(
          expected.pairs() - expected.confirmed(),
          reach.examples(EvidencePairs.PairVerdict.CONTRADICTS, 1000).size());
      confirmed += expected.confirmed();
    }
    assertTrue(confirmed > 1000);
  }

  private static Evidence pairByPair(Rule rule, CaseBase cases, Attribute solved) {
    RuleSet rules = World.set(rule);
    List<Case> all = cases.cases();
    List<Boolean> verdicts = new ArrayList<>();
    for (Case source : all) {
      for (Case target : all) {
        Adaptation adapted = rules.adapt(source.values(), source.values(), target.values());
        if (source != target
            && !adapted.fired().isEmpty()
            && target.values().get(solved.name()).isPresent()) {
          verdict(rule, source.values(), adapted.solution(), target.values(), solved)
              .ifPresent(verdicts::add);
        }
      }
    }
    return new Evidence(verdicts.size(), Collections.frequency(verdicts, true));
  }

  private static Optional<Boolean> verdict(
      Rule rule, Description source, Description adapted, Description target, Attribute solved) {
    if (solved == World.PRICE) {
      double predicted = adapted.number("price") - source.number("price");
      double observed = target.number("price") - source.number("price");
      return Double.isNaN(observed) || Math.abs(predicted) < 1e-9
          ? Optional.empty()
          : Optional.of(predicted * observed > 0);
    }
    Set<String> shown = World.TAXONOMY.closure(target.symbols(solved.name()).get());
    Edit edit = Edit.of(rule, World.VOCABULARY).get(0);
    return Optional.of(
        shown.containsAll(edit.added())
            && shown.containsAll(edit.kept())
            && Collections.disjoint(shown, edit.removed()));
  }
}
