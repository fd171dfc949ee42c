package org.casewright.engine.consult;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.words.MatchedWords;
import org.casewright.runtime.words.Words;

/**
 * One of the nearest cases, as it stands beside the query.
 *
 * @param isSource whether the answer rests on it
 * @param values by attribute of the problem, where it has a value or is compared
 */
public record ComparedCase(
    String id,
    double similarity,
    String solution,
    boolean isSource,
    Map<String, ComparedValue> values) {
  /** A word, or one letter of a script that has no spaces. */
  private static final Pattern WORD =
      Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]|[\\p{L}\\p{M}\\p{N}]+");

  /**
   * @param text empty if the case lacks the value
   * @param score empty if the attribute is not compared
   * @param matched of a free text, the positions of the letters in words that match the query's
   */
  public record ComparedValue(String text, Optional<LocalScore> score, BitSet matched) {}

  /**
   * @param sources the names of the cases that the answer rests on
   */
  static List<ComparedCase> all(
      List<RankedCase> nearest, Set<String> sources, Description query, Adviser adviser) {
    return nearest.stream()
        .map(
            one ->
                of(
                    one,
                    adviser.words(one.solution()),
                    sources.contains(one.id()),
                    query,
                    adviser.domain().stated()))
        .toList();
  }

  private static ComparedCase of(
      RankedCase ranked, String solution, boolean isSource, Description query, CaseBase stated) {
    Map<String, ComparedValue> values = new HashMap<>();
    stated
        .problem(stated.ids().indexOf(ranked.id()))
        .values()
        .forEach(
            (name, value) ->
                values.put(
                    name,
                    new ComparedValue(
                        stated.vocabulary().attribute(name).show(value),
                        Optional.empty(),
                        new BitSet())));
    for (LocalScore score : ranked.scores()) {
      Attribute attribute = score.attribute();
      String text =
          Optional.ofNullable(values.get(attribute.name()))
              .map(ComparedValue::text)
              .or(() -> score.value().map(attribute::show))
              .orElse("");
      BitSet matched =
          query
              .symbols(attribute.name())
              .filter(asked -> attribute.isText())
              .map(asked -> matched(text, Words.textOf(asked)))
              .orElseGet(BitSet::new);
      values.put(attribute.name(), new ComparedValue(text, Optional.of(score), matched));
    }
    return new ComparedCase(ranked.id(), ranked.similarity(), solution, isSource, values);
  }

  private static BitSet matched(String text, String query) {
    Set<String> words = MatchedWords.inSource(text, query);
    BitSet letters = new BitSet();
    WORD.matcher(text)
        .results()
        .filter(word -> Words.of(word.group()).stream().anyMatch(words::contains))
        .forEach(word -> letters.set(word.start(), word.end()));
    return letters;
  }
}
