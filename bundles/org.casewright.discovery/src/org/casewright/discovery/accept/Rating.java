package org.casewright.discovery.accept;

import java.util.Optional;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;

/**
 * What accepting a row would do to the held-out answers.
 *
 * @param gain what to expect on new cases; empty if the row is unrated, present or without a rule
 * @param immediate what the held-out answers will show. It exceeds the gain where the rule was
 *     fitted to these cases, and does less well when it is fitted without the case to be answered
 * @param sure the fall of the error that the gain surely exceeds, by which rows are ranked
 */
public record Rating(
    Standing standing, Optional<Gain> gain, Optional<Gain> immediate, double sure) {
  /** So many standard errors are taken off a gain on noisy cases. */
  private static final double MOST_DOUBT = 1.5;

  /** Numeric rules are few, and the fit has already asked each for evidence. */
  private static final double MOST_NUMERIC_DOUBT = 0.75;

  /**
   * From this noisiness on, the doubt is the greatest. Below it, the doubt falls with its square:
   * where few answers are wrong by chance, a search cannot fix several by chance.
   */
  private static final double NOISY = 0.4;

  /**
   * A rule was fitted to these very cases. Each number or condition that was chosen for it costs
   * this share of one answer's error, times the doubt.
   */
  private static final double COST_OF_A_CHOICE = 0.5;

  static Rating without(Standing standing) {
    return new Rating(standing, Optional.empty(), Optional.empty(), 0);
  }

  /**
   * @param before the answers without the rule
   */
  static Rating of(Rule rule, Gain gain, HeldOutAnswers before) {
    double oneAnswer = (gain.numeric() ? gain.before() : 1) / Math.max(1, before.distinctSize());
    double flattery = gain.noise() + COST_OF_A_CHOICE * choices(rule) * oneAnswer;
    double doubt =
        (gain.numeric() ? MOST_NUMERIC_DOUBT : MOST_DOUBT)
            * Math.pow(Math.min(1, before.noisiness() / NOISY), 2);
    // The case that a rule was grown around is no evidence for it, however clean the cases are.
    double sure = gain.saved() - Math.max(gain.largest(), doubt * flattery);
    Standing standing =
        gain.harms()
            ? Standing.HARMS
            : sure > 0 ? Standing.GAINS : gain.saved() > 0 ? Standing.MAY_GAIN : Standing.NEUTRAL;
    return new Rating(standing, Optional.of(gain), Optional.of(gain), sure);
  }

  /**
   * With no more gain than the rule has on cases that it was not fitted to. That gain owes nothing
   * to the search, so it is sure as soon as it exceeds its own standard error.
   */
  Rating heldTo(Gain crossFitted) {
    Gain own = immediate.orElseThrow();
    Gain lesser = crossFitted.saved() < own.saved() ? crossFitted : own;
    double surely = Math.min(sure, lesser.saved());
    boolean gains = surely > 0 || lesser.saved() > Math.max(lesser.largest(), lesser.noise());
    return new Rating(
        gains ? Standing.GAINS : Standing.MAY_GAIN, Optional.of(lesser), immediate, surely);
  }

  Rating unsure() {
    return standing == Standing.GAINS ? new Rating(Standing.MAY_GAIN, gain, immediate, sure) : this;
  }

  Rating asEstimate() {
    return new Rating(Standing.ESTIMATED, gain, immediate, sure);
  }

  /** As in {@code fixes 14, breaks 1}; empty for an unrated row. */
  public String describe() {
    return switch (standing) {
      case GAINS, MAY_GAIN, NEUTRAL, HARMS -> gain.orElseThrow().describe();
      case ESTIMATED -> gain.orElseThrow().describe() + " (estimated)";
      case UNRATED -> "";
      case PRESENT -> "already a rule";
      case NO_RULE -> "gives no rule";
    };
  }

  private static int choices(Rule rule) {
    int choices =
        (int)
            rule.conditions().stream()
                .filter(one -> one.subject() != Subject.SOLUTION)
                .map(Condition::attribute)
                .distinct()
                .count();
    for (Change change : rule.changes()) {
      if (change instanceof Change.ByEntries listing) {
        choices += listing.freeNumbers();
      } else if (Shift.isNumeric(change)) {
        choices++;
      }
    }
    return choices;
  }
}
