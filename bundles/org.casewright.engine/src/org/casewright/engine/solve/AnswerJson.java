package org.casewright.engine.solve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import org.casewright.reports.Json;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.solve.WeightedVote;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Answers as the JSON objects that {@link Json#write} takes. Safe for any thread. */
public final class AnswerJson {
  private final AnswerWords words;
  private final Vocabulary vocabulary;

  public AnswerJson(Answering answering) {
    this.words = answering.words();
    this.vocabulary = answering.domain().vocabulary();
  }

  /**
   * @param query its name
   */
  public Map<String, Object> line(String query, QueryResult result, boolean explains) {
    QualifiedAnswer answer = result.answer();
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("solution", Json.of(answer.solution(), vocabulary));
    line.put("sources", result.sources());
    line.put("rules", result.rules());
    line.put("query", query);
    line.put("similarity", result.similarity());
    line.put("unhandled", result.unhandled());
    line.put("undecided", answer.undecided());
    line.put("solved", answer.solved());
    line.put("interval", byAttribute(answer.intervals(), AnswerJson::ends));
    line.put("chance", byAttribute(answer.chances(), (attribute, chance) -> chance(chance)));
    line.put("tied", byAttribute(answer.ties(), AnswerJson::values));
    line.put("outside", answer.outside());
    line.put("bounded", answer.bounded());
    answer.declined().ifPresent(reason -> line.put("declined", reason));
    if (!result.unmet().isEmpty()) {
      line.put("unmet", result.unmet());
    }
    if (!result.nearest().isEmpty()) {
      line.put("nearest", ranked(result.nearest(), vocabulary));
    }
    if (explains) {
      line.put("explanation", outline(words.explain(answer, true)));
    }
    return line;
  }

  public static List<Object> ends(Attribute attribute, Range interval) {
    return DoubleStream.of(interval.low(), interval.high())
        .map(end -> attribute.isPlainNumber() ? Numbers.round(end, WeightedVote.DIGITS) : end)
        .mapToObj(end -> Json.of(attribute, Range.point(end)))
        .toList();
  }

  public static Object chance(double chance) {
    return Numbers.round(chance, 4);
  }

  public static List<Map<String, Object>> ranked(List<RankedCase> nearest, Vocabulary vocabulary) {
    return nearest.stream().map(one -> ranked(one, vocabulary)).toList();
  }

  private static Map<String, Object> ranked(RankedCase one, Vocabulary vocabulary) {
    Map<String, Object> attributes = new LinkedHashMap<>();
    for (LocalScore score : one.scores()) {
      attributes.put(
          score.attribute().name(),
          Json.object(
              "value", score.value().map(value -> Json.of(score.attribute(), value)),
              "similarity", score.similarity(),
              "share", score.share()));
    }
    return Json.object(
        "case", one.id(),
        "similarity", one.similarity(),
        "solution", Json.of(one.solution(), vocabulary),
        "attributes", attributes);
  }

  private <T> Map<String, Object> byAttribute(
      Map<String, T> values, BiFunction<Attribute, T, Object> form) {
    Map<String, Object> fields = new LinkedHashMap<>();
    values.forEach(
        (name, value) -> fields.put(name, form.apply(vocabulary.attribute(name), value)));
    return fields;
  }

  private static List<Object> values(Attribute attribute, List<Value> values) {
    return values.stream().map(value -> Json.of(attribute, value)).toList();
  }

  private static Map<String, Object> outline(Explanation explanation) {
    return Json.object(
        "topic", explanation.topic().name().toLowerCase(Locale.ROOT),
        "text", explanation.text(),
        "parts", explanation.parts().stream().map(AnswerJson::outline).toList());
  }
}
