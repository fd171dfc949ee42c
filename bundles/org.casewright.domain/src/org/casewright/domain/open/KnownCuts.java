package org.casewright.domain.open;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.core.axioms.Cuts;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Gives attributes without declared cuts those that occur in the knowledge base. */
final class KnownCuts {
  private KnownCuts() {}

  /**
   * @param bounds the intervals that axioms mention
   */
  static Vocabulary apply(
      Vocabulary vocabulary, CaseBase stated, List<ClassExpression.Restriction> bounds) {
    return vocabulary.map(
        attribute -> {
          if (!attribute.kind().isRanged() || !attribute.cuts().isEmpty()) {
            return attribute;
          }
          Set<Range> ranges = new HashSet<>();
          if (stated.vocabulary().indexOf(attribute.name()) >= 0
              && stated.column(attribute.name()) instanceof NumberColumn numbers) {
            ranges.addAll(numbers.intervals().values());
          }
          for (ClassExpression.Restriction bound : bounds) {
            if (bound.attribute().equals(attribute.name())
                && bound.value() instanceof Range range) {
              ranges.add(range);
            }
          }
          return attribute.withCuts(
              ranges.stream()
                  .flatMap(range -> Cuts.around(range, attribute.kind()).stream())
                  .filter(
                      cut ->
                          attribute.kind() != Kind.ORDERED
                              || cut > 0 && cut < attribute.levels().size())
                  .toList());
        });
  }
}
