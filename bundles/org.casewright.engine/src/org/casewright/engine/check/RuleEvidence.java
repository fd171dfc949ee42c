package org.casewright.engine.check;

import java.util.List;
import java.util.Optional;
import org.casewright.core.Diagnostic;
import org.casewright.core.Numbers;
import org.casewright.core.Progress;
import org.casewright.engine.Domain;
import org.casewright.rules.Evidence;
import org.casewright.rules.Rule;
import org.casewright.rules.Words;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.Pairs;
import org.casewright.rules.evidence.Reach;

/**
 * What the cases say of one rule.
 *
 * @param near on the near pairs, which mining ranks by too
 * @param confirming the pairs of neighbours that confirm it or, if there are none, some others
 * @param contradicting likewise
 */
public record RuleEvidence(
    Rule rule, Evidence all, Evidence near, Pairs confirming, Pairs contradicting) {
  private static final int DISTANT_EXAMPLES = 20;

  static List<RuleEvidence> ofAll(Domain domain, Pairs neighbours, Progress progress) {
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    progress.begin("Measuring rules", domain.knowledge().rules().size());
    return domain.knowledge().rules().parallelStream()
        .map(
            rule -> {
              progress.checkCancelled();
              Reach reach = matcher.reach(rule);
              Evidence all = reach.evidence();
              progress.advance(1);
              return new RuleEvidence(
                  rule,
                  all,
                  reach.evidence(neighbours),
                  examples(reach, Reach.Verdict.CONFIRMS, all.confirmed(), neighbours),
                  examples(
                      reach, Reach.Verdict.CONTRADICTS, all.pairs() - all.confirmed(), neighbours));
            })
        .toList();
  }

  Finding finding(Domain domain) {
    String message =
        all.pairs() == 0
            ? "The rule " + rule.name() + " fires on no pair of cases."
            : "The rule "
                + rule.name()
                + " is "
                + Words.evidence(all)
                + (near.pairs() == 0
                    ? ", none of them near."
                    : ", and by "
                        + Numbers.percent(near.confidence())
                        + " of "
                        + Numbers.count(near.pairs(), "near pair")
                        + ".")
                + (confirming.size() == 0
                    ? ""
                    : " For it: " + confirming.describe(domain.cases()) + ".")
                + (contradicting.size() == 0
                    ? ""
                    : " Against it: " + contradicting.describe(domain.cases()) + ".");
    return new Finding(
        Diagnostic.note(
            all.pairs() == 0 ? "no-evidence" : "evidence",
            domain.knowledge().placeOf("rule", rule.name()),
            message),
        rule.name(),
        List.of(),
        Optional.empty(),
        List.of());
  }

  private static Pairs examples(
      Reach reach, Reach.Verdict verdict, long existing, Pairs neighbours) {
    Pairs near = reach.examples(verdict, neighbours);
    return near.size() > 0
        ? near
        : reach.examples(verdict, (int) Math.min(existing, DISTANT_EXAMPLES));
  }
}
