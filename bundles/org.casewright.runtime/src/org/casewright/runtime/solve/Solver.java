package org.casewright.runtime.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.AdmittedCases;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.eclipse.jdt.annotation.Nullable;

/** Answers queries from a case base and its rules. Learns nothing. Safe for any thread. */
public final class Solver {
  /** Guided retrieval looks for adaptable sources among so many of the most similar, at least. */
  public static final int CANDIDATES = 50;

  private static final long MOST_CHAINING = 5_000_000;

  private final CaseBase cases;
  private final Retrieval retrieval;
  private final RuleSet rules;
  private final Neighbours neighbours;
  private final AnswerBounds bounds;
  private final SourceVote vote;
  private final Optional<GuidedRetrieval> guide;
  private final int[] generalRows;

  /** Present if some rule reads gaps: the queries that it does not apply to, and their solver. */
  private final Optional<Map.Entry<PartialQueries, Solver>> partial;

  private final AtomicReferenceArray<RuleSet.@Nullable MatchedSource> matched;

  /** Cases without any solution are never retrieved. Without rules, it only retrieves. */
  public Solver(CaseBase all, List<Rule> rules, Retrieval retrieval) {
    this(all, new RuleSet(all.vocabulary(), rules), retrieval);
  }

  public Solver(CaseBase all, RuleSet rules, Retrieval retrieval) {
    this(all, rules, retrieval, new AnswerBounds(all.solved()));
  }

  public Solver(CaseBase all, RuleSet rules, Retrieval retrieval, AnswerBounds bounds) {
    this(new Neighbours(all.solved()), rules, retrieval, bounds);
  }

  private Solver(Neighbours neighbours, RuleSet rules, Retrieval retrieval, AnswerBounds bounds) {
    this(neighbours, rules, PartialQueries.rulesFor(rules), retrieval, bounds);
  }

  private Solver(
      Neighbours neighbours,
      RuleSet rules,
      Optional<RuleSet> ifPartial,
      Retrieval retrieval,
      AnswerBounds bounds) {
    this.bounds = bounds;
    this.cases = neighbours.similarity().cases();
    this.retrieval = retrieval;
    this.rules = rules;
    this.neighbours = neighbours;
    this.vote = new SourceVote(cases, retrieval, bounds);
    this.guide =
        retrieval.guided() && !rules.rules().isEmpty()
            ? Optional.of(new GuidedRetrieval(this.rules, neighbours.similarity()))
            : Optional.empty();
    this.generalRows = IntStream.range(0, cases.size()).filter(cases::isGeneral).toArray();
    this.matched = new AtomicReferenceArray<>(cases.size());
    this.partial =
        ifPartial.map(
            others ->
                Map.entry(
                    new PartialQueries(cases),
                    new Solver(neighbours, others, Optional.empty(), retrieval, bounds)));
  }

  /** The same cases and retrieval under other rules, which is far quicker than a new solver. */
  public Solver withRules(List<Rule> others) {
    return new Solver(neighbours, new RuleSet(cases.vocabulary(), others), retrieval, bounds);
  }

  /** Whether the rules have a part in choosing the sources, and are chained. */
  public boolean isGuided() {
    return guide.isPresent();
  }

  /** Whether it is too costly to try chains from every case for one that meets a demand. */
  public boolean limitsChains() {
    long count = rules().rules().size();
    return isGuided() && cases().size() * count * count > MOST_CHAINING;
  }

  /** The cases that can be retrieved. */
  public CaseBase cases() {
    return cases;
  }

  public RuleSet rules() {
    return rules;
  }

  /** The rules that may fire for this query. */
  public RuleSet rulesFor(Description query) {
    return solverOf(query).rules;
  }

  public Retrieval retrieval() {
    return retrieval;
  }

  public Neighbours neighbours() {
    return neighbours;
  }

  public AnswerBounds bounds() {
    return bounds;
  }

  public Similarity similarity() {
    return neighbours.similarity();
  }

  /** The query must be completed by the domain's entailment. */
  public Answer solve(Description query) {
    return solve(query, row -> true, count -> neighbours.nearest(query, count));
  }

  /** As {@link #solve(Description)}, such that no source and no solution breaks a demand. */
  public Answer solveUnder(Description query, List<Demand> demands) {
    return demands.isEmpty()
        ? solve(query)
        : new DemandSearch(solverOf(query), query, demands).answer();
  }

  /** The k most similar cases whose stored values meet the demands. Ties go by the rows' order. */
  public List<RankedCase> ranked(Description query, List<Demand> demands, int k) {
    if (k == 0) {
      return List.of();
    }
    return new AdmittedCases(neighbours, demands)
        .nearest(query, k, row -> true).stream()
            .limit(k)
            .map(
                near ->
                    new RankedCase(
                        cases.id(near.row()),
                        near.similarity(),
                        cases.solution(near.row()),
                        similarity().scores(near.row(), query)))
            .toList();
  }

  /**
   * Solves from some of the cases only, as when one of them is held out.
   *
   * @param nearest gives so many of the usable cases nearest to the query, and all that tie
   */
  public Answer solve(
      Description query, IntPredicate isUsable, IntFunction<List<Neighbour>> nearest) {
    Solver solver = solverOf(query);
    return solver.solve(query, solver.rules.target(query), isUsable, nearest, source -> true);
  }

  /**
   * @param target what the rules adapt to
   * @param isAllowed whether a general case, a single firing or a chain may answer
   */
  Answer solve(
      Description query,
      RuleSet.MatchedTarget target,
      IntPredicate isUsable,
      IntFunction<List<Neighbour>> nearest,
      Predicate<Source> isAllowed) {
    List<Source> covering =
        Arrays.stream(generalRows)
            .filter(row -> isUsable.test(row) && covers(matched(row).problem(), query))
            .mapToObj(row -> source(row, 1))
            .filter(isAllowed)
            .toList();
    if (!covering.isEmpty()) {
      return vote.combine(query, true, covering);
    }
    if (guide.isPresent()) {
      List<Source> near =
          nearest.apply(candidates()).stream()
              .map(neighbour -> source(neighbour.row(), neighbour.similarity()))
              .toList();
      return vote.combine(query, false, adaptable(guide.get(), near, target, isAllowed));
    }
    List<Neighbour> near = nearest.apply(retrieval.neighbours());
    List<Source> sources =
        near.stream().map(one -> firedOnce(one.row(), one.similarity(), target)).toList();
    return rules.isIdle()
        ? vote.ofStored(query, sources, near)
        : vote.combine(query, false, sources);
  }

  /** As {@link #solve(Description)}, from the cases that another retrieval has scored. */
  public Answer solve(Description query, List<Match> scored) {
    return solverOf(query).solveFrom(query, scored);
  }

  private Solver solverOf(Description query) {
    return partial
        .filter(one -> one.getKey().contains(query))
        .map(Map.Entry::getValue)
        .orElse(this);
  }

  private Answer solveFrom(Description query, List<Match> scored) {
    List<Source> covering =
        scored.stream()
            .filter(Match::general)
            .flatMap(match -> match.solved(1, cases.vocabulary()).stream())
            .filter(source -> covers(source.problem(), query))
            .toList();
    if (!covering.isEmpty()) {
      return vote.combine(query, true, covering);
    }
    RuleSet.MatchedTarget target = rules.target(query);
    List<Source> nearest = Match.best(scored, candidates(), cases.vocabulary());
    return vote.combine(
        query,
        false,
        guide.isPresent()
            ? adaptable(guide.get(), nearest, target, source -> true)
            : nearest.stream()
                .map(one -> firedOnce(one, rules.source(one.problem(), one.stored()), target))
                .toList());
  }

  /** Adapts one given case, which need not be in the base, chaining as {@link #solve} would. */
  public Answer adapt(
      String id, boolean general, Description problem, Description solution, Description query) {
    Source source =
        new Source(
            id,
            general,
            problem,
            solution,
            similarity().between(problem, general, query, Map.of()),
            List.of());
    RuleSet.MatchedTarget target = rules.target(query);
    return vote.combine(
        query,
        false,
        List.of(
            guide.isPresent()
                ? guide.get().route(source, target).source()
                : firedOnce(source, rules.source(problem, solution), target)));
  }

  private boolean covers(Description general, Description query) {
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    return general.values().entrySet().stream()
        .allMatch(
            stated ->
                query
                    .get(stated.getKey())
                    .filter(value -> taxonomy.entails(value, stated.getValue()))
                    .isPresent());
  }

  Source firedOnce(int row, double similarity, RuleSet.MatchedTarget target) {
    return firedOnce(source(row, similarity), matched(row), target);
  }

  /** The case after its best chain, if retrieval is guided and one firing handles less. */
  Optional<Source> chained(int row, RuleSet.MatchedTarget target) {
    return guide
        .filter(by -> by.canLeave(matched(row), target.problem()))
        .map(by -> by.route(source(row, 0), target).source())
        .filter(source -> source.hops().size() > 1);
  }

  private Source firedOnce(
      Source source, RuleSet.MatchedSource match, RuleSet.MatchedTarget target) {
    return rules.isIdle()
        ? source
        : source.through(
            List.of(new ChainStep(source.problem(), target.problem(), rules.adapt(match, target))));
  }

  /** How many of the most similar cases are looked at. */
  private int candidates() {
    return Math.max(guide.isPresent() ? CANDIDATES : 1, retrieval.neighbours());
  }

  private List<Source> adaptable(
      GuidedRetrieval by,
      List<Source> nearest,
      RuleSet.MatchedTarget target,
      Predicate<Source> isAllowed) {
    int wanted = retrieval.neighbours();
    return new AdaptableSources(
            by, nearest, target, Math.max(wanted, chainedSources(rules.rules().size())), isAllowed)
        .best(wanted);
  }

  /** From how many sources chains are tried. Their number grows with the square of the rules. */
  public static int chainedSources(int rules) {
    return Math.max(3, Math.min(CANDIDATES, 10 * CANDIDATES / Math.max(1, rules)));
  }

  SourceVote vote() {
    return vote;
  }

  private Source source(int row, double similarity) {
    RuleSet.MatchedSource match = matched(row);
    return new Source(
        cases.id(row),
        cases.isGeneral(row),
        match.problem(),
        match.solution(),
        similarity,
        List.of());
  }

  private RuleSet.MatchedSource matched(int row) {
    RuleSet.MatchedSource match = matched.get(row);
    if (match == null) {
      match = rules.source(cases.problem(row), cases.solution(row));
      matched.set(row, match);
    }
    return match;
  }
}
