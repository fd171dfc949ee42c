package org.casewright.runtime.limits;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/**
 * An answer with what is known of its limits.
 *
 * @param proposal what the sources give, even if that is declined
 * @param declined why it is, as a sentence
 * @param outside the attributes whose value in the query lies beyond those of all cases
 * @param intervals by attribute, where a number or a date lies nine times in ten
 * @param chances by attribute, how often such a symbol or set is right
 */
public record QualifiedAnswer(
    Answer proposal,
    Optional<String> declined,
    List<String> outside,
    Map<String, Range> intervals,
    Map<String, Double> chances) {
  /** For the adaptation of a given case, of whose errors nothing is known. */
  public static QualifiedAnswer asItIs(Answer answer) {
    return new QualifiedAnswer(answer, Optional.empty(), List.of(), Map.of(), Map.of());
  }

  public static QualifiedAnswer declining(Answer answer, String reason, List<String> outside) {
    return new QualifiedAnswer(answer, Optional.of(reason), outside, Map.of(), Map.of());
  }

  public boolean solved() {
    return declined.isEmpty();
  }

  /** Empty if it is declined. */
  public Description solution() {
    return solved() ? proposal.solution() : Description.EMPTY;
  }

  /** By attribute on which the vote was tied, the leading values; the solution has the first. */
  public Map<String, List<Value>> ties() {
    Map<String, List<Value>> ties = new LinkedHashMap<>();
    if (solved()) {
      proposal.undecided().forEach(name -> ties.put(name, proposal.vote(name).tied()));
    }
    return ties;
  }

  public List<String> undecided() {
    return List.copyOf(ties().keySet());
  }

  public List<String> bounded() {
    return solved() ? proposal.bounded() : List.of();
  }
}
