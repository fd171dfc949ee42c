package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.domain.Domain;
import org.casewright.rules.compose.Family;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/**
 * A generating family for a domain's rules and the rows of runs, without what makes the held-out
 * answers worse.
 *
 * @param harmful the domain's own rules that are left out, with what each did to the answers
 * @param itemsets how many the runs have, mirrors counted apart
 */
public record HarmlessFamily(Family family, Map<Rule, Gain> harmful, long itemsets) {
  private static final int MOST_GAINING = 100;

  /** A rule that is often wrong may break no answer merely because it is outvoted. */
  private static final double LEAST_CONFIDENCE = 0.8;

  public static HarmlessFamily of(Domain given, List<ItemsetTable> runs, Progress progress) {
    Domain domain = GainReview.withRetrievalKept(given);
    Map<Rule, Gain> harmful = new LinkedHashMap<>();
    HeldOutAnswers answers = withoutHarm(HeldOutAnswers.of(domain, progress), harmful, progress);
    for (ItemsetTable run : runs) {
      answers =
          GainReview.open(run, domain.with(domain.knowledge().withRules(answers.rules())), progress)
              .acceptBest(MOST_GAINING, row -> true, progress)
              .after()
              .answers();
    }
    RuleDrafter drafter = new RuleDrafter(domain);
    List<Rule> all = new ArrayList<>(answers.rules());
    all.addAll(breakingNothing(runs, drafter, answers, progress));
    Family family = Family.of(all, domain.cases(), domain.entailment(), progress);
    return new HarmlessFamily(
        runs.isEmpty() ? family : noWorseThan(answers, family, drafter, progress),
        harmful,
        runs.stream().mapToLong(ItemsetTable::count).sum());
  }

  /** Rules that overlap share their harm, so each is judged once the worse ones are gone. */
  private static HeldOutAnswers withoutHarm(
      HeldOutAnswers all, Map<Rule, Gain> harmful, Progress progress) {
    progress.begin("Measuring gains", all.rules().size());
    Map<Rule, Gain> suspects = new LinkedHashMap<>();
    for (Rule rule : all.rules()) {
      progress.checkCancelled();
      suspects.put(rule, all.gainOfOwn(rule, progress));
      progress.advance(1);
    }
    suspects.values().removeIf(gain -> !gain.clearlyHarms());
    HeldOutAnswers left = all;
    for (Rule rule :
        suspects.entrySet().stream()
            .sorted(Comparator.comparingDouble(entry -> entry.getValue().saved()))
            .map(Map.Entry::getKey)
            .toList()) {
      Gain gain = left.gainOfOwn(rule, progress);
      if (gain.clearlyHarms()) {
        harmful.put(rule, gain);
        left = left.without(rule, progress);
      }
    }
    return left;
  }

  /** Named, and giving way to the rules so far. Numbers add up, so only those that gain get in. */
  private static List<Rule> breakingNothing(
      List<ItemsetTable> runs, RuleDrafter drafter, HeldOutAnswers answers, Progress progress) {
    RowRater rater = new RowRater(answers, drafter);
    progress.begin("Reading itemsets as rules", runs.stream().mapToLong(ItemsetTable::size).sum());
    List<Rule> drafts = new ArrayList<>();
    for (ItemsetTable run : runs) {
      drafts.addAll(
          Arrays.stream(run.rows())
              .parallel()
              .mapToObj(
                  row -> {
                    progress.checkCancelled();
                    progress.advance(1);
                    return drafter.statedBy(run, row).stream()
                        .filter(draft -> draft.changes().stream().noneMatch(Shift::isNumeric))
                        .filter(draft -> isBorneOut(drafter.evidence(draft, progress)))
                        .filter(
                            draft ->
                                rater
                                    .quickly(draft)
                                    .gain()
                                    .filter(gain -> gain.broken() == 0)
                                    .isPresent())
                        .toList();
                  })
              .flatMap(List::stream)
              .toList());
    }
    Set<String> taken = new HashSet<>(answers.rules().stream().map(Rule::name).toList());
    List<Rule> named = new ArrayList<>();
    for (Rule draft : new LinkedHashSet<>(drafts)) {
      String name = RuleNames.name(draft, taken);
      taken.add(name);
      named.add(draft.withName(name));
    }
    return named;
  }

  private static boolean isBorneOut(Evidence near) {
    return near.pairs() == 0 || near.confidence() >= LEAST_CONFIDENCE;
  }

  /**
   * What follows from the members need not fire where the rule itself did, and rules that break
   * nothing alone may do so together. Then the gaining rules stay, with the members that do no
   * harm.
   */
  private static Family noWorseThan(
      HeldOutAnswers gaining, Family family, RuleDrafter drafter, Progress progress) {
    Set<String> names = gaining.rules().stream().map(Rule::name).collect(Collectors.toSet());
    List<Rule> members =
        family.members().parallelStream()
            .map(
                rule ->
                    names.contains(rule.name())
                        ? rule
                        : drafter.described(rule, gaining.rules(), progress))
            .toList();
    if (!gaining.withRules(members, progress).gainOver(gaining).harms()) {
      return new Family(members, family.dropped(), family.withoutComposition());
    }
    List<Rule> others =
        members.stream()
            .filter(one -> !names.contains(one.name()))
            .sorted(
                Comparator.comparingDouble(
                    one -> -one.evidence().map(Evidence::confidence).orElse(0.0)))
            .toList();
    List<Rule> chosen = withHarmless(gaining, others, progress).rules();
    Set<String> kept = chosen.stream().map(Rule::name).collect(Collectors.toSet());
    List<Family.Derivation> derived =
        family.dropped().stream()
            .filter(one -> !kept.contains(one.rule().name()))
            .filter(one -> one.steps().stream().map(Rule::name).allMatch(kept::contains))
            .toList();
    int composed = (int) derived.stream().filter(one -> one.steps().size() > 1).count();
    return new Family(chosen, derived, chosen.size() + composed);
  }

  /** Adds all the rules if that does no harm, and else tries each half of them in turn. */
  private static HeldOutAnswers withHarmless(
      HeldOutAnswers answers, List<Rule> rules, Progress progress) {
    progress.checkCancelled();
    HeldOutAnswers all =
        answers.withRules(
            Stream.concat(answers.rules().stream(), rules.stream()).toList(), progress);
    if (!all.gainOver(answers).harms()) {
      return all;
    }
    int half = rules.size() / 2;
    return half == 0
        ? answers
        : withHarmless(
            withHarmless(answers, rules.subList(0, half), progress),
            rules.subList(half, rules.size()),
            progress);
  }
}
