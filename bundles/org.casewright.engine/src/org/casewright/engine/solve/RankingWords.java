package org.casewright.engine.solve;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Puts the list of the nearest cases into words. */
public final class RankingWords {
  private RankingWords() {}

  public static Explanation of(List<RankedCase> nearest, Vocabulary vocabulary) {
    List<Explanation> lines = new ArrayList<>();
    for (RankedCase one : nearest) {
      lines.add(
          new Explanation(
              Topic.SOURCE,
              (lines.size() + 1 + ". " + one.id())
                  + (" (similarity " + show(one.similarity()) + "): ")
                  + one.solution().describe(vocabulary),
              one.scores().stream().map(score -> line(score, vocabulary)).toList()));
    }
    return new Explanation(Topic.DETAIL, "The nearest cases", lines);
  }

  private static Explanation line(LocalScore score, Vocabulary vocabulary) {
    String name = score.attribute().name();
    String value =
        score
            .value()
            .map(known -> Description.EMPTY.with(name, known).describe(vocabulary))
            .orElse(name + " unknown");
    return Explanation.line(
        Topic.DIFFERENCE,
        value + ": similarity " + show(score.similarity()) + ", share " + show(score.share()));
  }

  private static String show(double share) {
    return Numbers.exact(Numbers.round(share, 3));
  }
}
