package org.casewright.checking.gain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.HeldOutCases.HeldOutTarget;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/**
 * Each solved case, or a fixed sample of many, answered from the others as the solver would. It
 * tells what a change of rules does to these answers. Immutable, and safe for any thread.
 */
public final class HeldOutAnswers {
  /** A smaller share of an answer is the rounding of its arithmetic. */
  private static final double ROUNDING = 1e-9;

  private static final int BLIND_ANSWERS = 5;
  private static final int FEW_RULES = 12;

  private final HeldOutCases cases;
  private final AnswerScoring scoring;
  private final List<Rule> rules;

  /** By target. Guided retrieval may answer from other sources than these, the nearest. */
  private final AdaptedSources[] nearest;

  private final Description[] nearestAnswers;

  /** By target; none unless rules guide the retrieval. */
  private final List<Answer> guided;

  private final Description[] answers;
  private final int size;
  private final double error;
  private final double blindError;
  private final double noisiness;

  private HeldOutAnswers(
      HeldOutCases cases,
      AnswerScoring scoring,
      List<Rule> rules,
      Optional<HeldOutAnswers> earlier,
      Progress progress) {
    this.cases = cases;
    this.scoring = scoring;
    this.rules = List.copyOf(rules);
    List<HeldOutTarget> targets = cases.targets();
    nearest =
        earlier.map(known -> known.nearest.clone()).orElse(new AdaptedSources[targets.size()]);
    nearestAnswers =
        earlier.map(known -> known.nearestAnswers.clone()).orElse(new Description[targets.size()]);
    adapt(earlier.map(known -> known.affectedBy(rules)).orElse(BitSets.all(targets.size())));
    guided = isGuided() && !rules.isEmpty() ? solveGuided(progress) : List.of();
    answers =
        guided.isEmpty()
            ? nearestAnswers
            : guided.stream().map(Answer::solution).toArray(Description[]::new);
    size = targets.stream().mapToInt(HeldOutTarget::copies).sum();
    double sum = 0;
    for (int at = 0; at < answers.length; at++) {
      sum += targets.get(at).copies() * scoring.error(truth(at), answers[at]);
    }
    error = sum / Math.max(1, size);
    blindError = earlier.map(known -> known.blindError).orElseGet(this::measureBlindError);
    noisiness = earlier.map(known -> known.noisiness).orElseGet(this::measureNoisiness);
  }

  /** Under the domain's own retrieval and rules. */
  public static HeldOutAnswers of(Domain domain, Progress progress) {
    HeldOutCases cases = new HeldOutCases(domain, progress);
    return new HeldOutAnswers(
        cases,
        new AnswerScoring(domain.cases()),
        domain.knowledge().rules(),
        Optional.empty(),
        progress);
  }

  /** Whether the domain differs from this one's in nothing that counts here but its rules. */
  public boolean hasCasesOf(Domain domain) {
    return cases.serves(domain.cases(), domain.knowledge().retrieval())
        && cases.bounds().included().equals(Solving.boundsOf(domain).included());
  }

  /** The answers of a domain that may be this one's, edited. What still holds is kept. */
  public HeldOutAnswers on(Domain domain, Progress progress) {
    return hasCasesOf(domain)
        ? withRules(domain.knowledge().rules(), progress)
        : of(domain, progress);
  }

  public HeldOutAnswers withRules(List<Rule> others, Progress progress) {
    return others.equals(rules)
        ? this
        : new HeldOutAnswers(cases, scoring, others, Optional.of(this), progress);
  }

  /** With one more rule, whose name must be free. */
  public HeldOutAnswers adding(Rule rule, Progress progress) {
    return withRules(Stream.concat(rules.stream(), Stream.of(rule)).toList(), progress);
  }

  public HeldOutAnswers without(Rule own, Progress progress) {
    return withRules(rules.stream().filter(rule -> !rule.equals(own)).toList(), progress);
  }

  public List<Rule> rules() {
    return rules;
  }

  /** Whether rules have a part in choosing the sources, which makes each answer far slower. */
  public boolean isGuided() {
    return cases.retrieval().guided();
  }

  /** The number of cases that are answered. */
  public int size() {
    return size;
  }

  /** The number of those that differ. Repeating a row adds no evidence. */
  public int distinctSize() {
    return answers.length;
  }

  /** Whether the answers are of other cases than the targets of the near pairs. */
  public boolean avoidsNearPairs() {
    return cases.avoidsNearPairs();
  }

  /** The mean error, which {@link #measure} names. */
  public double error() {
    return error;
  }

  /**
   * The error without any rule, as a share of that of answers drawn from the cases at random, and
   * at most 1. It tells how noisy the cases are.
   */
  public double noisiness() {
    return noisiness;
  }

  /** The mean error of answers drawn from the cases at random. */
  public double blindError() {
    return blindError;
  }

  /** As in {@code share of wrong answers}. */
  public String measure() {
    return scoring.measure();
  }

  /** As in {@code 120 held-out answers}. */
  public String describe() {
    return (cases.isSampled() ? "a sample of " : "") + Numbers.count(size, "held-out answer");
  }

  /** What adding the rule would do. Its name must be free. */
  public Gain gainOf(Rule rule, Progress progress) {
    return isGuided() ? adding(rule, progress).gainOver(this) : gainOnNearest(rule);
  }

  /**
   * What one of the rules does: the gain of adding it to the others. Where many rules guide the
   * retrieval, only the answers in which it took effect are found again without it.
   */
  public Gain gainOfOwn(Rule own, Progress progress) {
    if (guided.isEmpty() || rules.size() <= FEW_RULES) {
      return gainOver(without(own, progress));
    }
    Function<HeldOutTarget, Answer> solving =
        cases.solving(rules.stream().filter(rule -> !rule.equals(own)).toList());
    double[] saved = new double[answers.length];
    double sum = 0;
    for (int at = 0; at < saved.length; at++) {
      progress.checkCancelled();
      if (guided.get(at).rules().contains(own)) {
        saved[at] = saved(at, solving.apply(target(at)).solution(), answers[at]);
        sum += target(at).copies() * saved[at];
      }
    }
    return gain(saved, error + sum / size, List.of(own));
  }

  /** What these rules gain over others on the same cases. */
  public Gain gainOver(HeldOutAnswers before) {
    double[] saved = new double[answers.length];
    Arrays.setAll(saved, at -> saved(at, before.answers[at], answers[at]));
    return gain(saved, before.error, differing(before.rules, rules));
  }

  /**
   * What these answers gain over those that another similarity or retrieval gives from the same
   * cases. Only the cases that both have answered count.
   */
  public Gain gainOverOther(HeldOutAnswers before) {
    Map<Description, Description> earlier = new HashMap<>();
    for (int at = 0; at < before.answers.length; at++) {
      earlier.put(before.cases.problem(before.target(at).row()), before.answers[at]);
    }
    double[] saved = new double[answers.length];
    Arrays.setAll(
        saved,
        at ->
            saved(
                at,
                earlier.getOrDefault(cases.problem(target(at).row()), answers[at]),
                answers[at]));
    return gain(saved, before.error, scoring.attributes().stream());
  }

  /**
   * What adding the rule would do if it fired once on the nearest sources. That is its gain unless
   * retrieval is guided, and else a quick estimate of it.
   */
  public Gain gainOnNearest(Rule rule) {
    double[] saved = new double[answers.length];
    noteSaved(rule, cases.reachedBy(rule), saved);
    return gain(saved, error, List.of(rule));
  }

  /**
   * As {@link #gainOnNearest(Rule)}, with another version of the rule for each fold of the answers.
   *
   * @param byFold for each of the {@link ProblemFolds}; where it is empty, the answers stay
   */
  public Gain gainOnNearest(Rule rule, List<Optional<Rule>> byFold) {
    double[] saved = new double[answers.length];
    for (int fold = 0; fold < byFold.size(); fold++) {
      BitSet inFold = cases.inFold(fold, byFold.size());
      byFold.get(fold).ifPresent(one -> noteSaved(one, cases.reachedBy(one, inFold), saved));
    }
    return gain(saved, error, List.of(rule));
  }

  private void noteSaved(Rule rule, BitSet reached, double[] saved) {
    if (reached.isEmpty()) {
      return;
    }
    Optional<List<AddedChange>> changes = AddedChange.of(rule, rules, cases.cases());
    if (changes.isPresent()) {
      BitSet sources = cases.matcher().sources(rule);
      for (AddedChange change : changes.get()) {
        reached.stream().forEach(at -> saved[at] += savedBy(rule, change, at, sources));
      }
    } else {
      Function<HeldOutTarget, AdaptedSources> adapting =
          adapting(Stream.concat(rules.stream(), Stream.of(rule)).toList());
      reached.stream()
          .forEach(
              at ->
                  saved[at] = saved(at, nearestAnswers[at], vote(at, adapting.apply(target(at)))));
    }
    if (!guided.isEmpty()) {
      // What guided retrieval already answers rightly is not there to be fixed.
      reached.stream()
          .forEach(at -> saved[at] = Math.min(saved[at], scoring.error(truth(at), answers[at])));
    }
  }

  /** The answers that are better or worse than under other rules, the most improved first. */
  public List<ChangedAnswer> changesFrom(HeldOutAnswers before) {
    return IntStream.range(0, answers.length)
        .filter(at -> saved(at, before.answers[at], answers[at]) != 0)
        .mapToObj(
            at ->
                new ChangedAnswer(
                    cases.cases().id(target(at).row()),
                    target(at).copies(),
                    cases.problem(target(at).row()),
                    truth(at),
                    before.answers[at],
                    answers[at],
                    saved(at, before.answers[at], answers[at])))
        .sorted(Comparator.comparingDouble(ChangedAnswer::saved).reversed())
        .toList();
  }

  private double savedBy(Rule rule, AddedChange change, int at, BitSet sources) {
    HeldOutTarget target = target(at);
    Attribute attribute = change.attribute();
    Optional<Value> after =
        AdaptedSources.vote(
            target,
            attribute,
            cases.retrieval(),
            rank -> {
              int source = target.sources()[rank];
              Optional<Value> adapted = nearest[at].solutions().get(rank).get(attribute.name());
              return sources.get(source)
                  ? change.apply(adapted, nearest[at].fired().get(rank), source, target.row())
                  : adapted;
            });
    Supplier<Stream<Rule>> fired = () -> Stream.concat(nearest[at].allFired(), Stream.of(rule));
    int position = scoring.attributes().indexOf(attribute);
    return difference(
        scoring.error(position, truth(at), nearestAnswers[at].get(attribute.name())),
        scoring.error(
            position, truth(at), after.map(voted -> bounded(at, attribute, voted, fired))));
  }

  private double saved(int at, Description before, Description after) {
    return before == after
        ? 0
        : difference(scoring.error(truth(at), before), scoring.error(truth(at), after));
  }

  private double difference(double before, double after) {
    return Math.abs(before - after) <= ROUNDING * Math.max(error, before) ? 0 : before - after;
  }

  private Gain gain(double[] saved, double before, List<Rule> causes) {
    return gain(
        saved,
        before,
        causes.stream()
            .flatMap(rule -> rule.changes().stream())
            .map(change -> cases.cases().vocabulary().attribute(change.attribute())));
  }

  private Gain gain(double[] saved, double before, Stream<Attribute> changed) {
    int fixed = 0;
    int broken = 0;
    double sum = 0;
    double squares = 0;
    double largest = 0;
    for (int at = 0; at < saved.length; at++) {
      if (saved[at] != 0) {
        int copies = target(at).copies();
        fixed += saved[at] > 0 ? copies : 0;
        broken += saved[at] < 0 ? copies : 0;
        sum += copies * saved[at];
        largest = Math.max(largest, copies * saved[at]);
        squares += Math.pow(copies * saved[at], 2);
      }
    }
    double noise = Math.sqrt(squares) / Math.max(1, size);
    double mean = sum / Math.max(1, size);
    return new Gain(
        fixed,
        broken,
        before,
        Math.abs(mean) <= ROUNDING * noise ? 0 : mean,
        noise,
        largest / Math.max(1, size),
        changed.anyMatch(Errors::isNumeric));
  }

  /** The targets on whose nearest sources other rules would act otherwise. */
  private BitSet affectedBy(List<Rule> others) {
    BitSet affected = new BitSet();
    differing(rules, others).forEach(rule -> affected.or(cases.reachedBy(rule)));
    return affected;
  }

  private static List<Rule> differing(List<Rule> some, List<Rule> others) {
    Set<Rule> common = new HashSet<>(some);
    common.retainAll(new HashSet<>(others));
    return Stream.concat(some.stream(), others.stream())
        .filter(rule -> !common.contains(rule))
        .toList();
  }

  private void adapt(BitSet positions) {
    Function<HeldOutTarget, AdaptedSources> adapting = adapting(rules);
    positions.stream()
        .forEach(
            at -> {
              nearest[at] = adapting.apply(target(at));
              nearestAnswers[at] = vote(at, nearest[at]);
            });
  }

  /** For one thread. */
  private Function<HeldOutTarget, AdaptedSources> adapting(List<Rule> firing) {
    RuleSet set = new RuleSet(cases.cases().vocabulary(), firing);
    Map<Integer, RuleSet.MatchedSource> matched = new HashMap<>();
    return target ->
        AdaptedSources.of(
            target,
            set.target(cases.problem(target.row())),
            source ->
                matched.computeIfAbsent(
                    source, row -> set.source(cases.problem(row), cases.solution(row))),
            set);
  }

  private Description vote(int at, AdaptedSources sources) {
    Map<String, Value> values =
        new LinkedHashMap<>(
            sources.answer(target(at), scoring.attributes(), cases.retrieval()).values());
    for (Attribute attribute : scoring.attributes()) {
      values.computeIfPresent(
          attribute.name(), (name, voted) -> bounded(at, attribute, voted, sources::allFired));
    }
    return new Description(values);
  }

  private Value bounded(int at, Attribute attribute, Value voted, Supplier<Stream<Rule>> fired) {
    return cases.bounds().apply(attribute, voted, cases.problem(target(at).row()), fired);
  }

  private List<Answer> solveGuided(Progress progress) {
    Function<HeldOutTarget, Answer> solving = cases.solving(rules);
    return cases.targets().parallelStream()
        .map(
            target -> {
              progress.checkCancelled();
              return solving.apply(target);
            })
        .toList();
  }

  private double measureNoisiness() {
    Function<HeldOutTarget, AdaptedSources> unadapted = adapting(List.of());
    double near = 0;
    for (int at = 0; at < answers.length; at++) {
      near +=
          scoring.error(
              truth(at), rules.isEmpty() ? answers[at] : vote(at, unadapted.apply(target(at))));
    }
    near /= Math.max(1, answers.length);
    return near < blindError ? near / blindError : 1;
  }

  /** The targets stand in a random order, so each is answered by the few after it. */
  private double measureBlindError() {
    int count = answers.length;
    double sum = 0;
    for (int at = 0; at < count; at++) {
      for (int ahead = 1; ahead <= BLIND_ANSWERS; ahead++) {
        sum += scoring.error(truth(at), truth((at + ahead) % count)) / BLIND_ANSWERS;
      }
    }
    return sum / Math.max(1, count);
  }

  private HeldOutTarget target(int at) {
    return cases.targets().get(at);
  }

  private Description truth(int at) {
    return cases.solution(target(at).row());
  }
}
