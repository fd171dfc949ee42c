package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Reply.Headline;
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
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Replies with all diagnoses, and the next question. */
record DiagnosisAdviser(Consultant consultant) implements Adviser {
  private static final int QUESTIONS = 3;
  private static final int FINDINGS_IN_BRIEF = 3;

  @Override
  public Domain domain() {
    return consultant.domain();
  }

  @Override
  public Reply reply(StatedQuery query, Set<String> skipped, Progress progress) {
    int listed = query.isEmpty() ? 0 : LISTED;
    DiagnosisResult result = consultant.result(query, QUESTIONS + skipped.size(), listed, progress);
    DiagnosisAnswer answer = result.answer();
    List<Question> questions =
        result.questions().orElseThrow().stream()
            .filter(question -> !skipped.contains(question.attribute()))
            .limit(QUESTIONS)
            .toList();
    Set<String> sources =
        answer.sources().stream()
            .filter(source -> answer.isSolved())
            .map(DiagnosisAnswer.SourceCase::id)
            .collect(Collectors.toSet());
    return new Reply(
        query,
        bare(answer),
        List.of(
            answer.isSolved()
                ? new Headline(DiagnosisText.diagnoses(answer.names()), certainty(answer))
                : new Headline("Unsolved", "")),
        reasons(answer),
        details(answer, questions, result.nearest()),
        ComparedCase.all(result.nearest(), sources, query.problem(), this),
        questions.stream().findFirst());
  }

  @Override
  public BareAnswer answer(StatedQuery query, Progress progress) {
    return bare(consultant.answer(query, progress));
  }

  @Override
  public String words(Description solution) {
    return DiagnosisText.diagnoses(new Solutions(domain().vocabulary()).diagnosesOf(solution));
  }

  private static String certainty(DiagnosisAnswer answer) {
    List<String> chances =
        answer.diagnoses().stream().map(one -> DiagnosisText.share(one.chance())).toList();
    return (chances.size() > 1 ? "chances " + String.join(", ", chances) + "; " : "")
        + "confidence "
        + DiagnosisText.share(answer.confidence());
  }

  private BareAnswer bare(DiagnosisAnswer answer) {
    Description solution =
        answer.isSolved()
            ? new Solutions(domain().vocabulary()).solutionOf(answer.names())
            : Description.EMPTY;
    return new BareAnswer(solution, solution, Map.of());
  }

  private List<Explanation> reasons(DiagnosisAnswer answer) {
    List<Explanation> parts = new ArrayList<>();
    if (!answer.isSolved()) {
      parts.add(outcome(answer));
    }
    addCautions(answer, parts);
    for (DiagnosisAnswer.Diagnosis diagnosis : answer.diagnoses()) {
      Explanation whole = explain(diagnosis);
      parts.add(
          new Explanation(
              whole.topic(),
              whole.text(),
              Stream.concat(
                      whole.parts().stream()
                          .filter(one -> one.topic() == Topic.DIFFERENCE)
                          .limit(FINDINGS_IN_BRIEF),
                      whole.parts().stream().filter(one -> one.topic() == Topic.SOURCE).limit(1))
                  .toList()));
    }
    if (!answer.isSolved()) {
      addAlternatives(answer, parts);
    }
    return parts;
  }

  private List<Explanation> details(
      DiagnosisAnswer answer, List<Question> questions, List<RankedCase> nearest) {
    List<Explanation> parts = new ArrayList<>(List.of(outcome(answer)));
    answer.diagnoses().forEach(diagnosis -> parts.add(explain(diagnosis)));
    group(
        parts,
        Topic.SOURCE,
        "Healthy as",
        answer.sources().stream()
            .filter(source -> source.diagnoses().isEmpty())
            .map(DiagnosisText::place));
    addCautions(answer, parts);
    addAlternatives(answer, parts);
    parts.add(explain(questions));
    group(
        parts,
        Topic.DETAIL,
        "Method",
        Stream.concat(
            Stream.of(consultant.summary()),
            consultant.diagnostics().stream().map(Diagnostic::text)));
    if (!nearest.isEmpty()) {
      parts.add(RankingWords.of(nearest, domain().vocabulary()));
    }
    return parts;
  }

  private Explanation outcome(DiagnosisAnswer answer) {
    return Explanation.line(
        answer.isSolved() ? Topic.DETAIL : Topic.CAUTION,
        DiagnosisText.outcome(answer, consultant.settings()));
  }

  private static void addCautions(DiagnosisAnswer answer, List<Explanation> parts) {
    group(
        parts, Topic.CAUTION, "Findings that no diagnosis explains", answer.unexplained().stream());
    group(parts, Topic.CAUTION, "Not examined, for too few findings", answer.unexamined().stream());
  }

  private void addAlternatives(DiagnosisAnswer answer, List<Explanation> parts) {
    group(
        parts,
        Topic.DETAIL,
        answer.isSolved() ? "Alternatives" : "Closest candidates",
        answer.alternatives().stream()
            .map(other -> DiagnosisText.of(other, answer, consultant.settings())));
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
