package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Candidate;
import org.casewright.runtime.diagnosis.candidates.Cover;
import org.casewright.runtime.diagnosis.candidates.Recombination;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Patterns;
import org.casewright.runtime.diagnosis.cases.Subcase;
import org.casewright.runtime.diagnosis.cases.Subquery;

/** The strategies proper: each makes candidate cases for one query. */
record CandidateGenerator(
    Consultation consultation, CandidateLimits limits, CandidateRanking ranking) {
  /** So little that quality only orders the subcases whose similarities are equal. */
  private static final double TIE_BREAK = 1e-10;

  /** The most subcases that a partition offers when quality decides, unless k is larger. */
  private static final int OFFERED = 20;

  /** At most m, none if the query has too few findings for every area. */
  List<Candidate> candidates(Strategy strategy) {
    if (consultation.stacks.isEmpty()) {
      return List.of();
    }
    return switch (strategy) {
      case PLAIN, PARTITION -> recombined();
      case COVERING -> covering();
      case COMBINED, AUTO -> combined();
    };
  }

  /** The k most similar whole cases, with any that tie. */
  List<Candidate> wholeCases() {
    return resultSet(consultation.queryEstimates.in(consultation.model.whole), limits.solutions())
        .stream()
        .map(one -> Candidate.of(List.of(one)))
        .toList();
  }

  private List<Candidate> recombined() {
    List<List<Subcase>> results = new ArrayList<>();
    List<double[]> scores = new ArrayList<>();
    for (Ensemble.Stack stack : consultation.stacks) {
      Subquery query = consultation.queryEstimates.in(stack.area());
      ToDoubleFunction<Subcase> score =
          ranking == CandidateRanking.QUALITY
              ? subcase -> consultation.chances.quality(subcase.diagnoses())
              : subcase ->
                  query.findings().values().size() * subcase.similarity()
                      + TIE_BREAK * consultation.chances.quality(subcase.diagnoses());
      List<Subcase> result =
          resultSet(
              query,
              ranking == CandidateRanking.QUALITY
                  ? Math.max(OFFERED, limits.solutions())
                  : limits.solutions());
      result.sort(Comparator.comparingDouble(score).reversed());
      results.add(result);
      scores.add(result.stream().mapToDouble(score).toArray());
    }
    return Recombination.best(scores, limits.candidates()).stream()
        .map(
            choice ->
                Candidate.of(
                    IntStream.range(0, choice.length)
                        .mapToObj(list -> results.get(list).get(choice[list]))
                        .toList()))
        .toList();
  }

  /** Of the nearest subcases, the most similar one for each solution. */
  private static List<Subcase> resultSet(Subquery query, int size) {
    double[] similarities = query.similarities();
    Map<Patterns.Pattern, Integer> bySolution = new IdentityHashMap<>();
    for (int row : query.nearest(size)) {
      bySolution.merge(
          query.part().patterns().of(row),
          row,
          (first, later) -> similarities[later] > similarities[first] ? later : first);
    }
    List<Subcase> result =
        new ArrayList<>(bySolution.values().stream().sorted().map(query::subcase).toList());
    result.sort(Comparator.comparingDouble(Subcase::similarity).reversed());
    return result;
  }

  private List<Candidate> covering() {
    Subquery query = consultation.queryEstimates.in(consultation.model.whole);
    List<Subcase> pool = new ArrayList<>();
    query.part().patterns().all().forEach(pattern -> query.closest(pattern).ifPresent(pool::add));
    Cover whole = coverOf(pool);
    int covers = (limits.candidates() - 1) / limits.hypotheses() + 1;
    List<Candidate> candidates = new ArrayList<>();
    for (BitSet hypothesis : consultation.hypotheses(limits.hypotheses())) {
      for (List<Subcase> cover : whole.closest(hypothesis, covers, mostSubcases())) {
        candidates.add(new Candidate(cover, Candidate.diagnosesOf(cover), hypothesis));
      }
    }
    return candidates.stream()
        .sorted(Comparator.comparingDouble(Candidate::coverage).reversed())
        .limit(limits.candidates())
        .toList();
  }

  /** A subcase lends only the diagnoses of the hypothesis; whatever else it has stays behind. */
  private List<Candidate> combined() {
    List<Candidate> candidates = new ArrayList<>();
    Map<Part, Map<BitSet, List<Subcase>>> covers = new HashMap<>();
    for (BitSet hypothesis :
        consultation.hypotheses(Math.min(limits.hypotheses(), limits.candidates()))) {
      List<Subcase> subcases = new ArrayList<>();
      for (Ensemble.Stack stack : consultation.stacks) {
        subcases.addAll(
            covers
                .computeIfAbsent(stack.area(), area -> new HashMap<>())
                .computeIfAbsent(
                    BitSets.and(hypothesis, stack.area().scope()), wanted -> cover(stack, wanted)));
      }
      if (!subcases.isEmpty()) {
        candidates.add(
            new Candidate(
                subcases, BitSets.and(Candidate.diagnosesOf(subcases), hypothesis), hypothesis));
      }
    }
    return candidates;
  }

  private List<Subcase> cover(Ensemble.Stack stack, BitSet wanted) {
    if (wanted.isEmpty()) {
      return stack
          .area()
          .patterns()
          .healthy()
          .flatMap(consultation.queryEstimates.in(stack.area())::closest)
          .stream()
          .toList();
    }
    List<Subcase> pool =
        wanted.stream()
            .boxed()
            .flatMap(diagnosis -> consultation.supporters(stack, diagnosis).stream())
            .toList();
    return coverOf(pool).complete(wanted, mostSubcases());
  }

  private Cover coverOf(List<Subcase> pool) {
    return new Cover(pool, consultation.model.cases.names().size());
  }

  private int mostSubcases() {
    return limits.subcases().orElse(Integer.MAX_VALUE);
  }
}
