package org.casewright.discovery.accept;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.itemsets.RuleKey;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** Rates drafts against one state of a domain's rules. Safe for any thread. */
final class RowRater {
  /** Answers with more than this share of the error of random ones are hardly better. */
  private static final double GUESSING = 0.8;

  private final HeldOutAnswers answers;
  private final RuleDrafter drafter;
  private final CrossFit crossFit;
  private final boolean likeChance;
  private final Map<String, Rule> byKey = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private final int lowestPriority;

  RowRater(HeldOutAnswers answers, RuleDrafter drafter) {
    this(answers, drafter, CrossFit.NONE, false);
  }

  RowRater(HeldOutAnswers answers, RuleDrafter drafter, CrossFit crossFit, boolean likeChance) {
    this.likeChance = likeChance;
    this.crossFit = crossFit;
    this.answers = answers;
    this.drafter = drafter;
    for (Rule rule : answers.rules()) {
      byKey.putIfAbsent(RuleKey.of(rule), rule);
      names.add(rule.name());
    }
    lowestPriority = answers.rules().stream().mapToInt(Rule::priority).min().orElse(0);
  }

  /** The domain's rule that says the same, whatever its name and fitted numbers. */
  Optional<Rule> present(Rule draft) {
    return byKey.isEmpty() ? Optional.empty() : Optional.ofNullable(byKey.get(RuleKey.of(draft)));
  }

  /** The rule that accepting writes, or the one that is present. */
  Rule finished(Rule draft, Progress progress) {
    return present(draft).orElseGet(() -> drafter.finish(draft, answers.rules(), progress));
  }

  /** Exact, unless retrieval is guided. */
  Rating quickly(Rule draft) {
    if (present(draft).isPresent()) {
      return Rating.without(Standing.PRESENT);
    }
    Rating rating = rating(draft, answers.gainOnNearest(yielding(draft)));
    return answers.isGuided() ? rating.asEstimate() : rating;
  }

  Rating exactly(Rule draft, Progress progress) {
    return answers.isGuided() && present(draft).isEmpty()
        ? rating(draft, answers.gainOf(finished(draft, progress), progress))
        : quickly(draft);
  }

  /**
   * @param immediate what adding the draft does to the answers
   */
  Rating rating(Rule draft, Gain immediate) {
    Rating plain = Rating.of(draft, immediate, answers);
    Rating rating =
        crossFit
            .of(draft)
            .filter(refits -> immediate.saved() > 0)
            .map(refits -> refits.stream().map(refit -> refit.map(this::yielding)).toList())
            .map(refits -> plain.heldTo(answers.gainOnNearest(draft, refits)))
            .orElse(plain);
    return likeChance || mayBeLuck(rating.gain().orElseThrow()) ? rating.unsure() : rating;
  }

  /** While the answers are hardly better than guesses, a search always fixes a few by luck. */
  private boolean mayBeLuck(Gain gain) {
    return !gain.numeric()
        && answers.error() > GUESSING * answers.blindError()
        && !gain.clearlyHelps();
  }

  /** Giving way to all rules comes to the same as giving way to those that it could clash with. */
  private Rule yielding(Rule draft) {
    return draft
        .withName(names.contains(draft.name()) ? RuleNames.name(draft, names) : draft.name())
        .withPriority(lowestPriority - 1);
  }
}
