package org.casewright.workbench.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;

/** The held-out answers that a rule fixes and breaks. */
record ChangedAnswerRows(
    List<ChangedAnswer> answers, Vocabulary vocabulary, Function<Description, String> answerWords)
    implements Rows {
  ChangedAnswerRows(List<ChangedAnswer> answers, CaseBase cases) {
    this(answers, cases.vocabulary(), SolutionWords.forAnswers(cases));
  }

  /** As in {@code Fixes 14, Breaks 1}. */
  String title() {
    return "Fixes " + count(true) + ", Breaks " + count(false);
  }

  private String count(boolean fixed) {
    return Numbers.grouped(
        answers.stream()
            .filter(one -> one.saved() > 0 == fixed)
            .mapToInt(ChangedAnswer::copies)
            .sum());
  }

  @Override
  public List<String> columns() {
    return List.of("Answer", "Case", "Without the rule", "With it", "Right", "Problem");
  }

  @Override
  public int size() {
    return answers.size();
  }

  @Override
  public Object cell(int row, int column) {
    ChangedAnswer answer = answers.get(row);
    return switch (column) {
      case 0 -> answer.saved() > 0 ? "fixed" : "broken";
      case 1 ->
          answer.id() + (answer.copies() > 1 ? " and " + (answer.copies() - 1) + " alike" : "");
      case 2 -> solution(answer.before());
      case 3 -> solution(answer.after());
      case 4 -> solution(answer.truth());
      default -> answer.problem().describe(vocabulary);
    };
  }

  @Override
  public Optional<Icon> icon(int row) {
    return Optional.of(answers.get(row).saved() > 0 ? Icon.ACCEPT : Icon.WARNING);
  }

  private String solution(Description solution) {
    return solution.values().isEmpty() ? "unknown" : answerWords.apply(solution);
  }
}
