package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.diagnosis.candidates.Chances;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/**
 * The diagnoses that a query's demands rule out or in. Nothing in it may be changed.
 *
 * @param needed an answer has at least one of each of these groups
 * @param exclusive groups that are the values of one symbol, of which a case has at most one
 */
record DiagnosisDemands(BitSet ruledOut, List<BitSet> needed, List<BitSet> exclusive) {
  static final DiagnosisDemands NONE = new DiagnosisDemands(new BitSet(), List.of(), List.of());

  /** So that what is left has a chance even if all of it seemed impossible. */
  private static final double LEAST_CHANCE = 1e-9;

  static DiagnosisDemands of(List<Demand> demands, DiagnosticModel model) {
    if (demands.isEmpty()) {
      return NONE;
    }
    List<String> names = model.cases.names();
    Solutions solutions = new Solutions(model.cases.cases().vocabulary());
    BitSet breaking = new BitSet();
    List<BitSet> needed = new ArrayList<>();
    List<BitSet> exclusive = new ArrayList<>();
    for (Demand demand : demands) {
      requireDiagnosis(demand);
      BitSet own = new BitSet();
      BitSet meeting = new BitSet();
      for (int at = 0; at < names.size(); at++) {
        if (solutions.ownerOf(names.get(at)).name().equals(demand.attribute().name())) {
          own.set(at);
          meeting.set(
              at,
              demand.isMetBy(solutions.solutionOf(List.of(names.get(at))), model.cases.taxonomy()));
        }
      }
      boolean isSet = demand.attribute().kind() == Kind.SET;
      if (!isSet && !exclusive.contains(own)) {
        exclusive.add(own);
      }
      if (!isSet || !demand.wanted()) {
        own.stream().filter(at -> !meeting.get(at)).forEach(breaking::set);
      }
      if (!demand.isMetBy(solutions.solutionOf(List.of()), model.cases.taxonomy())) {
        needed.add(meeting);
      }
    }
    BitSet ruledOut = BitSets.copy(breaking);
    for (int at = 0; at < names.size(); at++) {
      if (model.learned.declared().requiredBy(at).intersects(breaking)) {
        ruledOut.set(at);
      }
    }
    needed.forEach(group -> group.andNot(ruledOut));
    return new DiagnosisDemands(ruledOut, needed, exclusive);
  }

  boolean isMetBy(BitSet diagnoses) {
    return !diagnoses.intersects(ruledOut) && needed.stream().allMatch(diagnoses::intersects);
  }

  /** Without what is ruled out, and with the likeliest of each needed group that it lacks. */
  BitSet amended(BitSet diagnoses, Chances chances) {
    BitSet amended = BitSets.copy(diagnoses);
    amended.andNot(ruledOut);
    for (BitSet group : needed) {
      if (!group.isEmpty() && !group.intersects(amended)) {
        amended.set(chances.likeliestFirst(group)[0]);
      }
    }
    return amended;
  }

  /** The chances, given that the demands are met. Diagnoses of a set count as independent. */
  Chances given(Chances prior) {
    double[] chances = prior.byDiagnosis().clone();
    needed.forEach(
        group -> group.stream().forEach(at -> chances[at] = Math.max(LEAST_CHANCE, chances[at])));
    for (BitSet values : exclusive) {
      BitSet left = BitSets.copy(values);
      left.andNot(ruledOut);
      double ofLeft = sum(chances, left);
      double ofNone = needed.stream().anyMatch(values::intersects) ? 0 : 1 - sum(chances, values);
      divide(chances, left, ofLeft + Math.max(0, ofNone));
    }
    ruledOut.stream().forEach(at -> chances[at] = 0);
    for (BitSet group : needed) {
      if (exclusive.stream().noneMatch(group::intersects)) {
        double logOfNone = group.stream().mapToDouble(at -> Math.log1p(-chances[at])).sum();
        divide(chances, group, -Math.expm1(logOfNone));
      }
    }
    return new Chances(chances, prior.cutOff());
  }

  private static double sum(double[] chances, BitSet group) {
    return group.stream().mapToDouble(at -> chances[at]).sum();
  }

  private static void divide(double[] chances, BitSet group, double by) {
    group.stream().forEach(at -> chances[at] = by > 0 ? Math.min(1, chances[at] / by) : 0);
  }

  private static void requireDiagnosis(Demand demand) {
    if (demand.attribute().side() != Side.SOLUTION) {
      throw new InputException(
          "unusable-demand",
          Place.NOWHERE,
          "The demand \"" + demand.text() + "\" rules no diagnosis in or out.",
          "State what is known of " + demand.attribute().name() + " as a finding of the query.");
    }
  }
}
