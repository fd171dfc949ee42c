package org.casewright.runtime.diagnosis.reasoning;

import java.util.BitSet;
import java.util.Optional;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.candidates.Chances;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Implications;
import org.casewright.runtime.vocabulary.Description;

/** Holds the chances and the candidates of one query to what is declared about diagnoses. */
record DeclaredConstraints(DiagnosticModel model, Description problem) {
  /** A chance that is shown as 0 changes no other. */
  private static final double NEGLIGIBLE = 0.005;

  /** A diagnosis is at least as likely as what implies it, and impossible if it is ruled out. */
  Chances adjusted(Chances estimated) {
    if (model.cases.implications().isEmpty()) {
      return estimated;
    }
    double[] chances = estimated.byDiagnosis().clone();
    BitSet likelier = new BitSet();
    numbers(closure(likelier)).stream().forEach(certain -> chances[certain] = 1);
    for (int diagnosis :
        estimated.likeliestFirst(
            BitSets.where(chances.length, one -> estimated.byDiagnosis()[one] >= NEGLIGIBLE))) {
      Implications.DiagnosisClosure alone = closure(BitSets.of(diagnosis));
      if (alone.possible()) {
        double chance = estimated.byDiagnosis()[diagnosis];
        BitSet joined = BitSets.or(likelier, BitSets.of(diagnosis));
        Optional<BitSet> together = completed(joined);
        together.ifPresent(all -> likelier.set(diagnosis));
        together.orElseGet(() -> numbers(alone)).stream()
            .forEach(implied -> chances[implied] = Math.max(chances[implied], chance));
      } else {
        chances[diagnosis] = 0;
      }
    }
    return new Chances(chances, estimated.cutOff());
  }

  /** The diagnoses with all that follows; of those that cannot go together, the likelier. */
  BitSet enforced(BitSet diagnoses, Chances chances) {
    BitSet kept = new BitSet();
    for (int diagnosis : chances.likeliestFirst(diagnoses)) {
      kept.set(diagnosis);
      kept.set(diagnosis, completed(kept).isPresent());
    }
    return numbers(closure(kept));
  }

  /** Whether the diagnosis follows from the findings and the rest of the diagnoses. */
  boolean implies(BitSet diagnoses, int diagnosis) {
    BitSet rest = BitSets.copy(diagnoses);
    rest.clear(diagnosis);
    return numbers(closure(rest)).get(diagnosis);
  }

  /** With all that follows; empty if they cannot go together. */
  private Optional<BitSet> completed(BitSet diagnoses) {
    BitSet all = diagnoses;
    if (!model.cases.implications().isEmpty()) {
      Implications.DiagnosisClosure closure = closure(diagnoses);
      if (!closure.possible()) {
        return Optional.empty();
      }
      all = numbers(closure);
    }
    return Optional.of(all).filter(model.learned.declared()::allows);
  }

  private Implications.DiagnosisClosure closure(BitSet diagnoses) {
    DiagnosedCases cases = model.cases;
    return cases.implications().closure(cases.names(diagnoses), problem, cases.taxonomy());
  }

  private BitSet numbers(Implications.DiagnosisClosure closure) {
    return BitSets.where(
        model.cases.names().size(),
        diagnosis -> closure.diagnoses().contains(model.cases.names().get(diagnosis)));
  }
}
