package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.firing.Lineage;
import org.casewright.runtime.regions.Footprint;

/** How the rules that can fire relate to each other, as bit sets of their positions. */
final class Relations {
  private final List<CheckedRule> rules;
  private final FootprintEntailment ontology;
  private final Exclusions exclusions;
  private final Progress progress;
  private final FootprintIndex index;
  private final List<BitSet> overlapping = new ArrayList<>();
  private final List<List<BitSet>> clashing;
  private final List<List<BitSet>> excluding;

  Relations(List<CheckedRule> rules, AnalysisCache memory, Progress progress) {
    this.rules = rules;
    this.ontology = memory.ontology();
    this.exclusions = memory.exclusions();
    this.progress = progress;
    List<List<Edit>> edits = rules.stream().map(rule -> rule.stated().edits()).toList();
    this.clashing = memory.clashing().among(edits);
    this.excluding = memory.excluding().among(edits);
    this.index =
        new FootprintIndex(rules.stream().map(CheckedRule::footprint).toList(), memory.logic());
    for (int position = 0; position < rules.size(); position++) {
      overlapping.add(index.overlapping(rules.get(position).footprint()));
    }
    // A composite takes the place of its steps, so they never act together.
    Lineage lineage = new Lineage(rules.stream().map(CheckedRule::rule).toList());
    for (int position = 0; position < rules.size(); position++) {
      overlapping.get(position).clear(position);
      int[] steps = lineage.stepsOf(position).stream().toArray();
      for (int step : steps) {
        overlapping.get(position).clear(step);
        overlapping.get(step).clear(position);
        // Nor do two steps, if it fires wherever both would.
        for (int other : steps) {
          if (overlapping.get(step).get(other)
              && rules
                  .get(step)
                  .footprint()
                  .meet(rules.get(other).footprint())
                  .implies(rules.get(position).footprint())) {
            overlapping.get(step).clear(other);
          }
        }
      }
    }
  }

  int size() {
    return rules.size();
  }

  CheckedRule get(int position) {
    return rules.get(position);
  }

  List<String> names(BitSet positions) {
    return positions.stream().mapToObj(position -> get(position).name()).toList();
  }

  /** The others that fire wherever this one does. */
  BitSet enclosing(int position) {
    return BitSets.and(index.enclosing(get(position).footprint()), overlapping.get(position));
  }

  /** The others that may fire with this one and clash with this edit of it. */
  BitSet rivals(int position, Edit edit) {
    return alongside(position, edit, clashing);
  }

  /** The others that may fire with this one, and add what cannot stand beside this edit of it. */
  BitSet excluders(int position, Edit edit) {
    return alongside(position, edit, excluding);
  }

  /** The clash as firing ranks it, for the one against the other. */
  Clash clash(Edit edit, int one, int other) {
    RuleProfile first = get(one).stated();
    RuleProfile second = get(other).stated();
    return Clash.between(
        edit.attribute().name(),
        first.rule(),
        first.footprint(),
        second.rule(),
        second.footprint());
  }

  /** Whether the ontology lets two rules that overlap by their conditions fire together. */
  boolean reallyMeet(int one, int other) {
    return ontology.isStructural()
        ? exclusions.allowTogether(get(one).footprint(), get(other).footprint())
        : counterexample(one, other).isPresent();
  }

  Optional<Counterexample> counterexample(int one, int other) {
    progress.checkCancelled();
    Footprint both = get(one).footprint().meet(get(other).footprint());
    return exclusions
        .solutionWithin(both)
        .flatMap(
            solution ->
                Counterexample.within(both, ontology, progress).map(shown -> shown.with(solution)));
  }

  private BitSet alongside(int position, Edit edit, List<List<BitSet>> related) {
    return BitSets.and(
        overlapping.get(position),
        related.get(position).get(get(position).stated().edits().indexOf(edit)));
  }
}
