package org.casewright.runtime.diagnosis.reasoning;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.questions.PartDoubts;

/** Tells, part by part, what a consultation leaves open for questions to settle. */
final class OpenDiagnoses {
  private OpenDiagnoses() {}

  /** A part has as much say in a diagnosis as its estimators have in that diagnosis's chance. */
  static List<PartDoubts> of(Consultation consultation, Ensemble ensemble) {
    QueryEstimates query = consultation.queryEstimates;
    BitSet considered = consultation.considered();
    int[] areas = new int[consultation.model.cases.names().size()];
    ensemble.stacks.forEach(
        stack -> stack.area().scope().stream().forEach(diagnosis -> areas[diagnosis]++));
    Map<Part, PartDoubts> byPart = new LinkedHashMap<>();
    for (Ensemble.Stack stack : ensemble.stacks) {
      double[] shares = stack.shares(query);
      for (int member = 0; member < shares.length; member++) {
        Part part = stack.members().get(member).part();
        PartDoubts doubts =
            byPart.computeIfAbsent(
                part, fresh -> doubtsOf(query.in(part), consultation, considered));
        for (int diagnosis : stack.area().diagnoses()) {
          doubts.say()[part.localOf(diagnosis)] += shares[member] / areas[diagnosis];
        }
      }
    }
    return List.copyOf(byPart.values());
  }

  private static PartDoubts doubtsOf(Subquery query, Consultation consultation, BitSet considered) {
    int[] diagnoses = query.part().diagnoses();
    double[] chances = query.matching().chances();
    BitSet unconsidered = new BitSet();
    for (int local = 0; local < diagnoses.length; local++) {
      if (considered.get(diagnoses[local])) {
        chances[local] = consultation.chances.byDiagnosis()[diagnoses[local]];
      } else {
        unconsidered.set(local, query.part() != consultation.model.whole);
      }
    }
    return new PartDoubts(query, chances, new double[diagnoses.length], unconsidered);
  }
}
