package org.casewright.workbench.review;

import org.casewright.checking.gain.Gain;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Rating;
import org.casewright.discovery.accept.Standing;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Icon;

/** A rule as it would be written, with what it would do to the held-out answers. */
record RatedRule(Rule rule, Rating rating) {
  static RatedRule of(GainReview gains, Rule rule, Progress progress) {
    return new RatedRule(rule, gains.rate(rule, progress));
  }

  Icon icon() {
    return rating.standing() == Standing.HARMS ? Icon.WARNING : Icon.INFO;
  }

  /** Its gain, and its evidence among near pairs. */
  String describe() {
    String gain =
        switch (rating.standing()) {
          case PRESENT -> "It is the rule " + rule.name() + " already";
          case HARMS -> "It does harm: it " + rating.describe();
          case MAY_GAIN -> "It " + rating.describe() + ", perhaps by chance";
          default -> "It " + rating.describe();
        };
    return gain
        + "."
        + rating
            .immediate()
            .map(Gain::describe)
            .filter(own -> !own.equals(rating.describe()))
            .map(own -> " On the cases that it was fitted to, it " + own + ".")
            .orElse("")
        + rule.evidence()
            .filter(evidence -> evidence.pairs() > 0)
            .map(evidence -> " It is " + RuleWords.evidence(evidence) + ".")
            .orElse("");
  }
}
