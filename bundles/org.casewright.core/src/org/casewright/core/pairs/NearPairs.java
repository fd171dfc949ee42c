package org.casewright.core.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Side;

/**
 * The pairs that adaptation meets in use: cases as targets, each with its nearest neighbours as
 * sources. Sorted by solution, so that the pairs of one change lie together, and among them those
 * of one target.
 *
 * @param neighbours how many a target has, ties aside
 * @param sampled whether the cases are too many for each to be a target
 */
public record NearPairs(Pairs pairs, int neighbours, boolean sampled) {
  public static final int MOST_TARGETS = 4000;

  private static final int USUAL_NEIGHBOURS = 5;
  private static final int MOST_PAIRS = 100_000;
  private static final int TARGETS_A_BATCH = 64;
  private static final double ENOUGH_CHANGES = 0.03;

  /** Those on which mining the cases with default settings ranks its itemsets. */
  public static NearPairs of(CaseBase cases, Progress progress) {
    PropertyTable table = PropertyTable.of(cases);
    List<BitSet> solutionHolders =
        IntStream.range(0, table.properties().size())
            .filter(property -> table.properties().get(property).side() == Side.SOLUTION)
            .mapToObj(property -> BitSet.valueOf(table.extent(property)))
            .toList();
    return of(compared(table.cases(), table.properties()), solutionHolders, progress);
  }

  /**
   * The cases as neighbours are sought among them: an attribute without a property has no weight.
   */
  public static CaseBase compared(CaseBase cases, List<Property> properties) {
    Set<String> mined =
        properties.stream()
            .map(property -> property.attribute().name())
            .collect(Collectors.toSet());
    return cases.withVocabulary(
        cases
            .vocabulary()
            .map(
                attribute ->
                    mined.contains(attribute.name()) ? attribute : attribute.withWeight(0)));
  }

  /**
   * Looks further where the nearest cases hardly ever have another solution, and so teach nothing.
   *
   * @param solutionHolders for each property of the solution, the cases that have it
   */
  public static NearPairs of(CaseBase cases, List<BitSet> solutionHolders, Progress progress) {
    DistinctProblems search = new DistinctProblems(cases);
    int[] solutions = solutionNumbers(cases.size(), solutionHolders);
    int[] rows = Sample.permutation(solutions.length);
    int k = USUAL_NEIGHBOURS;
    while (k < search.size() - 1
        && k < MOST_PAIRS / TARGETS_A_BATCH
        && shareOfChanges(search, rows, k, solutions, progress) < ENOUGH_CHANGES) {
      k *= 2;
    }
    List<int[]> pairs = new ArrayList<>();
    int done = 0;
    progress.begin(
        "Finding neighbours", Math.min(rows.length, Math.min(MOST_TARGETS, MOST_PAIRS / k)));
    while (done < Math.min(rows.length, MOST_TARGETS) && pairs.size() < MOST_PAIRS) {
      int[] batch = Arrays.copyOfRange(rows, done, Math.min(rows.length, done + TARGETS_A_BATCH));
      pairs.addAll(search.pairs(batch, k, progress));
      done += batch.length;
    }
    pairs.sort(
        Comparator.comparingLong(
            pair -> (long) solutions[pair[0]] << Integer.SIZE | solutions[pair[1]]));
    return new NearPairs(
        new Pairs(
            pairs.stream().mapToInt(pair -> pair[0]).toArray(),
            pairs.stream().mapToInt(pair -> pair[1]).toArray()),
        k,
        done < rows.length);
  }

  public int size() {
    return pairs.size();
  }

  /** As in {@code 1,200 pairs of a case and one of its 5 nearest neighbours}. */
  public String describe() {
    return Numbers.count(size(), "pair")
        + " of "
        + (sampled ? "a sampled case" : "a case")
        + " and one of its "
        + neighbours
        + " nearest neighbours";
  }

  private static double shareOfChanges(
      DistinctProblems search, int[] rows, int k, int[] solutions, Progress progress) {
    List<int[]> pairs =
        search.pairs(
            Arrays.copyOf(rows, Math.min(rows.length, 4 * TARGETS_A_BATCH)), k, progress.silent());
    return (double) pairs.stream().filter(pair -> solutions[pair[0]] != solutions[pair[1]]).count()
        / pairs.size();
  }

  /** By case, a number that it shares with those whose solutions have the same properties. */
  private static int[] solutionNumbers(int cases, List<BitSet> holders) {
    Map<BitSet, Integer> numbers = new HashMap<>();
    return IntStream.range(0, cases)
        .map(
            row ->
                numbers.computeIfAbsent(
                    BitSets.where(holders.size(), at -> holders.get(at).get(row)),
                    fresh -> numbers.size()))
        .toArray();
  }
}
