package org.casewright.engine.diagnose;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.casewright.engine.solve.AnswerJson;
import org.casewright.reports.Json;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Diagnoses as the JSON objects that {@link Json#write} takes. Safe for any thread. */
public record DiagnosisJson(Vocabulary vocabulary) {
  /**
   * @param query its name
   */
  public Map<String, Object> line(String query, DiagnosisResult result) {
    Map<String, Object> line = json(query, result.answer());
    Optional<List<Question>> questions = result.questions();
    if (questions.isPresent()) {
      line.put("ask", questions.get().stream().map(Question::attribute).toList());
      line.put("questions", questions.get().stream().map(DiagnosisJson::json).toList());
    }
    if (!result.nearest().isEmpty()) {
      line.put("nearest", AnswerJson.ranked(result.nearest(), vocabulary));
    }
    return line;
  }

  private static Map<String, Object> json(Question question) {
    return Json.object(
        "attribute",
        question.attribute(),
        "gain",
        rounded(question.gain()),
        "cost",
        question.cost(),
        "decides",
        json(question.decides()),
        "answers",
        question.answers().stream()
            .map(
                one ->
                    Json.object(
                        "finding",
                        one.finding(),
                        "chance",
                        rounded(one.chance()),
                        "then",
                        json(one.then()),
                        "cases",
                        one.cases()))
            .toList());
  }

  private static Map<String, Object> json(List<Question.DiagnosisChance> chances) {
    Map<String, Object> byDiagnosis = new LinkedHashMap<>();
    chances.forEach(one -> byDiagnosis.put(one.diagnosis(), rounded(one.chance())));
    return byDiagnosis;
  }

  private Map<String, Object> json(String query, DiagnosisAnswer answer) {
    return Json.object(
        "solved",
        answer.isSolved(),
        "diagnoses",
        answer.names(),
        "sources",
        answer.sources().stream().map(this::json).toList(),
        "alternatives",
        answer.alternatives().stream().map(this::json).toList(),
        "query",
        query,
        "outcome",
        word(answer.outcome()),
        "similarity",
        rounded(answer.similarity()),
        "confidence",
        rounded(answer.confidence()),
        "explanations",
        answer.diagnoses().stream().map(this::json).toList(),
        "unexplained",
        answer.unexplained(),
        "unexamined",
        answer.unexamined(),
        "coverage",
        rounded(answer.coverage()));
  }

  private Map<String, Object> json(DiagnosisAnswer.Diagnosis diagnosis) {
    return Json.object(
        "diagnosis",
        diagnosis.name(),
        "chance",
        rounded(diagnosis.chance()),
        "cases",
        diagnosis.cases().stream().map(this::json).toList(),
        "findings",
        diagnosis.findings().stream()
            .map(
                one ->
                    Json.object(
                        "finding",
                        one.finding(),
                        "predicted",
                        one.predicted(),
                        "frequency",
                        rounded(one.frequency()),
                        "elsewhere",
                        rounded(one.elsewhere())))
            .toList(),
        "reasons",
        diagnosis.reasons().stream()
            .map(
                one ->
                    Json.object(
                        "method",
                        word(one.method()),
                        "partition",
                        named(one.partition()),
                        "weight",
                        rounded(one.weight()),
                        "estimate",
                        rounded(one.estimate())))
            .toList(),
        "implied",
        diagnosis.implied());
  }

  private Map<String, Object> json(DiagnosisAnswer.SourceCase source) {
    return Json.object(
        "case",
        source.id(),
        "partition",
        named(source.partition()),
        "similarity",
        rounded(source.similarity()),
        "diagnoses",
        source.diagnoses(),
        "info",
        Json.of(source.info(), vocabulary));
  }

  private Map<String, Object> json(DiagnosisAnswer.Alternative alternative) {
    return Json.object(
        "diagnoses",
        alternative.diagnoses(),
        "similarity",
        rounded(alternative.similarity()),
        "confidence",
        rounded(alternative.confidence()),
        "quality",
        rounded(alternative.quality()),
        "coverage",
        rounded(alternative.coverage()),
        "sources",
        alternative.sources().stream().map(DiagnosisAnswer.SourceCase::id).distinct().toList(),
        "explains",
        alternative.explains());
  }

  private static Optional<String> named(String partition) {
    return Optional.of(partition).filter(name -> !name.isEmpty());
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static double rounded(double number) {
    return Math.rint(number * 1e6) / 1e6;
  }
}
