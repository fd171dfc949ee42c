package org.casewright.discovery.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.GainfulRules;
import org.casewright.discovery.find.numbers.StatedEffects;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What an earlier learning left. An expert may have read it and answers may have been given by it,
 * so it stays until the cases speak clearly for something else.
 */
public final class EarlierKnowledge {
  /** Among many cases even a trifling gain is clear of chance. */
  private static final double WORTHWHILE = 0.01;

  private final CaseBase cases;
  private final Learned earlier;

  /**
   * @param earlier whose vocabulary is that of the cases, with what was learned
   */
  public EarlierKnowledge(CaseBase cases, Learned earlier) {
    this.cases = cases;
    this.earlier = earlier;
  }

  /** Whether a learning has left anything. */
  public boolean exists() {
    return earlier.retrieval().learned()
        || !learnedRules().isEmpty()
        || earlier.vocabulary().attributes().stream().anyMatch(one -> !one.equals(one.unlearned()));
  }

  /**
   * Whether learning could have left it under today's attributes and declarations.
   *
   * @param mostRules how many rules may be added to the accepted ones
   */
  public boolean standsInFor(Learned fresh, int mostRules) {
    return learnedRules().size() <= mostRules
        && earlier.retrieval().learned() == fresh.retrieval().learned()
        && fresh.vocabulary().attributes().stream().allMatch(this::isWeighedToo)
        && learnedRules().stream().allMatch(rule -> obeysDirections(rule) && !isOverruled(rule));
  }

  /**
   * The earlier knowledge with its evidence and gains measured anew, or else the fresh outcome if
   * that answers the held-out cases clearly better.
   */
  public Relearned orBetter(LearningOutcome fresh, Progress progress) {
    List<Rule> accepted = earlier.rules().stream().filter(rule -> !rule.learned()).toList();
    Domain domain = earlier.on(cases);
    HeldOutAnswers answers = HeldOutAnswers.of(domain, progress);
    Gain gain = HeldOutAnswers.of(fresh.adapting().on(cases), progress).gainOverOther(answers);
    if (gain.clearlyHelps() && gain.share() >= WORTHWHILE) {
      return new Relearned(fresh, false, gain);
    }
    GainfulRules kept =
        GainfulRules.remeasured(
            domain.with(domain.knowledge().withRules(accepted)), answers, progress);
    return new Relearned(
        new LearningOutcome(
            new Learned(earlier.vocabulary(), earlier.retrieval(), kept.rules()),
            fresh.retrieving(),
            kept.gains(),
            fresh.passedOver(),
            fresh.strays()),
        true,
        gain);
  }

  private List<Rule> learnedRules() {
    return earlier.rules().stream().filter(Rule::learned).toList();
  }

  private boolean isWeighedToo(Attribute fresh) {
    return earlier.vocabulary().attribute(fresh.name()).learnedWeight() == fresh.learnedWeight();
  }

  /** Whether an accepted rule now holds the same effect, which would then count twice. */
  private boolean isOverruled(Rule learned) {
    return earlier.rules().stream()
        .filter(rule -> !rule.learned() && rule.conditions().equals(learned.conditions()))
        .flatMap(rule -> rule.changes().stream())
        .anyMatch(
            accepted ->
                learned.changes().stream().anyMatch(own -> StatedEffects.overlap(own, accepted)));
  }

  private boolean obeysDirections(Rule rule) {
    for (Change change : rule.changes()) {
      Map<String, Direction> directions =
          earlier.vocabulary().attribute(change.attribute()).directions();
      Optional<String> by = Shift.by(change);
      if (by.isPresent()
          && (rule.conditions().stream().anyMatch(one -> directions.containsKey(one.attribute()))
              || directions.containsKey(by.get())
                  && !goes(change, by.get(), Objects.requireNonNull(directions.get(by.get()))))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the change never goes against the direction from one case's value to the next. */
  private boolean goes(Change change, String by, Direction direction) {
    if (!(cases.column(by) instanceof NumberColumn column)) {
      return false;
    }
    Vocabulary vocabulary = earlier.vocabulary();
    double[] terms =
        Arrays.stream(column.points())
            .sorted()
            .map(
                point -> Shift.term(change, vocabulary.attribute(by), point, vocabulary.taxonomy()))
            .filter(Double::isFinite)
            .toArray();
    double neutral = Shift.multiplies(change) ? 1 : 0;
    return IntStream.range(1, terms.length)
        .mapToDouble(at -> Shift.size(change, terms[at - 1], terms[at]) - neutral)
        .allMatch(step -> direction == Direction.RISES ? step >= 0 : step <= 0);
  }
}
