package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.casewright.discovery.learn.numbers.NumberGoal;
import org.casewright.discovery.learn.pairs.Accepted;
import org.casewright.discovery.learn.pairs.Feature;
import org.casewright.discovery.learn.pairs.Goal;
import org.casewright.discovery.learn.pairs.NearestSources;
import org.casewright.discovery.learn.pairs.Pairing;
import org.casewright.discovery.learn.pairs.RuleModel;
import org.casewright.discovery.learn.retrieval.AttributeScreening;
import org.casewright.discovery.learn.retrieval.Metric;
import org.casewright.discovery.learn.retrieval.Scores;
import org.casewright.discovery.learn.retrieval.Tuning;
import org.casewright.discovery.learn.symbols.Rehearsal;
import org.casewright.discovery.learn.symbols.SymbolGoal;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/**
 * Learns in three stages: the best retrieval without rules; for numbers, retrieval again, for what
 * first rules leave unexplained; and the rules, with as much evidence as cross-validation asks for.
 */
public final class Learner {
  private static final int MOST_TARGETS = 20_000;
  private static final int MOST_SCORED = 5000;
  private static final int LEAST_NEIGHBOURS = 8;
  private static final double MOST_SHARPNESS = 3;

  /**
   * Rules may seem this much worse than retrieval alone: they are scored on cases that they have
   * not seen, and its weights on those that they were tuned on.
   */
  private static final double TOLERANCE = 1.3;

  /** Wide enough for every attribute to differ between a target and its sources. */
  private static final Retrieval BROAD = new Retrieval(20, 0, Retrieval.Average.MEAN, true);

  private final CaseBase cases;
  private final List<Rule> accepted;
  private final Optional<Retrieval> declared;
  private final Progress progress;
  private final AttributeScreening survey;
  private final List<Goal> goals = new ArrayList<>();
  private final int[] targets;
  private final int[] scored;
  private final double[] scales;
  private boolean shortened;

  /** A similarity, and the retrieval that suits it. */
  private record Setting(CaseBase cases, NearestSources scored, Scores.Choice choice) {}

  private Learner(
      CaseBase cases, List<Rule> accepted, Optional<Retrieval> declared, Progress progress) {
    this.cases = cases;
    this.accepted = accepted;
    this.declared = declared;
    this.progress = progress;
    Accepted firing = new Accepted(cases, accepted);
    List<Attribute> solution = cases.vocabulary().attributes(Side.SOLUTION);
    survey =
        new AttributeScreening(
            cases, solution.stream().map(attribute -> goal(attribute, List.of(), firing)).toList());
    List<Feature> features = survey.features();
    solution.forEach(attribute -> goals.add(goal(attribute, features, firing)));
    Random random = new Random(1);
    targets = Tuning.sample(IntStream.range(0, cases.size()).toArray(), MOST_TARGETS, random);
    scored = Tuning.sample(targets, MOST_SCORED, random);
    scales = new double[goals.size()];
  }

  /**
   * Whatever is marked as learned is forgotten first; the rest is kept and learned around.
   *
   * @param cases at least two, each with a solution
   * @param declared the retrieval, if the analyst has chosen it
   * @param mostRules how many rules may be added to the accepted ones
   */
  public static LearningOutcome learn(
      CaseBase cases,
      List<Rule> rules,
      Optional<Retrieval> declared,
      int mostRules,
      Progress progress) {
    progress.begin("Surveying the cases", 0);
    CaseBase fresh = cases.withVocabulary(cases.vocabulary().map(Attribute::unlearned));
    return new Learner(
            fresh, rules.stream().filter(rule -> !rule.learned()).toList(), declared, progress)
        .learn(mostRules);
  }

  private LearningOutcome learn(int mostRules) {
    progress.begin("Learning similarities", 0);
    List<RuleModel> unlearned = goals.stream().map(Goal::unlearned).toList();
    Setting alone = tune(new Metric(cases, survey, true), unlearned);
    Learned retrieving =
        new Learned(alone.cases().vocabulary(), alone.choice().retrieval(), accepted);
    Learned adapting = mostRules == 0 ? retrieving : withRules(alone, mostRules).orElse(retrieving);
    return new LearningOutcome(
        adapting,
        retrieving,
        survey.passedOver().stream().map(Attribute::name).toList(),
        shortened);
  }

  private Optional<Learned> withRules(Setting alone, int mostRules) {
    Setting setting =
        goals.stream().anyMatch(NumberGoal.class::isInstance) ? retune(alone, mostRules) : alone;
    progress.begin("Cross-validating rules", 0);
    NearestSources all = all(setting);
    EvidenceThreshold validation =
        new EvidenceThreshold(
            goals,
            all,
            setting.scored(),
            widened(setting.choice().retrieval()),
            mostRules,
            progress);
    Scores.Choice choice = choose(new Scores(setting.scored(), validation::unseenBy, scales));

    Optional<IntFunction<List<RuleModel>>> rehearsed =
        rehearse(setting, Math.min(choice.error(), alone.choice().error()), choice.retrieval());
    if (rehearsed.isEmpty() && choice.error() >= alone.choice().error() * TOLERANCE) {
      return Optional.empty();
    }
    progress.begin("Learning rules", 0);
    Pairing pairs = all.pairs(widened(choice.retrieval()));
    List<Rule> rules =
        write(
            rehearsed.orElse(most -> validation.fit(pairs, most)),
            setting.cases(),
            pairs,
            mostRules);
    return rules.size() == accepted.size()
        ? Optional.empty()
        : Optional.of(new Learned(setting.cases().vocabulary(), choice.retrieval(), rules));
  }

  /** Rules lean on each other, so where they are too long to review, fewer are fitted anew. */
  private List<Rule> write(
      IntFunction<List<RuleModel>> fitting, CaseBase weighted, Pairing pairs, int mostRules) {
    int most = mostRules;
    while (true) {
      List<Rule> fitted =
          fitting.apply(most).stream().flatMap(model -> model.rules().stream()).toList();
      List<Rule> rules = RuleWriter.finish(fitted, accepted, weighted, pairs);
      List<Rule> learned = rules.subList(accepted.size(), rules.size());
      most = Room.forRules(learned, weighted.vocabulary(), mostRules);
      if (most == learned.size()) {
        return rules;
      }
      shortened = true;
    }
  }

  /**
   * Fits at most so many rules on imagined problems too, if the solution is one symbol and that
   * promises to pay.
   */
  private Optional<IntFunction<List<RuleModel>>> rehearse(
      Setting setting, double rival, Retrieval retrieval) {
    Attribute solution = cases.vocabulary().attributes(Side.SOLUTION).get(0);
    if (goals.size() > 1 || goals.get(0) instanceof NumberGoal || solution.kind() == Kind.SET) {
      return Optional.empty();
    }
    return Rehearsal.of(cases, setting.scored(), survey::features, rival * scales[0], progress)
        .map(
            rehearsal -> {
              CaseBase all = rehearsal.cases();
              int[] rows =
                  IntStream.concat(Arrays.stream(targets), Arrays.stream(rehearsal.imagined()))
                      .toArray();
              Retrieval used = widened(retrieval);
              Pairing pairs =
                  NearestSources.find(setting.cases(), all, rows, used.neighbours(), progress)
                      .pairs(used);
              Goal goal =
                  new SymbolGoal(all, solution, survey.features(all), new Accepted(all, accepted));
              return most ->
                  List.of(goal.fit(pairs, Goal.LEVELS, most, progress).get(Goal.LEVELS - 1));
            });
  }

  /** Once rules bridge a difference, sources need no longer be alike in it. */
  private Setting retune(Setting alone, int mostRules) {
    progress.begin("Fitting similarities to the rules", 0);
    Pairing pairs = alone.scored().pairs(BROAD);
    List<RuleModel> first =
        goals.stream()
            .map(
                goal ->
                    goal instanceof NumberGoal number
                        ? number.chooseScale(pairs, Math.max(1, mostRules / goals.size()), progress)
                        : goal.unlearned())
            .toList();
    return tune(new Metric(cases, survey, false), first);
  }

  private Setting tune(Metric metric, List<RuleModel> models) {
    Tuning.tune(metric, cases, targets, models, progress);
    CaseBase weighted = cases.withVocabulary(metric.vocabulary());
    NearestSources candidates = NearestSources.find(weighted, scored, candidates(), progress);
    Scores scores = new Scores(candidates, target -> models, scales);
    if (scales[0] == 0) {
      double[] errors = scores.errors(BROAD);
      Arrays.setAll(scales, goal -> errors[goal] > 0 ? errors[goal] : 1);
    }
    return new Setting(weighted, candidates, choose(scores));
  }

  private NearestSources all(Setting setting) {
    return targets.length == scored.length
        ? setting.scored()
        : NearestSources.find(setting.cases(), targets, candidates(), progress);
  }

  private int candidates() {
    return Math.max(
        Tuning.CANDIDATES, Math.min(cases.size(), declared.map(Retrieval::neighbours).orElse(0)));
  }

  private Scores.Choice choose(Scores scores) {
    boolean hasNumbers = goals.stream().anyMatch(NumberGoal.class::isInstance);
    return declared
        .map(scores::of)
        .orElseGet(
            () ->
                scores.best(
                    hasNumbers
                        ? List.of(Retrieval.Average.values())
                        : List.of(Retrieval.Average.MEAN)));
  }

  /** Rules are fitted on a few more pairs than retrieval may use, which steadies them. */
  private static Retrieval widened(Retrieval retrieval) {
    return new Retrieval(
        Math.max(LEAST_NEIGHBOURS, retrieval.neighbours()),
        Math.min(MOST_SHARPNESS, retrieval.sharpness()),
        retrieval.average(),
        true);
  }

  private Goal goal(Attribute attribute, List<Feature> features, Accepted firing) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE
        ? new NumberGoal(cases, attribute, features, firing)
        : new SymbolGoal(cases, attribute, features, firing);
  }
}
