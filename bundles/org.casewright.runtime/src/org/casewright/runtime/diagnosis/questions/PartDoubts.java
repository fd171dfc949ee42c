package org.casewright.runtime.diagnosis.questions;

import java.util.BitSet;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;

/**
 * A query within one part, and how sure the part's diagnoses are. All go by the part's local
 * numbers.
 *
 * @param say the share that this part has in each diagnosis's chance
 * @param unconsidered those that cannot be named until the part is examined
 */
public record PartDoubts(Subquery query, double[] chances, double[] say, BitSet unconsidered) {
  /** The chance that the part can be examined at all, which its subcases take for granted. */
  double examinable() {
    Part part = query.part();
    return query.isExamined() ? 1 : (double) part.rows().length / part.subcases().size();
  }

  /** The expected squared error of a diagnosis's chance, as far as this part has a say in it. */
  double doubt(int diagnosis) {
    return examinable() * say[diagnosis] * chances[diagnosis] * (1 - chances[diagnosis]);
  }

  /** The further error of not naming a diagnosis at all, which any finding of the part removes. */
  double neglect(int diagnosis) {
    return unconsidered.get(diagnosis) ? examinable() * chances[diagnosis] * chances[diagnosis] : 0;
  }
}
