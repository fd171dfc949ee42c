package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.DiagnosisResult;
import org.casewright.engine.solve.RankingWords;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Puts a diagnosis into the outline that an adapted solution has too. */
record DiagnosisAdviser(Consultant consultant) implements Adviser {
  private static final int QUESTIONS = 3;

  @Override
  public Reply answer(StatedQuery query, int listed, Progress progress) {
    Description problem = query.problem();
    DiagnosisResult result = consultant.result(query, QUESTIONS, listed, progress);
    DiagnosisAnswer answer = result.answer();
    List<Explanation> parts = new ArrayList<>();
    parts.add(
        Explanation.line(
            answer.isSolved() ? Topic.DETAIL : Topic.CAUTION,
            DiagnosisText.outcome(answer, consultant.settings())));
    answer.diagnoses().forEach(diagnosis -> parts.add(explain(diagnosis)));
    parts.add(explain(result.questions().orElseThrow()));
    if (!result.nearest().isEmpty()) {
      parts.add(RankingWords.of(result.nearest(), consultant.domain().vocabulary()));
    }
    group(
        parts,
        Topic.SOURCE,
        "Healthy as",
        answer.sources().stream()
            .filter(source -> source.diagnoses().isEmpty())
            .map(DiagnosisText::place));
    group(
        parts, Topic.CAUTION, "Findings that no diagnosis explains", answer.unexplained().stream());
    group(parts, Topic.CAUTION, "Not examined, for too few findings", answer.unexamined().stream());
    group(
        parts,
        Topic.IDLE_RULE,
        answer.isSolved() ? "Alternatives" : "Closest candidates",
        answer.alternatives().stream()
            .map(other -> DiagnosisText.of(other, answer, consultant.settings())));
    group(
        parts,
        Topic.IDLE_RULE,
        "Method",
        Stream.concat(
            Stream.of(consultant.summary()),
            consultant.diagnostics().stream().map(Diagnostic::text)));
    return new Reply(
        problem,
        answer.isSolved()
            ? new Solutions(consultant.domain().vocabulary()).solutionOf(answer.names())
            : Description.EMPTY,
        new Explanation(
            Topic.SOLUTION,
            answer.isSolved() ? DiagnosisText.diagnoses(answer.names()) : "Unsolved",
            parts));
  }

  private Explanation explain(DiagnosisAnswer.Diagnosis diagnosis) {
    Vocabulary vocabulary = consultant.domain().vocabulary();
    List<Explanation> parts = new ArrayList<>();
    diagnosis
        .findings()
        .forEach(
            finding ->
                parts.add(
                    Explanation.line(Topic.DIFFERENCE, "Explains " + DiagnosisText.of(finding))));
    diagnosis
        .cases()
        .forEach(
            source ->
                parts.add(
                    Explanation.line(
                        Topic.SOURCE, "Case " + DiagnosisText.of(source, vocabulary))));
    DiagnosisText.implied(diagnosis)
        .forEach(how -> parts.add(Explanation.line(Topic.SOURCE, "Follows " + how)));
    group(
        parts,
        Topic.IDLE_RULE,
        "How the chance was estimated",
        diagnosis.reasons().stream().map(DiagnosisText::of));
    return new Explanation(
        Topic.SOLUTION,
        diagnosis.name() + ", chance " + DiagnosisText.share(diagnosis.chance()),
        parts);
  }

  private static Explanation explain(List<Question> questions) {
    if (questions.isEmpty()) {
      return Explanation.line(Topic.DETAIL, DiagnosisText.NOTHING_TO_ASK);
    }
    List<Explanation> parts = new ArrayList<>();
    questions.forEach(
        question ->
            group(
                parts,
                Topic.DIFFERENCE,
                DiagnosisText.of(question),
                question.answers().stream().map(DiagnosisText::of)));
    return new Explanation(
        Topic.DIFFERENCE,
        "Worth asking next: "
            + questions.stream().map(Question::attribute).collect(Collectors.joining(", ")),
        parts);
  }

  private static void group(
      List<Explanation> parts, Topic topic, String title, Stream<String> texts) {
    List<Explanation> lines = texts.map(text -> Explanation.line(Topic.DETAIL, text)).toList();
    if (!lines.isEmpty()) {
      parts.add(new Explanation(topic, title, lines));
    }
  }
}
