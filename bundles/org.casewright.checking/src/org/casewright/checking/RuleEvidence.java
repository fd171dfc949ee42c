package org.casewright.checking;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.checking.plots.RulePlots;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.reports.Plot;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;

/**
 * What the cases say of one rule.
 *
 * @param near on the near pairs, which mining ranks by too
 * @param gain what it does to the held-out answers, beside the other rules
 * @param confirming the pairs of neighbours that confirm it or, if there are none, some others
 * @param contradicting likewise
 */
public record RuleEvidence(
    Rule rule, Evidence all, Evidence near, Gain gain, Pairs confirming, Pairs contradicting) {
  private static final int DISTANT_EXAMPLES = 20;

  /** Of each of the domain's rules, in their order. */
  public static List<RuleEvidence> ofAll(Domain domain, Progress progress) {
    return domain.knowledge().rules().isEmpty()
        ? List.of()
        : ofAll(
            domain,
            NearPairs.of(domain.cases(), progress).pairs(),
            HeldOutAnswers.of(domain, progress),
            progress);
  }

  static List<RuleEvidence> ofAll(
      Domain domain, Pairs neighbours, HeldOutAnswers answers, Progress progress) {
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    progress.begin("Measuring rules", domain.knowledge().rules().size());
    return domain.knowledge().rules().parallelStream()
        .map(
            rule -> {
              progress.checkCancelled();
              EvidencePairs reach = matcher.reach(rule);
              Evidence all = reach.evidence();
              progress.advance(1);
              return new RuleEvidence(
                  rule,
                  all,
                  reach.evidence(neighbours),
                  answers.gainOfOwn(rule, progress),
                  examples(reach, EvidencePairs.PairVerdict.CONFIRMS, all.confirmed(), neighbours),
                  examples(
                      reach,
                      EvidencePairs.PairVerdict.CONTRADICTS,
                      all.pairs() - all.confirmed(),
                      neighbours));
            })
        .toList();
  }

  /** In a sentence. A rule that records evidence was fitted to the cases that are answered. */
  public String describeGain() {
    return "With each case answered from the others, it "
        + gain.describe()
        + (rule.evidence().isPresent() && gain.saved() > 0
            ? "; it was drawn from the cases, so new ones may gain less."
            : ".");
  }

  /** The rule with the cases behind it. */
  public Plot plot(Domain domain) {
    IntStream.Builder sources = IntStream.builder();
    IntStream.Builder targets = IntStream.builder();
    for (Pairs pairs : List.of(confirming, contradicting)) {
      boolean isNear = pairs == confirming ? near.confirmed() > 0 : near.confirmed() < near.pairs();
      if (isNear) {
        Arrays.stream(pairs.sources()).forEach(sources);
        Arrays.stream(pairs.targets()).forEach(targets);
      }
    }
    Pairs nearPairs = new Pairs(sources.build().toArray(), targets.build().toArray());
    return new RulePlots(new CaseMatcher(domain.cases()), nearPairs)
        .of(rule, domain.knowledge().rules());
  }

  Finding finding(Domain domain) {
    String message =
        all.pairs() == 0
            ? "The rule " + rule.name() + " fires on no pair of cases."
            : "The rule "
                + rule.name()
                + " is "
                + RuleWords.evidence(all)
                + (near.pairs() == 0
                    ? ", none of them near."
                    : ", and by "
                        + Numbers.percent(near.confidence())
                        + " of "
                        + Numbers.count(near.pairs(), "near pair")
                        + ".")
                + " "
                + describeGain()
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

  /** A warning if the answers are clearly better without it, and a note if slightly. */
  Optional<Finding> harm(Domain domain) {
    Place place = domain.knowledge().placeOf("rule", rule.name());
    String message =
        "The rule "
            + rule.name()
            + " makes the held-out answers worse: it "
            + gain.describe()
            + ".";
    Diagnostic diagnostic =
        gain.clearlyHarms()
            ? Diagnostic.warning("harmful", place, message, "Correct it, narrow it or delete it.")
            : Diagnostic.note("harmful", place, message);
    return gain.harms()
        ? Optional.of(new Finding(diagnostic, rule.name(), List.of(), Optional.empty(), List.of()))
        : Optional.empty();
  }

  private static Pairs examples(
      EvidencePairs reach, EvidencePairs.PairVerdict verdict, long existing, Pairs neighbours) {
    Pairs near = reach.examples(verdict, neighbours);
    return near.size() > 0
        ? near
        : reach.examples(verdict, (int) Math.min(existing, DISTANT_EXAMPLES));
  }
}
