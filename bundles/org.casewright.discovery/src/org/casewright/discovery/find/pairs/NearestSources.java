package org.casewright.discovery.find.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.core.pairs.DistinctProblems;
import org.casewright.core.pairs.EqualCases;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Retrieval;

/**
 * Each target's most similar cases of other problems, enough of them for any retrieval that
 * learning tries.
 */
public record NearestSources(int[] targets, int[][] sources, double[][] similarities) {
  /** Of a crowd of cases that tie, so many times the wanted number stand for all. */
  private static final int MOST_TIES = 2;

  public static NearestSources find(CaseBase cases, int[] targets, int count, Progress progress) {
    // A weight that learning has set to 0 does not make two problems the same.
    CaseBase unweighted = cases.withVocabulary(cases.vocabulary().map(one -> one.withWeight(1)));
    DistinctProblems neighbours = new DistinctProblems(cases, EqualCases.inProblem(unweighted));
    int[][] sources = new int[targets.length][];
    double[][] similarities = new double[targets.length][];
    IntStream.range(0, targets.length)
        .parallel()
        .forEach(
            at -> {
              progress.checkCancelled();
              List<Neighbour> found = withTies(neighbours.nearestTo(targets[at], count), count);
              int kept = Math.min(found.size(), MOST_TIES * count);
              // Spread over the last tie, since a table may be sorted by its solution.
              int tied = Math.min(count, kept);
              while (tied > 0
                  && found.get(tied - 1).similarity() == found.get(found.size() - 1).similarity()) {
                tied--;
              }
              sources[at] = new int[kept];
              similarities[at] = new double[kept];
              for (int rank = 0; rank < kept; rank++) {
                Neighbour neighbour =
                    found.get(
                        rank < tied
                            ? rank
                            : tied
                                + (int)
                                    ((long) (rank - tied) * (found.size() - tied) / (kept - tied)));
                sources[at][rank] = neighbour.row();
                similarities[at][rank] = neighbour.similarity();
              }
            });
    return new NearestSources(targets, sources, similarities);
  }

  private static List<Neighbour> withTies(List<Neighbour> ranked, int count) {
    double last = ranked.size() <= count ? 0 : ranked.get(count - 1).similarity();
    return ranked.stream().takeWhile(one -> one.similarity() >= last).toList();
  }

  public int size() {
    return targets.length;
  }

  /** As they would be had the case base only the wanted cases. */
  public NearestSources among(IntPredicate wanted) {
    int[] kept =
        IntStream.range(0, size())
            .filter(at -> wanted.test(targets[at]) && Arrays.stream(sources[at]).anyMatch(wanted))
            .toArray();
    int[][] keptSources = new int[kept.length][];
    double[][] keptSimilarities = new double[kept.length][];
    for (int at = 0; at < kept.length; at++) {
      int[] rows = sources[kept[at]].clone();
      double[] scores = similarities[kept[at]].clone();
      int count = 0;
      for (int rank = 0; rank < rows.length; rank++) {
        rows[count] = rows[rank];
        scores[count] = scores[rank];
        count += wanted.test(rows[rank]) ? 1 : 0;
      }
      keptSources[at] = Arrays.copyOf(rows, count);
      keptSimilarities[at] = Arrays.copyOf(scores, count);
    }
    return new NearestSources(
        Arrays.stream(kept).map(at -> targets[at]).toArray(), keptSources, keptSimilarities);
  }

  /** The sources that the retrieval uses, with their shares. */
  public Pairing pairs(Retrieval retrieval) {
    int[][] used = new int[size()][];
    double[][] shares = new double[size()][];
    for (int at = 0; at < size(); at++) {
      used[at] = Arrays.copyOf(sources[at], reach(at, retrieval.neighbours()));
      shares[at] = Pairing.normalised(weights(at, used[at].length, retrieval));
    }
    return new Pairing(targets, used, shares);
  }

  /** How many sources the k nearest are, with all that tie with the last. */
  public int reach(int at, int k) {
    double[] scores = similarities[at];
    int count = Math.min(k, scores.length);
    while (count < scores.length && scores[count] == scores[count - 1]) {
      count++;
    }
    return count;
  }

  /** The weights of a target's nearest sources. */
  public double[] weights(int at, int count, Retrieval retrieval) {
    double[] scores = similarities[at];
    double[] weights = new double[count];
    for (int rank = 0; rank < count; rank++) {
      weights[rank] =
          rank > 0 && scores[rank] == scores[rank - 1]
              ? weights[rank - 1]
              : retrieval.weight(scores[rank], scores[0]);
    }
    return weights;
  }
}
