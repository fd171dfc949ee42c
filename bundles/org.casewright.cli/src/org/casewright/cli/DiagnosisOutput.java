package org.casewright.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.DiagnosisJson;
import org.casewright.engine.diagnose.DiagnosisResult;
import org.casewright.engine.solve.RankingWords;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Prints answers in each of the formats.
 *
 * @param asks whether the results have questions
 * @param lists whether they have the nearest cases
 */
record DiagnosisOutput(Console console, Consultant consultant, boolean asks, boolean lists) {
  /** Text is for reading at a glance; JSON lists every finding. */
  private static final int MOST_FINDINGS = 8;

  void print(List<String> queries, List<DiagnosisResult> results, Format format)
      throws IOException {
    if (format == Format.CSV) {
      console.print(table(queries, results), format);
      return;
    }
    Vocabulary vocabulary = consultant.domain().vocabulary();
    for (int index = 0; index < results.size(); index++) {
      DiagnosisResult result = results.get(index);
      if (format == Format.JSONL) {
        console.printJson(new DiagnosisJson(vocabulary).line(queries.get(index), result));
      } else {
        List<String> lines = text(queries.get(index), result.answer());
        result
            .questions()
            .ifPresent(asked -> DiagnosisText.list(lines, "  Ask         ", text(asked)));
        if (!result.nearest().isEmpty()) {
          RankingWords.of(result.nearest(), vocabulary)
              .toText()
              .indent(2)
              .lines()
              .forEach(lines::add);
        }
        lines.replaceAll(line -> line.replaceAll("\\p{Cntrl}+", " "));
        console.println((index > 0 ? "\n" : "") + String.join("\n", lines));
      }
    }
  }

  private List<String> text(String query, DiagnosisAnswer answer) {
    Vocabulary vocabulary = consultant.domain().vocabulary();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Query "
            + query
            + ": "
            + (answer.isSolved() ? DiagnosisText.diagnoses(answer.names()) : "unsolved"));
    lines.addAll(
        DiagnosisText.lines(answer, consultant.settings(), vocabulary, DiagnosisOutput::shortened));
    return lines;
  }

  private static List<String> text(List<Question> asked) {
    List<String> lines = new ArrayList<>();
    for (Question question : asked) {
      lines.add(DiagnosisText.of(question));
      question.answers().forEach(answer -> lines.add("  " + DiagnosisText.of(answer)));
    }
    return asked.isEmpty() ? List.of(DiagnosisText.NOTHING_TO_ASK) : lines;
  }

  private static List<String> shortened(List<String> findings) {
    return findings.size() <= MOST_FINDINGS
        ? findings
        : Stream.concat(
                findings.stream().limit(MOST_FINDINGS),
                Stream.of(
                    "and "
                        + (findings.size() - MOST_FINDINGS)
                        + " more, which --format jsonl lists"))
            .toList();
  }

  private ResultTable table(List<String> queries, List<DiagnosisResult> results) {
    RankingColumns ranking = new RankingColumns(consultant.domain().vocabulary());
    List<List<Object>> rows = new ArrayList<>();
    for (int index = 0; index < results.size(); index++) {
      DiagnosisResult result = results.get(index);
      DiagnosisAnswer answer = result.answer();
      List<Object> row =
          new ArrayList<>(
              List.of(
                  queries.get(index),
                  answer.isSolved() ? "yes" : "no",
                  String.join("; ", answer.names()),
                  DiagnosisJson.rounded(answer.similarity()),
                  DiagnosisJson.rounded(answer.confidence()),
                  answer.sources().stream()
                      .map(DiagnosisAnswer.SourceCase::id)
                      .distinct()
                      .collect(Collectors.joining("; ")),
                  // A row lists no alternative, so what only those explain is unexplained in it.
                  Stream.concat(
                          answer.unexplained().stream(),
                          answer.alternatives().stream()
                              .flatMap(other -> other.explains().stream()))
                      .distinct()
                      .collect(Collectors.joining("; "))));
      result
          .questions()
          .ifPresent(
              asked ->
                  row.add(
                      asked.stream().map(Question::attribute).collect(Collectors.joining("; "))));
      rows.addAll(lists ? ranking.rows(row, result.nearest()) : List.of(row));
    }
    List<String> columns =
        new ArrayList<>(
            List.of(
                "query",
                "solved",
                "diagnoses",
                "similarity",
                "confidence",
                "sources",
                "unexplained"));
    if (asks) {
      columns.add("ask");
    }
    if (lists) {
      columns.addAll(ranking.names());
    }
    return new ResultTable("", columns, rows);
  }
}
