package org.casewright.runtime.embedded;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/** An answer's limits, and how it came about. An export adds the typed solution. */
public class UntypedAnswer {
  private final QualifiedAnswer qualified;
  private final AnswerWords words;

  UntypedAnswer(QualifiedAnswer qualified, AnswerWords words) {
    this.qualified = qualified;
    this.words = words;
  }

  protected UntypedAnswer(UntypedAnswer same) {
    this(same.qualified, same.words);
  }

  protected final QualifiedAnswer qualified() {
    return qualified;
  }

  public boolean solved() {
    return qualified.solved();
  }

  /** Why the query is declined, if it is. */
  public Optional<String> declined() {
    return qualified.declined();
  }

  /** Where a number lies nine times in ten. A date counts in days since 1970. */
  public Optional<Range> interval(Attribute attribute) {
    return Optional.ofNullable(qualified.intervals().get(attribute.name()));
  }

  /** How often such a symbol or set is right. */
  public Optional<Double> chance(Attribute attribute) {
    return Optional.ofNullable(qualified.chances().get(attribute.name()));
  }

  /** The attributes whose value in the query lies beyond those of all cases. */
  public List<String> outside() {
    return qualified.outside();
  }

  /** The attributes on which the solution is a bound that the sources passed. */
  public List<String> bounded() {
    return qualified.bounded();
  }

  /** The values that led a tied vote, of which the solution has the first; else none. */
  public List<Value> tied(Attribute attribute) {
    return qualified.ties().getOrDefault(attribute.name(), List.of());
  }

  /** The retrieved cases and what became of each, the best first. */
  public List<Source> sources() {
    return qualified.proposal().sources();
  }

  /** Whether the sources are general cases that cover the query, and so needed no rule. */
  public boolean covered() {
    return qualified.proposal().covered();
  }

  /** The attributes on which the vote was tied. */
  public List<String> undecided() {
    return qualified.undecided();
  }

  /** The rules that took effect on any source, in the order of their names. */
  public List<Rule> rules() {
    return qualified.proposal().rules();
  }

  /**
   * Any cautions, each source with its differences, the rules that adapted it and their reasons.
   */
  public String explanation() {
    return words.explain(qualified, false).parts().stream()
        .map(Explanation::toText)
        .collect(Collectors.joining())
        .stripTrailing();
  }
}
