package org.casewright.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.DiagnosisJson;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Prints answers in each of the formats.
 *
 * @param questions for each answer, if they were asked for
 */
record DiagnosisOutput(
    Console console, Consultant consultant, Optional<List<List<Question>>> questions) {
  /** Text is for reading at a glance; JSON lists every finding. */
  private static final int MOST_FINDINGS = 8;

  void print(List<String> queries, List<DiagnosisAnswer> answers, Format format)
      throws IOException {
    if (format == Format.CSV) {
      console.print(table(queries, answers), format);
      return;
    }
    DiagnosisJson json = new DiagnosisJson(consultant.domain().vocabulary());
    for (int index = 0; index < answers.size(); index++) {
      if (format == Format.JSONL) {
        int at = index;
        console.printJson(
            json.line(queries.get(at), answers.get(at), questions.map(all -> all.get(at))));
      } else {
        List<String> lines = text(queries.get(index), answers.get(index));
        if (questions.isPresent()) {
          DiagnosisText.list(lines, "  Ask         ", text(questions.get().get(index)));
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

  private ResultTable table(List<String> queries, List<DiagnosisAnswer> answers) {
    List<List<Object>> rows = new ArrayList<>();
    for (DiagnosisAnswer answer : answers) {
      List<Object> row =
          new ArrayList<>(
              List.of(
                  queries.get(rows.size()),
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
      questions.ifPresent(
          all ->
              row.add(
                  all.get(rows.size()).stream()
                      .map(Question::attribute)
                      .collect(Collectors.joining("; "))));
      rows.add(row);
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
    questions.ifPresent(all -> columns.add("ask"));
    return new ResultTable("", columns, rows);
  }
}
