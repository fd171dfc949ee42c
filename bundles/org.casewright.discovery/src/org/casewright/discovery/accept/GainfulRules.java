package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.find.RuleProposals;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * A review that needs no analyst. Rules are found, rated and finished as the rows of a run are, and
 * none stays that the answers are as good without.
 *
 * @param rules the domain's own, then the new ones, which are marked as learned
 * @param gains by name, what each new rule does to the held-out answers beside all the others
 */
public record GainfulRules(List<Rule> rules, Map<String, Gain> gains) {
  /** Below this {@link HeldOutAnswers#noisiness}, a wrong answer is a gap and seldom chance. */
  private static final double CLEAN = 0.2;

  /**
   * @param fitted rules for numbers. They were fitted together, and so are accepted together
   * @param most how many rules may be added, those included
   */
  public static GainfulRules of(Domain domain, List<Rule> fitted, int most, Progress progress) {
    List<Rule> given = domain.knowledge().rules();
    RuleDrafter drafter = new RuleDrafter(domain);
    HeldOutAnswers answers =
        HeldOutAnswers.of(
            domain.with(domain.knowledge().withRules(finished(fitted, given, drafter, progress))),
            progress);
    answers = withBestEdits(answers, domain, drafter, given.size() + most, progress);
    progress.begin("Measuring gains", 0);
    List<Rule> kept =
        new ArrayList<>(answers.rules().subList(given.size(), answers.rules().size()));
    Map<Rule, Gain> gains = new HashMap<>();
    // Without one rule the others gain otherwise, so all are measured again until none goes.
    for (int at = kept.size() - 1;
        gains.size() < kept.size();
        at = Math.floorMod(at - 1, Math.max(1, kept.size()))) {
      progress.checkCancelled();
      Rule rule = kept.get(at);
      Gain gain = answers.gainOfOwn(rule, progress);
      if (gain.saved() > 0) {
        gains.put(rule, gain);
      } else {
        kept.remove(at);
        answers = answers.without(rule, progress);
        gains.clear();
      }
    }
    List<Rule> rules = finished(kept, given, drafter, progress);
    Map<String, Gain> byName = new HashMap<>();
    for (int at = 0; at < kept.size(); at++) {
      Rule rule = rules.get(given.size() + at);
      Gain gain = Objects.requireNonNull(gains.get(kept.get(at)));
      byName.put(rule.name(), gain);
      rules.set(given.size() + at, asLearned(rule, gain));
    }
    return new GainfulRules(rules, byName);
  }

  /**
   * The rules of an earlier learning under their names and priorities, with the evidence and gains
   * of today's cases. One goes only if it clearly harms.
   *
   * @param domain with only the accepted rules
   * @param earlier the answers with the learned rules too
   */
  public static GainfulRules remeasured(Domain domain, HeldOutAnswers earlier, Progress progress) {
    progress.begin("Measuring gains", 0);
    RuleDrafter drafter = new RuleDrafter(domain);
    List<Rule> rules = new ArrayList<>(domain.knowledge().rules());
    Map<String, Gain> gains = new HashMap<>();
    for (Rule old : earlier.rules().stream().filter(Rule::learned).toList()) {
      Gain gain = earlier.gainOfOwn(old, progress);
      if (gain.clearlyHarms()) {
        return remeasured(domain, earlier.without(old, progress), progress);
      }
      Rule rule = finished(old, rules, drafter, progress);
      rules.add(asLearned(rule.withName(old.name()).withPriority(old.priority()), gain));
      gains.put(old.name(), gain);
    }
    return new GainfulRules(rules, gains);
  }

  private static Rule asLearned(Rule rule, Gain gain) {
    return rule.because(
            rule.explanation()
                + " On the cases that it was learned from, it "
                + gain.describe()
                + ".")
        .asLearned();
  }

  /** Accepts found rules for symbols, each the best in its turn. */
  private static HeldOutAnswers withBestEdits(
      HeldOutAnswers start, Domain domain, RuleDrafter drafter, int most, Progress progress) {
    Predicate<Attribute> isWanted =
        attribute -> attribute.side() == Side.PROBLEM || !Errors.isNumeric(attribute);
    if (domain.vocabulary().attributes(Side.SOLUTION).stream().noneMatch(isWanted)) {
      return start;
    }
    progress.begin("Finding rules", 0);
    List<Rule> given = domain.knowledge().rules();
    Pairs near = drafter.near(progress);
    List<Rule> drafts = RuleProposals.find(domain.cases(), near, given, isWanted, progress);
    CrossFit crossFit =
        drafts.isEmpty()
            ? CrossFit.NONE
            : CrossFit.of(drafts, domain.cases(), near, given, isWanted, progress);
    progress.begin("Accepting the best rules", 0);
    HeldOutAnswers answers = start;
    while (answers.rules().size() < most) {
      progress.checkCancelled();
      RowRater rater = new RowRater(answers, drafter, crossFit, false);
      List<Map.Entry<Rule, Rating>> rated =
          drafts.parallelStream().map(draft -> Map.entry(draft, rater.quickly(draft))).toList();
      boolean isClean = answers.noisiness() < CLEAN;
      Optional<Rule> best =
          rated.stream()
              .filter(one -> isWorthAccepting(one.getValue(), isClean))
              .max(Comparator.comparingDouble(one -> one.getValue().sure()))
              .map(Map.Entry::getKey);
      if (best.isEmpty()) {
        break;
      }
      answers = answers.adding(finished(best.get(), answers.rules(), drafter, progress), progress);
    }
    return answers;
  }

  /** Nobody vets these rules, so on noisy cases a sure gain must also be clear of chance. */
  private static boolean isWorthAccepting(Rating rating, boolean isClean) {
    return switch (rating.standing()) {
      case GAINS -> isClean || rating.gain().orElseThrow().clearlyHelps();
      case MAY_GAIN -> isClean && !rating.gain().orElseThrow().harms();
      default -> false;
    };
  }

  private static List<Rule> finished(
      List<Rule> drafts, List<Rule> given, RuleDrafter drafter, Progress progress) {
    List<Rule> rules = new ArrayList<>(given);
    drafts.forEach(draft -> rules.add(finished(draft, rules, drafter, progress)));
    return rules;
  }

  /** A negative priority lets a rule that is written later, without one, override it. */
  private static Rule finished(
      Rule draft, List<Rule> earlier, RuleDrafter drafter, Progress progress) {
    Rule bare = CrossFit.bare(draft);
    // Even where no near pair differs in it, a rule rests on the cases, which bounds its answers.
    Rule rule =
        drafter.finish(bare, earlier, progress).withEvidence(drafter.evidence(bare, progress));
    int lowest = Math.min(0, earlier.stream().mapToInt(Rule::priority).min().orElse(0));
    return Shift.isNumeric(rule.changes().get(0)) ? rule : rule.withPriority(lowest - 1);
  }
}
