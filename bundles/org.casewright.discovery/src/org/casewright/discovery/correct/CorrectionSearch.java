package org.casewright.discovery.correct;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/**
 * Narrows drafts by one context at a time. A context stays only if it shuts out much of what speaks
 * against the rule, since among so many some always fit the held-out answers by chance.
 */
final class CorrectionSearch {
  private static final int BEAM = 4;
  private static final int MOST_CONTEXTS = 2;

  /** The share of the objections that a context may leave. */
  private static final double LEFT_OBJECTIONS = 0.5;

  /** What a context must be worth, in wrong answers or in mean errors of a number. */
  private static final double COST_OF_CONTEXT = 0.5;

  /** As so many pairs counts what is known of a rule before its near pairs are looked at. */
  private static final int PRIOR_PAIRS = 2;

  private static final Comparator<RatedDraft> BEST_FIRST =
      Comparator.comparingDouble((RatedDraft one) -> -one.merit())
          .thenComparingDouble(one -> -one.confidence())
          .thenComparingInt(one -> one.draft().contexts().size());

  /**
   * @param merit what its gain surely exceeds, less the cost of its contexts
   * @param objections the held-out answers that it breaks, and the near pairs that contradict it
   */
  record RatedDraft(
      CorrectionDraft draft,
      Rule rule,
      Gain gain,
      double merit,
      long objections,
      double confidence) {

    boolean improvesOn(RatedDraft wider) {
      return objections < wider.objections
          && objections <= LEFT_OBJECTIONS * wider.objections
          && merit > wider.merit;
    }
  }

  private final HeldOutAnswers heldOut;
  private final CaseMatcher matcher;
  private final Pairs near;
  private final Function<CorrectionDraft, Optional<Rule>> completing;
  private final Progress progress;
  private final Map<CorrectionDraft, Optional<RatedDraft>> ratings = new ConcurrentHashMap<>();

  /**
   * @param completing gives the rule of a draft, if any gives the query its right solution
   */
  CorrectionSearch(
      CaseBase cases,
      HeldOutAnswers heldOut,
      Function<CorrectionDraft, Optional<Rule>> completing,
      Progress progress) {
    this.heldOut = heldOut;
    this.completing = completing;
    this.progress = progress;
    matcher = new CaseMatcher(cases);
    near = NearPairs.of(cases, progress.silent()).pairs();
  }

  /** The best first. */
  List<RatedDraft> from(List<CorrectionDraft> starts, Collection<List<Condition>> contexts) {
    List<RatedDraft> latest = rated(starts.stream());
    List<RatedDraft> all = new ArrayList<>(latest);
    for (int round = 0; round < MOST_CONTEXTS; round++) {
      latest =
          rated(
              latest.stream()
                  .filter(one -> one.objections() > 0)
                  .limit(BEAM)
                  .map(RatedDraft::draft)
                  .flatMap(
                      draft ->
                          contexts.stream()
                              .filter(context -> draft.admits(context) && isTelling(context, draft))
                              .map(draft::with)));
      all.addAll(latest);
    }
    all.sort(BEST_FIRST);
    return all;
  }

  /**
   * What no case has shuts out every objection. It tells something only as the rule's own cause.
   */
  private boolean isTelling(List<Condition> context, CorrectionDraft draft) {
    return context.stream()
        .allMatch(
            one ->
                one.attribute().equals(draft.cause().name())
                    || !matcher.rows(one.attribute(), one.constraint()).isEmpty());
  }

  private List<RatedDraft> rated(Stream<CorrectionDraft> drafts) {
    return drafts.distinct().toList().parallelStream()
        .flatMap(draft -> rating(draft).stream())
        .filter(this::needsEachContext)
        .sorted(BEST_FIRST)
        .toList();
  }

  private boolean needsEachContext(RatedDraft rated) {
    return rated.draft().contexts().stream()
        .flatMap(context -> rating(rated.draft().without(context)).stream())
        .allMatch(rated::improvesOn);
  }

  private Optional<RatedDraft> rating(CorrectionDraft draft) {
    progress.checkCancelled();
    return ratings.computeIfAbsent(
        draft, fresh -> completing.apply(fresh).map(rule -> rate(fresh, rule)));
  }

  private RatedDraft rate(CorrectionDraft draft, Rule rule) {
    Gain gain = heldOut.gainOnNearest(rule);
    Evidence evidence = matcher.evidence(rule, near);
    double oneAnswer = (gain.numeric() ? gain.before() : 1) / Math.max(1, heldOut.size());
    return new RatedDraft(
        draft,
        rule,
        gain,
        gain.saved() - gain.noise() - COST_OF_CONTEXT * draft.contexts().size() * oneAnswer,
        gain.broken() + evidence.pairs() - evidence.confirmed(),
        (evidence.confirmed() + PRIOR_PAIRS * prior(rule)) / (evidence.pairs() + PRIOR_PAIRS));
  }

  /** For symbols, how many of all the cases that the rule can lead to have its solution. */
  private double prior(Rule rule) {
    double targets = matcher.targets(rule).cardinality();
    return rule.changes().stream().anyMatch(Shift::isNumeric)
        ? 0.5
        : (targets * matcher.evidence(rule).confidence() + 1) / (targets + 2);
  }
}
