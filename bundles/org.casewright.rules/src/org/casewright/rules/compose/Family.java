package org.casewright.rules.compose;

import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Entailment;

/**
 * A generating family: some of the given rules, from which each of the others follows. Without any
 * one member, some given rule would no longer follow.
 *
 * @param members in the given order, each with its measured evidence if there are pairs of cases
 * @param withoutComposition how many members are needed if only single rules may cover
 */
public record Family(List<Rule> members, List<Derivation> dropped, int withoutComposition) {

  /**
   * The members that cover a rule: one alone, or several in turn. None are needed if it can never
   * fire.
   */
  public record Derivation(Rule rule, List<Rule> steps) {}

  public static Family of(
      List<Rule> rules, CaseBase cases, Entailment entailment, Progress progress) {
    return new FamilySearch(rules, cases, entailment, progress).run();
  }
}
