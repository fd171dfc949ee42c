package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.core.sampling.Sample;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * The solved cases that are answered from the others, each with its nearest sources. Cases with the
 * same problem are left out together. Equal cases are kept once, with their number. It holds for
 * any rules. Safe for any thread.
 */
final class HeldOutCases {
  private static final int MOST_TARGETS = 4000;

  /** Guided retrieval weighs fifty sources and their chains for each target. */
  private static final int MOST_GUIDED_TARGETS = 300;

  private static final int MOST_PAIRS = 60_000;
  private static final int MOST_TIED = 100;
  private static final int TARGETS_A_BATCH = 250;

  /**
   * A case to be answered.
   *
   * @param row among the {@link #cases}, as are its sources
   * @param copies how many equal cases it stands for
   * @param weights each source's say, with that of its copies
   * @param covered its answer, if general cases give one that needs no rule
   */
  record HeldOutTarget(
      int row, int copies, int[] sources, double[] weights, Optional<Description> covered) {}

  private final CaseBase given;
  private final Retrieval retrieval;
  private final AnswerBounds bounds;
  private final CaseBase distinct;
  private final int[] firstRows;
  private final int[] distinctRows;
  private final int[] copies;
  private final OtherProblems search;
  private final Optional<Solver> solver;
  private final List<HeldOutTarget> targets = new ArrayList<>();

  /** The rows of the distinct cases that are a target or a source, and each one's place there. */
  private final List<Integer> involved = new ArrayList<>();

  private final Map<Integer, Integer> places = new HashMap<>();
  private final Map<List<Integer>, List<Neighbour>> nearest = new ConcurrentHashMap<>();
  private final Map<List<Integer>, BitSet> byFold = new ConcurrentHashMap<>();
  private final CaseMatcher matcher;
  private final List<Description> problems;
  private final List<Description> solutions;
  private final boolean sampled;

  HeldOutCases(Domain domain, Progress progress) {
    this(
        domain.cases(),
        domain.knowledge().retrieval(),
        Solving.boundsOf(domain),
        Optional.empty(),
        MOST_TARGETS,
        progress);
  }

  /** For {@link #solveAmongAll} with this solver, whose index spares building another. */
  HeldOutCases(Solver solver, int mostTargets, Progress progress) {
    this(
        solver.cases(),
        solver.retrieval(),
        solver.bounds(),
        Optional.of(solver),
        mostTargets,
        progress);
  }

  private HeldOutCases(
      CaseBase all,
      Retrieval retrieval,
      AnswerBounds bounds,
      Optional<Solver> ofAll,
      int mostTargets,
      Progress progress) {
    this.bounds = bounds;
    this.given = all;
    this.retrieval = retrieval;
    CaseBase solved = all.solved();
    EqualCases equal = EqualCases.throughout(solved);
    firstRows = equal.representatives();
    distinct = equal.size() == solved.size() ? solved : solved.select(firstRows);
    distinctRows = equal.groupOf();
    copies = Arrays.stream(equal.rowsOf()).mapToInt(rows -> rows.length).toArray();
    search = new OtherProblems(distinct, equal, ofAll.map(Solver::neighbours));
    solver =
        ofAll.isEmpty() && (retrieval.guided() || distinct.hasGeneralCases())
            ? Optional.of(
                new Solver(distinct, new RuleSet(all.vocabulary(), List.of()), retrieval, bounds))
            : Optional.empty();
    boolean isGuided = ofAll.map(Solver::isGuided).orElse(retrieval.guided());
    findSources(isGuided ? Math.min(mostTargets, MOST_GUIDED_TARGETS) : mostTargets, progress);
    sampled = targets.size() < distinct.size();
    CaseBase cases = distinct.select(involved.stream().mapToInt(Integer::intValue).toArray());
    matcher = new CaseMatcher(cases);
    problems = IntStream.range(0, cases.size()).mapToObj(cases::problem).toList();
    solutions = IntStream.range(0, cases.size()).mapToObj(cases::solution).toList();
  }

  /** Whether these cases would give the same targets and sources. Cut points play no part. */
  boolean serves(CaseBase other, Retrieval otherRetrieval) {
    return retrieval.equals(otherRetrieval) && (other == given || haveSameContent(given, other));
  }

  Retrieval retrieval() {
    return retrieval;
  }

  AnswerBounds bounds() {
    return bounds;
  }

  List<HeldOutTarget> targets() {
    return targets;
  }

  boolean isSampled() {
    return sampled;
  }

  boolean avoidsNearPairs() {
    return distinct.size() >= targets.size() + NearPairs.MOST_TARGETS;
  }

  /** The positions of the targets in one of so many {@link ProblemFolds}. Not to be changed. */
  BitSet inFold(int fold, int folds) {
    return byFold.computeIfAbsent(
        List.of(fold, folds),
        key ->
            BitSets.where(
                targets.size(),
                at -> ProblemFolds.of(problem(targets.get(at).row()), folds) == fold));
  }

  /** Only those that are a target or a source. */
  CaseBase cases() {
    return matcher.cases();
  }

  CaseMatcher matcher() {
    return matcher;
  }

  Description problem(int row) {
    return problems.get(row);
  }

  Description solution(int row) {
    return solutions.get(row);
  }

  /** The positions of the targets for which the rule fires on some nearest source. */
  BitSet reachedBy(Rule rule) {
    return reachedBy(rule, BitSets.all(targets.size()));
  }

  BitSet reachedBy(Rule rule, BitSet among) {
    BitSet sources = matcher.sources(rule);
    BitSet met = matcher.targets(rule);
    BitSet reached = new BitSet();
    for (int at = among.nextSetBit(0); at >= 0; at = among.nextSetBit(at + 1)) {
      HeldOutTarget target = targets.get(at);
      if (met.get(target.row())) {
        for (int source : target.sources()) {
          if (sources.get(source)) {
            reached.set(at);
            break;
          }
        }
      }
    }
    return reached;
  }

  /** Answers the targets by the solver itself, as guided retrieval needs. */
  Function<HeldOutTarget, Answer> solving(List<Rule> rules) {
    Solver ruled = solver.orElseThrow().withRules(rules);
    return target -> solve(ruled, involved.get(target.row()), target.covered().isPresent());
  }

  /** Answers a target by a solver that has all the given cases, copies included. */
  Answer solveAmongAll(Solver by, HeldOutTarget target) {
    int row = involved.get(target.row());
    return by.solve(
        distinct.problem(row),
        other -> !search.isSameProblem(row, distinctRows[other]),
        count ->
            thinned(withCopies(row, count), Math.max(count, MOST_TIED)).stream()
                .map(source -> new Neighbour(firstRows[source.row()], source.similarity()))
                .toList());
  }

  /** An even sample of many tied sources gives nearly their answer. */
  static List<Neighbour> thinned(List<Neighbour> sources, int least) {
    int step = Math.max(1, sources.size() / least);
    return IntStream.iterate(0, at -> at < sources.size(), at -> at + step)
        .mapToObj(sources::get)
        .toList();
  }

  private Answer solve(Solver by, int row, boolean mayBeCovered) {
    return by.solve(
        distinct.problem(row),
        other -> mayBeCovered && !search.isSameProblem(row, other),
        count -> withCopies(row, count));
  }

  private List<Neighbour> withCopies(int row, int count) {
    return nearest.computeIfAbsent(List.of(row, count), key -> nearestTo(row, count)).stream()
        .flatMap(source -> Collections.nCopies(copies[source.row()], source).stream())
        .toList();
  }

  /** So many cases, copies counted, and all that tie with the last. */
  private List<Neighbour> nearestTo(int row, int count) {
    List<Neighbour> found = search.nearestTo(row, count);
    int kept = 0;
    for (long cases = 0;
        kept < found.size()
            && (cases < count || found.get(kept).similarity() == found.get(kept - 1).similarity());
        kept++) {
      cases += copies[found.get(kept).row()];
    }
    return found.subList(0, kept);
  }

  private void findSources(int mostTargets, Progress progress) {
    // Near pairs take their targets from the front, and rules are found on those.
    int[] drawn = Sample.permutation(distinct.size());
    int[] order =
        IntStream.range(0, drawn.length)
            .map(at -> drawn[drawn.length - 1 - at])
            .filter(ReservedCases.unfitted(distinct))
            .toArray();
    int most = Math.min(order.length, mostTargets);
    progress.begin("Holding out cases", most);
    long pairs = 0;
    while (targets.size() < most && pairs < MOST_PAIRS) {
      progress.checkCancelled();
      int[] batch =
          Arrays.copyOfRange(
              order, targets.size(), Math.min(most, targets.size() + TARGETS_A_BATCH));
      List<List<Neighbour>> found =
          Arrays.stream(batch)
              .parallel()
              .mapToObj(row -> nearestTo(row, retrieval.neighbours()))
              .toList();
      for (int at = 0; at < batch.length; at++) {
        targets.add(target(batch[at], found.get(at)));
        nearest.put(List.of(batch[at], retrieval.neighbours()), found.get(at));
        pairs += found.get(at).size();
      }
      progress.advance(batch.length);
    }
  }

  private HeldOutTarget target(int row, List<Neighbour> found) {
    Optional<Description> covered =
        solver
            .filter(plain -> distinct.hasGeneralCases())
            .map(plain -> solve(plain, row, true))
            .filter(Answer::covered)
            .map(Answer::solution);
    List<Neighbour> sources = covered.isPresent() ? List.of() : found;
    return new HeldOutTarget(
        place(row),
        copies[row],
        sources.stream().mapToInt(source -> place(source.row())).toArray(),
        sources.stream()
            .mapToDouble(
                source ->
                    copies[source.row()]
                        * retrieval.weight(source.similarity(), found.get(0).similarity()))
            .toArray(),
        covered);
  }

  private int place(int row) {
    return places.computeIfAbsent(
        row,
        fresh -> {
          involved.add(fresh);
          return involved.size() - 1;
        });
  }

  private static boolean haveSameContent(CaseBase one, CaseBase other) {
    Taxonomy taxonomy = one.vocabulary().taxonomy();
    Taxonomy otherTaxonomy = other.vocabulary().taxonomy();
    return withoutCuts(one).equals(withoutCuts(other))
        && taxonomy.concepts().equals(otherTaxonomy.concepts())
        && taxonomy.concepts().stream()
            .allMatch(name -> taxonomy.parents(name).equals(otherTaxonomy.parents(name)))
        && one.ids().equals(other.ids())
        && IntStream.range(0, one.size())
            .allMatch(row -> one.isGeneral(row) == other.isGeneral(row))
        && IntStream.range(0, one.columns().size())
            .allMatch(at -> haveSameValues(one.columns().get(at), other.columns().get(at)));
  }

  private static List<Attribute> withoutCuts(CaseBase cases) {
    return cases.vocabulary().attributes().stream()
        .map(attribute -> attribute.withCuts(List.of()))
        .toList();
  }

  private static boolean haveSameValues(Column one, Column other) {
    if (one instanceof NumberColumn first && other instanceof NumberColumn second) {
      return Arrays.equals(first.points(), second.points())
          && first.intervals().equals(second.intervals());
    }
    return one instanceof SymbolColumn first
        && other instanceof SymbolColumn second
        && Arrays.equals(first.codes(), second.codes())
        && first.dictionary().equals(second.dictionary());
  }
}
