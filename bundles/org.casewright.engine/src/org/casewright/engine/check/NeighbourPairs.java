package org.casewright.engine.check;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.similarity.Neighbour;
import org.casewright.core.similarity.Neighbours;
import org.casewright.rules.evidence.Pairs;

/** The pairs that adaptation meets in use: each case as a target, and its nearest as sources. */
final class NeighbourPairs {
  private static final int NEIGHBOURS = 5;

  private NeighbourPairs() {}

  static Pairs of(CaseBase cases, Progress progress) {
    progress.begin("Finding neighbours", cases.size());
    return Pairs.ofNeighbours(
        new Neighbours(cases)
                .nearestToEach(IntStream.range(0, cases.size()).toArray(), NEIGHBOURS, progress)
                .stream()
                .map(nearest -> nearest.stream().mapToInt(Neighbour::row).toArray())
                .toArray(int[][]::new));
  }

  /** {@code c3 to c7, c4 to c9}: the first few. */
  static String describe(Pairs pairs, CaseBase cases) {
    return IntStream.range(0, Math.min(3, pairs.size()))
        .mapToObj(i -> cases.id(pairs.sources()[i]) + " to " + cases.id(pairs.targets()[i]))
        .collect(Collectors.joining(", "));
  }
}
