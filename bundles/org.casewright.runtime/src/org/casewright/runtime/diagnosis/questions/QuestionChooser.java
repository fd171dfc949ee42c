package org.casewright.runtime.diagnosis.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/**
 * Chooses the unknown findings that would settle most for their cost, over all diagnoses at once.
 * Safe for any thread.
 */
public final class QuestionChooser {
  /** The summed squared error that is left by two diagnoses, each sure to 97 in 100. */
  private static final double SETTLED = 0.06;

  /** Where faults are rare, the doubt is small from the start, and must fall to this share. */
  private static final double SHARE_LEFT = 0.25;

  /** A finding that gains less is not worth asking for, however cheap. */
  private static final double LEAST_GAIN = 0.0005;

  /** Ranks findings that cost nothing among themselves by their gain. */
  private static final double LEAST_COST = 1e-9;

  /** A diagnosis is listed with a question if it gains this share of what the first does. */
  private static final double WORTH_LISTING = 0.2;

  private static final int MOST_LISTED = 3;

  /** One unknown finding, and what it would settle. */
  private static final class UnknownFinding {
    final AnswerTable table;
    final Lookahead lookahead;
    final double[] localGains;

    UnknownFinding(AnswerTable table, Lookahead lookahead) {
      this.table = table;
      this.lookahead = lookahead;
      localGains = lookahead.gains(table);
    }

    /** With each diagnosis counting by a factor. */
    double gain(double[] factors) {
      int[] diagnoses = lookahead.part().diagnoses();
      double gain = 0;
      for (int local = 0; local < diagnoses.length; local++) {
        gain += factors[diagnoses[local]] * localGains[local];
      }
      return gain;
    }
  }

  private final List<String> names;
  private final List<List<CoveringRelation>> profiles;
  private final double[] ones;
  private final double settled;
  private final Map<Part, List<AnswerTable>> tables = new ConcurrentHashMap<>();

  /**
   * @param profiles by diagnosis, the findings that it predicts
   */
  public QuestionChooser(DiagnosedCases cases, List<List<CoveringRelation>> profiles) {
    this.profiles = profiles;
    names = cases.names();
    double atFirst =
        IntStream.range(0, names.size())
            .mapToDouble(diagnosis -> (double) cases.count(diagnosis) / cases.size())
            .map(chance -> chance * (1 - chance))
            .sum();
    settled = Math.min(SETTLED, SHARE_LEFT * atFirst);
    ones = new double[names.size()];
    Arrays.fill(ones, 1);
  }

  /**
   * The best first. A later one counts only for the doubt that the earlier ones are expected to
   * leave.
   *
   * @param stated what needs no asking
   */
  public List<Question> best(List<PartDoubts> parts, Description stated, int most) {
    double[] doubts = new double[names.size()];
    for (PartDoubts part : parts) {
      int[] diagnoses = part.query().part().diagnoses();
      for (int local = 0; local < diagnoses.length; local++) {
        doubts[diagnoses[local]] += part.doubt(local) + part.neglect(local);
      }
    }
    if (Arrays.stream(doubts).sum() < settled) {
      return List.of();
    }
    List<List<UnknownFinding>> open = worthAsking(parts, stated);
    double[] left = ones.clone();
    List<Question> questions = new ArrayList<>();
    while (questions.size() < most && !open.isEmpty()) {
      List<UnknownFinding> best =
          Collections.max(
              open,
              Comparator.comparingDouble(one -> gain(one, left) / Math.max(LEAST_COST, cost(one))));
      open.remove(best);
      questions.add(question(best));
      for (UnknownFinding finding : best) {
        int[] diagnoses = finding.lookahead.part().diagnoses();
        for (int local = 0; local < diagnoses.length; local++) {
          if (finding.localGains[local] > 0) {
            left[diagnoses[local]] *= 1 - finding.localGains[local] / doubts[diagnoses[local]];
          }
        }
      }
    }
    return questions;
  }

  /** Each unknown finding, as all the parts that hold it see it. */
  private List<List<UnknownFinding>> worthAsking(List<PartDoubts> parts, Description stated) {
    Map<String, List<UnknownFinding>> byAttribute = new LinkedHashMap<>();
    for (PartDoubts doubts : parts) {
      Lookahead lookahead = new Lookahead(doubts);
      for (AnswerTable table : tables.computeIfAbsent(lookahead.part(), this::tablesOf)) {
        if (stated.get(table.attribute().name()).isEmpty()) {
          byAttribute
              .computeIfAbsent(table.attribute().name(), name -> new ArrayList<>())
              .add(new UnknownFinding(table, lookahead));
        }
      }
    }
    List<List<UnknownFinding>> worth = new ArrayList<>(byAttribute.values());
    worth.removeIf(finding -> gain(finding, ones) < LEAST_GAIN);
    return worth;
  }

  private List<AnswerTable> tablesOf(Part part) {
    return part.similarity().measures().stream()
        .map(Measure::attribute)
        .map(
            attribute ->
                AnswerTable.of(
                    part, attribute, attribute.isText() ? predictedWords(attribute) : Set.of()))
        .toList();
  }

  private Set<String> predictedWords(Attribute text) {
    return profiles.stream()
        .flatMap(List::stream)
        .filter(relation -> relation.attribute().equals(text.name()))
        .map(relation -> relation.value().toString())
        .collect(Collectors.toSet());
  }

  /** It is told as the part that gains most from it sees it. */
  private Question question(List<UnknownFinding> views) {
    UnknownFinding finding =
        Collections.max(views, Comparator.comparingDouble(view -> view.gain(ones)));
    double[] gains = finding.localGains;
    double highest = Arrays.stream(gains).max().orElse(0);
    int[] decided =
        IntStream.range(0, gains.length)
            .filter(local -> gains[local] >= WORTH_LISTING * highest)
            .boxed()
            .sorted(Comparator.comparingDouble(local -> -gains[local]))
            .limit(MOST_LISTED)
            .mapToInt(local -> local)
            .toArray();
    Lookahead lookahead = finding.lookahead;
    return new Question(
        finding.table.attribute().name(),
        gain(views, ones),
        cost(views),
        Arrays.stream(decided)
            .mapToObj(
                local ->
                    new Question.DiagnosisChance(
                        names.get(lookahead.part().diagnoses()[local]), lookahead.chanceOf(local)))
            .toList(),
        lookahead.answers(finding.table, decided, names));
  }

  private static double gain(List<UnknownFinding> views, double[] factors) {
    double gain = 0;
    for (UnknownFinding view : views) {
      gain += view.gain(factors);
    }
    return gain;
  }

  private static double cost(List<UnknownFinding> views) {
    return views.get(0).table.attribute().cost().orElse(1);
  }
}
