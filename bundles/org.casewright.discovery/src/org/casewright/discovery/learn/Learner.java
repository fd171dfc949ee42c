package org.casewright.discovery.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.find.AttributeScreening;
import org.casewright.discovery.find.RuleFinders;
import org.casewright.discovery.find.numbers.NumberRuleFinder;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.discovery.find.symbols.Distillation;
import org.casewright.discovery.find.symbols.SymbolRuleFinder;
import org.casewright.discovery.learn.retrieval.Metric;
import org.casewright.discovery.learn.retrieval.Scores;
import org.casewright.discovery.learn.retrieval.Tuning;
import org.casewright.discovery.learn.words.TopicLearner;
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

  /** Fewer reserved cases can tell whether topics help, but not how many neighbours are best. */
  private static final int ENOUGH_RESERVED = 100;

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
  private final AttributeScreening screening;
  private final List<RuleFinder> finders;
  private final int[] targets;
  private final int[] scored;
  private final double[] scales;
  private final UnaryOperator<Attribute> topics;

  /** A similarity, and the retrieval that suits it. */
  private record TunedRetrieval(
      CaseBase cases, NearestSources scored, Scores.RetrievalChoice choice) {}

  private Learner(
      CaseBase cases, List<Rule> accepted, Optional<Retrieval> declared, Progress progress) {
    this.cases = cases;
    this.accepted = accepted;
    this.declared = declared;
    this.progress = progress;
    RuleFinders prepared = RuleFinders.of(cases, accepted, attribute -> true);
    screening = prepared.screening();
    finders = prepared.finders();
    targets = Sample.of(IntStream.range(0, cases.size()).toArray(), MOST_TARGETS);
    scored = Sample.of(targets, MOST_SCORED);
    scales = new double[finders.size()];
    topics = TopicLearner.learn(cases, progress);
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
    List<RuleModel> unlearned = finders.stream().map(RuleFinder::unlearned).toList();
    TunedRetrieval alone = tune(new Metric(cases, screening, true), unlearned);
    Learned retrieving =
        new Learned(alone.cases().vocabulary(), alone.choice().retrieval(), accepted);
    Learned adapting = mostRules == 0 ? retrieving : withRules(alone, mostRules).orElse(retrieving);
    return new LearningOutcome(
        adapting, retrieving, screening.passedOver().stream().map(Attribute::name).toList());
  }

  private Optional<Learned> withRules(TunedRetrieval alone, int mostRules) {
    TunedRetrieval setting =
        finders.stream().anyMatch(NumberRuleFinder.class::isInstance)
            ? retune(alone, mostRules)
            : alone;
    progress.begin("Cross-validating rules", 0);
    NearestSources all = all(setting);
    EvidenceThreshold validation =
        new EvidenceThreshold(
            finders,
            all,
            setting.scored(),
            widened(setting.choice().retrieval()),
            mostRules,
            progress);
    Scores.RetrievalChoice choice =
        choose(new Scores(setting.scored(), validation::unseenBy, scales));

    Optional<IntFunction<List<RuleModel>>> distilled =
        distil(setting, Math.min(choice.error(), alone.choice().error()), choice.retrieval());
    if (distilled.isEmpty() && choice.error() >= alone.choice().error() * TOLERANCE) {
      return Optional.empty();
    }
    progress.begin("Learning rules", 0);
    Pairing pairs = all.pairs(widened(choice.retrieval()));
    List<RuleModel> models = distilled.orElse(most -> validation.fit(pairs, most)).apply(mostRules);
    List<Rule> rules =
        RuleWriter.finish(
            models.stream().flatMap(model -> model.rules().stream()).toList(),
            accepted,
            setting.cases(),
            pairs);
    return rules.size() == accepted.size()
        ? Optional.empty()
        : Optional.of(new Learned(setting.cases().vocabulary(), choice.retrieval(), rules));
  }

  /**
   * Fits at most so many rules on imagined problems too, if the solution is one symbol and that
   * promises to pay.
   */
  private Optional<IntFunction<List<RuleModel>>> distil(
      TunedRetrieval setting, double rival, Retrieval retrieval) {
    Attribute solution = cases.vocabulary().attributes(Side.SOLUTION).get(0);
    if (finders.size() > 1
        || finders.get(0) instanceof NumberRuleFinder
        || solution.kind() == Kind.SET) {
      return Optional.empty();
    }
    return Distillation.of(
            cases, setting.scored(), screening::features, rival * scales[0], progress)
        .map(
            distillation -> {
              CaseBase all = distillation.cases();
              int[] rows =
                  IntStream.concat(Arrays.stream(targets), Arrays.stream(distillation.imagined()))
                      .toArray();
              Retrieval used = widened(retrieval);
              Pairing pairs =
                  NearestSources.find(setting.cases(), all, rows, used.neighbours(), progress)
                      .pairs(used);
              RuleFinder finder =
                  new SymbolRuleFinder(
                      all, solution, screening.features(all), new GivenRules(all, accepted));
              return most ->
                  List.of(
                      finder
                          .fit(pairs, RuleFinder.LEVELS, most, progress)
                          .get(RuleFinder.LEVELS - 1));
            });
  }

  /** Once rules bridge a difference, sources need no longer be alike in it. */
  private TunedRetrieval retune(TunedRetrieval alone, int mostRules) {
    progress.begin("Fitting similarities to the rules", 0);
    Pairing pairs = alone.scored().pairs(BROAD);
    List<RuleModel> first =
        finders.stream()
            .map(
                finder ->
                    finder instanceof NumberRuleFinder number
                        ? number.chooseScale(
                            pairs, Math.max(1, mostRules / finders.size()), progress)
                        : finder.unlearned())
            .toList();
    return tune(new Metric(cases, screening, false), first);
  }

  private TunedRetrieval tune(Metric metric, List<RuleModel> models) {
    Tuning.tune(metric, cases, targets, models, progress);
    CaseBase weighted = cases.withVocabulary(metric.vocabulary());
    NearestSources candidates = NearestSources.find(weighted, scored, candidates(), progress);
    Scores scores = new Scores(candidates, target -> models, scales);
    if (scales[0] == 0) {
      double[] errors = scores.errors(BROAD);
      Arrays.setAll(scales, finder -> errors[finder] > 0 ? errors[finder] : 1);
    }
    return withTopics(new TunedRetrieval(weighted, candidates, choose(scores)), models);
  }

  /** Adds the topics, unless the cases that they have not seen are answered worse with them. */
  private TunedRetrieval withTopics(TunedRetrieval plain, List<RuleModel> models) {
    CaseBase topical = cases.withVocabulary(plain.cases().vocabulary().map(topics));
    if (topical.vocabulary().attributes().stream().noneMatch(ReservedCases::hasLearnedTopics)) {
      return plain;
    }
    int[] reserved =
        Arrays.stream(targets).filter(ReservedCases.of(cases)).limit(MOST_SCORED).toArray();
    NearestSources with = NearestSources.find(topical, reserved, candidates(), progress);
    NearestSources without = NearestSources.find(plain.cases(), reserved, candidates(), progress);
    Scores scores = new Scores(with, target -> models, scales);
    Retrieval usual = plain.choice().retrieval();
    if (reserved.length == 0
        || scores.of(usual).error()
            > new Scores(without, target -> models, scales).of(usual).error()) {
      return plain;
    }
    return reserved.length >= ENOUGH_RESERVED
        ? new TunedRetrieval(topical, with, choose(scores))
        : new TunedRetrieval(
            topical, NearestSources.find(topical, scored, candidates(), progress), plain.choice());
  }

  private NearestSources all(TunedRetrieval setting) {
    return targets.length == setting.scored().size()
        ? setting.scored()
        : NearestSources.find(setting.cases(), targets, candidates(), progress);
  }

  private int candidates() {
    return Math.max(
        Tuning.CANDIDATES, Math.min(cases.size(), declared.map(Retrieval::neighbours).orElse(0)));
  }

  private Scores.RetrievalChoice choose(Scores scores) {
    boolean hasNumbers = finders.stream().anyMatch(NumberRuleFinder.class::isInstance);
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
}
