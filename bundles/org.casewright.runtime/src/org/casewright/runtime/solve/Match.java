package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * A case that another retrieval has scored.
 *
 * @param source asked for only if the case is general or among the best, so that converting the
 *     others costs nothing
 */
public record Match(Supplier<Case> source, boolean general, double similarity) {

  public Match(Case source, double similarity) {
    this(() -> source, source.general(), similarity);
  }

  /** So many of the most similar that have a solution, and all that tie with the last of them. */
  static List<Source> best(List<Match> scored, int count, Vocabulary vocabulary) {
    List<Match> ranked = new ArrayList<>(scored);
    ranked.sort(Comparator.comparingDouble(Match::similarity).reversed());
    List<Source> best = new ArrayList<>();
    for (Match match : ranked) {
      if (best.size() >= count && match.similarity < best.get(count - 1).similarity()) {
        break;
      }
      match.solved(match.similarity, vocabulary).ifPresent(best::add);
    }
    return best;
  }

  /** Empty if the case has no solution. */
  Optional<Source> solved(double score, Vocabulary vocabulary) {
    Case stored = source.get();
    Description solution = stored.values().only(Side.SOLUTION, vocabulary);
    Description problem = stored.values().only(Side.PROBLEM, vocabulary);
    return solution.values().isEmpty()
        ? Optional.empty()
        : Optional.of(new Source(stored.id(), general, problem, solution, score, List.of()));
  }
}
