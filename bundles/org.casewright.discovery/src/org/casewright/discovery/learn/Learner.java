package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.discovery.find.AttributeScreening;
import org.casewright.discovery.find.RuleFinders;
import org.casewright.discovery.find.numbers.NumberRuleFinder;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.discovery.learn.retrieval.Metric;
import org.casewright.discovery.learn.retrieval.Scores;
import org.casewright.discovery.learn.retrieval.Tuning;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * Learns in three stages: the best retrieval without rules; for numbers, rules and the retrieval
 * that suits them; and the rules that gain, as a review would accept them.
 */
public final class Learner {
  private static final int MOST_TARGETS = 20_000;
  private static final int MOST_SCORED = 5000;
  private static final int LEAST_NEIGHBOURS = 8;

  /** Fewer reserved cases can tell whether topics help, but not how many neighbours are best. */
  private static final int ENOUGH_RESERVED = 100;

  private static final double MOST_SHARPNESS = 3;

  /** Each fitted number flatters the error by about one case's share of it, and a rule has some. */
  private static final double NUMBERS_A_RULE = 3;

  /** Wide enough for every attribute to differ between a target and its sources. */
  private static final Retrieval BROAD = new Retrieval(20, 0, Retrieval.Average.MEAN, true);

  private final CaseBase cases;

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
      CaseBase cases,
      List<Rule> accepted,
      List<Rule> disabled,
      Optional<Retrieval> declared,
      Progress progress) {
    this.cases = cases;

    this.declared = declared;
    this.progress = progress;
    RuleFinders prepared = RuleFinders.of(cases, accepted, disabled, attribute -> true);
    screening = prepared.screening();
    finders = prepared.finders();
    // The cases stand in a random order.
    targets = IntStream.range(0, Math.min(cases.size(), MOST_TARGETS)).toArray();
    scored = IntStream.range(0, Math.min(cases.size(), MOST_SCORED)).toArray();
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
    return learn(cases, Set.of(), rules, List.of(), declared, mostRules, progress);
  }

  /**
   * @param confirmed the names of cases that count even if a value of theirs strays
   * @param disabled the rules that are not to come back
   */
  public static LearningOutcome learn(
      CaseBase cases,
      Set<String> confirmed,
      List<Rule> rules,
      List<Rule> disabled,
      Optional<Retrieval> declared,
      int mostRules,
      Progress progress) {
    progress.begin("Surveying the cases", 0);
    CaseBase all = cases.withVocabulary(cases.vocabulary().map(Attribute::unlearned));
    List<Rule> accepted = rules.stream().filter(rule -> !rule.learned()).toList();
    TrainingCases training = TrainingCases.of(all, confirmed);
    Learner learner = new Learner(training.cases(), accepted, disabled, declared, progress);
    progress.begin("Learning similarities", 0);
    TunedRetrieval alone =
        learner.tune(
            new Metric(learner.cases, learner.screening, true),
            learner.finders.stream().map(RuleFinder::unlearned).toList());
    Adoption adoption = new Adoption(all, training, accepted, declared.isPresent(), progress);
    Learned retrieving =
        adoption.forAllCases(
            new Learned(alone.cases().vocabulary(), alone.choice().retrieval(), accepted));
    Optional<Adoption.Adopted> adapting =
        mostRules == 0
            ? Optional.empty()
            : adoption.withRules(learner.fitNumbers(alone, mostRules), mostRules);
    return new LearningOutcome(
            adapting.map(Adoption.Adopted::learned).orElse(retrieving),
            retrieving,
            adapting.map(Adoption.Adopted::gains).orElse(Map.of()),
            learner.screening.passedOver().stream().map(Attribute::name).toList(),
            training.strays())
        .without(disabled);
  }

  /**
   * With the retrieval that suits them, the rules for numbers, still unfinished; none if they do
   * not pay.
   */
  private Learned fitNumbers(TunedRetrieval alone, int mostRules) {
    Learned plain = new Learned(alone.cases().vocabulary(), alone.choice().retrieval(), List.of());
    if (finders.stream().noneMatch(NumberRuleFinder.class::isInstance)) {
      return plain;
    }
    progress.begin("Fitting similarities to the rules", 0);
    // Once rules bridge a difference, sources need no longer be alike in it.
    TunedRetrieval setting =
        tune(new Metric(cases, screening, false), fit(alone.scored().pairs(BROAD), mostRules));
    progress.begin("Fitting rules", 0);
    List<RuleModel> models =
        fit(all(setting).pairs(widened(setting.choice().retrieval())), mostRules);
    Scores.RetrievalChoice choice = choose(new Scores(setting.scored(), target -> models, scales));
    List<Rule> rules = models.stream().flatMap(model -> model.rules().stream()).toList();
    double flattery = 1 + NUMBERS_A_RULE * rules.size() / cases.size();
    return choice.error() * flattery < alone.choice().error()
        ? new Learned(setting.cases().vocabulary(), choice.retrieval(), rules)
        : plain;
  }

  /** Each attribute of the solution has its share of the rules, and the next get what it leaves. */
  private List<RuleModel> fit(Pairing pairs, int mostRules) {
    List<RuleModel> models = new ArrayList<>();
    int left = mostRules;
    int waiting = finders.size();
    for (RuleFinder finder : finders) {
      RuleModel model =
          finder instanceof NumberRuleFinder number
              ? number.fit(pairs, -Math.floorDiv(-left, waiting--), progress)
              : finder.unlearned();
      left -= model.rules().size();
      models.add(model);
    }
    return models;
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
