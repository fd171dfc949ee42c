package org.casewright.runtime.diagnosis;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Says answers and settings in sentences, the same wherever they are shown. */
public final class DiagnosisText {
  public static final String NOTHING_TO_ASK =
      "Asking more is of no use: no unknown finding is likely to change the answer.";

  private DiagnosisText() {}

  /** A similarity or a chance, to two places. It is 1 only if it truly is. */
  public static String share(double share) {
    if (Double.isNaN(share)) {
      return "unknown";
    }
    return BigDecimal.valueOf(share > 0.99 && share < 1 ? 0.99 : share)
        .setScale(2, RoundingMode.HALF_UP)
        .toPlainString();
  }

  /**
   * The whole explanation, each line indented.
   *
   * @param shorten may leave out some of a list of findings
   */
  public static List<String> lines(
      DiagnosisAnswer answer,
      Settings settings,
      Vocabulary vocabulary,
      UnaryOperator<List<String>> shorten) {
    List<String> lines = new ArrayList<>();
    lines.add("  " + outcome(answer, settings));
    for (DiagnosisAnswer.Diagnosis diagnosis : answer.diagnoses()) {
      lines.add("  " + diagnosis.name() + ", chance " + share(diagnosis.chance()));
      list(
          lines,
          "    cases     ",
          diagnosis.cases().stream().map(source -> of(source, vocabulary)).toList());
      list(
          lines,
          "    explains  ",
          shorten.apply(diagnosis.findings().stream().map(DiagnosisText::of).toList()));
      list(lines, "    follows   ", implied(diagnosis));
      list(lines, "    chance by ", diagnosis.reasons().stream().map(DiagnosisText::of).toList());
    }
    list(
        lines,
        "  Healthy as  ",
        answer.sources().stream()
            .filter(source -> source.diagnoses().isEmpty())
            .map(DiagnosisText::place)
            .toList());
    list(lines, "  Unexplained ", shorten.apply(answer.unexplained()));
    list(
        lines,
        "  Unexamined  ",
        answer.unexamined().isEmpty()
            ? List.of()
            : List.of(String.join(", ", answer.unexamined())));
    list(
        lines,
        answer.isSolved() ? "  Or else     " : "  Closest     ",
        answer.alternatives().stream().map(other -> of(other, answer, settings)).toList());
    return lines;
  }

  /** Adds the items, one below the other, with the label before the first. */
  public static void list(List<String> lines, String label, List<String> items) {
    for (int index = 0; index < items.size(); index++) {
      lines.add((index == 0 ? label : " ".repeat(label.length())) + items.get(index));
    }
  }

  /** How the answer came about, and so what decided it. */
  public static String outcome(DiagnosisAnswer answer, Settings settings) {
    String figures =
        " (similarity "
            + share(answer.similarity())
            + ", confidence "
            + share(answer.confidence())
            + (answer.outcome() == DiagnosisAnswer.AnswerKind.BUILT
                ? coverage(answer.coverage(), settings)
                : "")
            + ").";
    boolean bySimilarity = settings.ranking() == CandidateRanking.SIMILARITY;
    return switch (answer.outcome()) {
      case UNSOLVED -> "Unsolved: " + whyUnsolved(answer, settings) + ".";
      case REUSED ->
          "Reused case "
              + answer.sources().get(0).id()
              + (bySimilarity
                      || answer.similarity() >= settings.reuseThreshold()
                      || !answer.unexamined().isEmpty()
                  ? ", the most similar"
                  : ", whose diagnoses have the best chances")
              + figures;
      case BUILT ->
          "Built from "
              + Numbers.count(answer.sources().size(), "subcase")
              + "; of the candidates, this one "
              + (bySimilarity ? "is the most similar" : "has the likeliest diagnoses")
              + figures;
    };
  }

  private static String whyUnsolved(DiagnosisAnswer answer, Settings settings) {
    if (answer.alternatives().isEmpty()) {
      return "no case can fit the query";
    }
    return answer.similarity() < settings.threshold()
        ? "the best candidate has similarity "
            + share(answer.similarity())
            + ", below the threshold of "
            + share(settings.threshold())
        : "the best candidate has confidence "
            + share(answer.alternatives().get(0).confidence())
            + ", below the "
            + share(settings.leastConfidence())
            + " that is needed";
  }

  /** Only set covering builds its candidates for hypotheses. */
  private static String coverage(double coverage, Settings settings) {
    return settings.strategy() == Strategy.COVERING || settings.strategy() == Strategy.COMBINED
        ? ", coverage " + share(coverage)
        : "";
  }

  /** The finding, and what it is asked for. */
  public static String of(Question question) {
    return question.attribute()
        + (question.cost() == 1 ? "" : " (cost " + Numbers.exact(question.cost()) + ")")
        + ", "
        + purpose(question);
  }

  /** As in {@code to decide Drought 0.18, RootRot 0.17}. */
  public static String purpose(Question question) {
    return "to decide " + chances(question.decides());
  }

  /** What would follow from one answer, and the cases that show it. */
  public static String of(Question.PossibleAnswer answer) {
    return "if "
        + answer.finding()
        + " ("
        + Math.round(100 * answer.chance())
        + "%): "
        + chances(answer.then())
        + (answer.cases().isEmpty() ? "" : "; as in " + String.join(", ", answer.cases()));
  }

  private static String chances(List<Question.DiagnosisChance> chances) {
    return chances.stream()
        .map(one -> one.diagnosis() + " " + share(one.chance()))
        .collect(Collectors.joining(", "));
  }

  /** One line if an axiom concludes the diagnosis, and else none. */
  public static List<String> implied(DiagnosisAnswer.Diagnosis diagnosis) {
    return diagnosis.implied()
        ? List.of("by an axiom, from the findings or the other diagnoses")
        : List.of();
  }

  public static String of(DiagnosisAnswer.Reason reason) {
    String who =
        switch (reason.method()) {
          case PROFILE -> "profile";
          case TREE_VOTE -> "cases sorted alike by trees";
          case NEIGHBOUR_VOTE -> "most similar cases";
        };
    return who
        + (reason.partition().isEmpty() ? ", on all findings" : ", in " + reason.partition())
        + ": "
        + share(reason.estimate())
        + " at weight "
        + share(reason.weight());
  }

  public static String of(DiagnosisAnswer.ExplainedFinding explained) {
    String predicted =
        explained.predicted().equals(explained.finding()) ? "" : explained.predicted() + " ";
    return explained.finding()
        + " ("
        + predicted
        + "in "
        + Math.round(100 * explained.frequency())
        + "% of its cases, "
        + Math.round(100 * explained.elsewhere())
        + "% of others)";
  }

  /** The case, with its diagnoses and its extra information. */
  public static String of(DiagnosisAnswer.SourceCase source, Vocabulary vocabulary) {
    String info =
        source.info().values().entrySet().stream()
            .map(
                one ->
                    "; "
                        + one.getKey()
                        + ": "
                        + vocabulary.attribute(one.getKey()).show(one.getValue()))
            .collect(Collectors.joining());
    return place(source) + ", had " + diagnoses(source.diagnoses()) + info;
  }

  /** The case alone, and how similar it is. */
  public static String place(DiagnosisAnswer.SourceCase source) {
    return source.id()
        + (source.partition().isEmpty() ? "" : " in " + source.partition())
        + ", similarity "
        + share(source.similarity());
  }

  /** An alternative, by how it differs from the answer unless it has no diagnosis in common. */
  public static String of(
      DiagnosisAnswer.Alternative alternative, DiagnosisAnswer answer, Settings settings) {
    List<String> more =
        alternative.diagnoses().stream().filter(name -> !answer.names().contains(name)).toList();
    List<String> fewer =
        answer.names().stream().filter(name -> !alternative.diagnoses().contains(name)).toList();
    String change =
        more.isEmpty()
            ? "without " + diagnoses(fewer)
            : fewer.isEmpty()
                ? "also " + diagnoses(more)
                : diagnoses(more) + " in place of " + diagnoses(fewer);
    return (more.size() == alternative.diagnoses().size() ? diagnoses(more) : change)
        + " (similarity "
        + share(alternative.similarity())
        + ", confidence "
        + share(alternative.confidence())
        + coverage(alternative.coverage(), settings)
        + "; from "
        + alternative.sources().stream()
            .map(DiagnosisAnswer.SourceCase::id)
            .distinct()
            .collect(Collectors.joining(", "))
        + ")"
        + (alternative.explains().isEmpty()
            ? ""
            : ", which explains " + Spelling.list(alternative.explains()));
  }

  public static String diagnoses(List<String> names) {
    return names.isEmpty() ? "no diagnosis" : String.join(", ", names);
  }
}
