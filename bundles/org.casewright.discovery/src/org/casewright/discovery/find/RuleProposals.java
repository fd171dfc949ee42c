package org.casewright.discovery.find;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** Runs the finders on near pairs, for rules that an analyst is to review. */
public final class RuleProposals {
  private RuleProposals() {}

  /**
   * The rules have no names, evidence or explanations yet.
   *
   * @param given the rules that fire first
   * @param isWanted which attributes the rules may test or change
   */
  public static List<Rule> find(
      CaseBase cases,
      Pairs near,
      List<Rule> given,
      Predicate<Attribute> isWanted,
      Progress progress) {
    Pairing all = Pairing.evenly(near);
    if (all.size() == 0) {
      return List.of();
    }
    // The finders keep much for each case, so they get only those that they will meet.
    int[] rows = all.rows();
    Pairing pairs = all.within(rows);
    List<Attribute> solution = cases.vocabulary().attributes(Side.SOLUTION);
    List<RuleFinder> finders =
        RuleFinders.of(cases.select(rows), given, List.of(), isWanted).finders();
    return IntStream.range(0, finders.size())
        .parallel()
        .filter(at -> isWanted.test(solution.get(at)))
        .mapToObj(at -> finders.get(at).propose(pairs, progress))
        .flatMap(List::stream)
        .toList();
  }
}
