package org.casewright.core.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * Finds a case's neighbours among the problems that differ from its own. Between equal problems
 * there is nothing to adapt, and in a table with many of them they would crowd out all others.
 */
final class DistinctProblems {
  /** Of the cases with one problem, a target meets at most so many; targets take turns. */
  private static final int MOST_CASES_A_PROBLEM = 3;

  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final int[] problemOf;
  private final int[][] rowsOf;
  private final Neighbours search;

  DistinctProblems(CaseBase cases) {
    long[] hashes = new long[cases.size()];
    Arrays.setAll(hashes, row -> cases.isGeneral(row) ? 1 : 0);
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      if (attribute.weight().orElse(1) > 0) {
        mix(cases.column(attribute.name()), hashes);
      }
    }
    Map<Long, Integer> numbers = new HashMap<>();
    problemOf =
        Arrays.stream(hashes)
            .mapToInt(hash -> numbers.computeIfAbsent(hash, fresh -> numbers.size()))
            .toArray();
    List<IntStream.Builder> members =
        Stream.generate(IntStream::builder).limit(numbers.size()).toList();
    for (int row = 0; row < problemOf.length; row++) {
      members.get(problemOf[row]).add(row);
    }
    rowsOf = members.stream().map(rows -> rows.build().toArray()).toArray(int[][]::new);
    search =
        new Neighbours(cases.select(Arrays.stream(rowsOf).mapToInt(rows -> rows[0]).toArray()));
  }

  int size() {
    return rowsOf.length;
  }

  /** Each target with cases of its k nearest problems and of all that tie, as {source, target}. */
  List<int[]> pairs(int[] targets, int k, Progress progress) {
    List<List<Neighbour>> nearest =
        search.nearestToEach(
            Arrays.stream(targets).map(row -> problemOf[row]).toArray(), k, progress);
    List<int[]> pairs = new ArrayList<>();
    for (int at = 0; at < targets.length; at++) {
      for (Neighbour problem : nearest.get(at)) {
        int[] sources = rowsOf[problem.row()];
        for (int turn = 0; turn < Math.min(sources.length, MOST_CASES_A_PROBLEM); turn++) {
          pairs.add(new int[] {sources[(targets[at] + turn) % sources.length], targets[at]});
        }
      }
    }
    return pairs;
  }

  private static void mix(Column column, long[] hashes) {
    for (int row = 0; row < hashes.length; row++) {
      long value =
          column instanceof NumberColumn numbers
              ? Double.doubleToLongBits(numbers.points()[row])
                  + Objects.hashCode(numbers.intervals().get(row))
              : ((SymbolColumn) column).codes()[row];
      long mixed = (hashes[row] ^ value ^ value >>> 32) * MIXER + 1;
      hashes[row] = mixed ^ mixed >>> 29;
    }
  }
}
