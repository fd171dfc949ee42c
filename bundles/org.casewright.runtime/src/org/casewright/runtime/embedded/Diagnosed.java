package org.casewright.runtime.embedded;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The diagnoses of one query, as a typed solution too, and how they came about. */
public final class Diagnosed<S> {
  private final DiagnosisAnswer answer;
  private final Settings settings;
  private final Vocabulary vocabulary;
  private final Function<Description, S> typed;

  Diagnosed(DiagnosisAnswer answer, Diagnoser by, Function<Description, S> typed) {
    this.answer = answer;
    this.settings = by.settings();
    this.vocabulary = by.cases().cases().vocabulary();
    this.typed = typed;
  }

  /** False if no candidate is good enough. A healthy query is solved, and has no diagnosis. */
  public boolean solved() {
    return answer.isSolved();
  }

  /** The likeliest first. */
  public List<String> names() {
    return answer.names();
  }

  /** The solution that states just these diagnoses. It has no value if the query is unsolved. */
  public S solution() {
    return typed.apply(
        solved() ? new Solutions(vocabulary).solutionOf(names()) : Description.EMPTY);
  }

  /** How often such a diagnosis is right. Empty if it is not named, or the findings are too few. */
  public Optional<Double> chance(String diagnosis) {
    return answer.diagnoses().stream()
        .filter(one -> one.name().equals(diagnosis) && !Double.isNaN(one.chance()))
        .map(DiagnosisAnswer.Diagnosis::chance)
        .findFirst();
  }

  /** The accuracy that such answers had in trials, from 0 to 1. */
  public double confidence() {
    return answer.confidence();
  }

  /** The cases, the findings that are explained and those that are not, and the alternatives. */
  public DiagnosisAnswer details() {
    return answer;
  }

  /** The details in the words of {@code casewright diagnose}. */
  public String explanation() {
    return String.join("\n", DiagnosisText.lines(answer, settings, vocabulary, all -> all))
        .stripIndent();
  }

  @Override
  public String toString() {
    return solved() ? DiagnosisText.diagnoses(names()) : "unsolved";
  }
}
