package org.casewright.runtime.diagnosis.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.cases.MatchingCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.TopRows;
import org.casewright.runtime.diagnosis.estimators.Calibration;

/**
 * What the subcases that match a query foretell of one more answer, and of the diagnoses after it.
 * As in {@link MatchingCases}, a subcase predicts partly by its own value and partly by its
 * profile.
 */
final class Lookahead {
  /** Of more subcases, a sample of this size stands for all. */
  private static final int MOST_SUBCASES = 4000;

  /** Keeps what one stray case shows of a nearly absent diagnosis from counting in full. */
  private static final double LEAST_VARIANCE = 0.005;

  /** Any finding that is known so often serves to examine a part; what it tells then decides. */
  private static final double MOSTLY_KNOWN = 0.5;

  private static final int CASES_SHOWN = 3;
  private static final double RAREST_SHOWN = 0.01;

  /**
   * @param chances by answer
   * @param together by answer and diagnosis, the chance of both
   */
  private record Forecast(double[] chances, double[][] together) {}

  private final PartDoubts doubts;
  private final Part part;
  private final int[] rows;
  private final double[] weights;
  private final double[] chances;
  private final double[] ofStates;

  /** By state, the diagnoses that come with it, and the weight of the subcases in which they do. */
  private final int[][] partners;

  private final double[][] pairs;

  /** The share of a diagnosis's variance that one more answer explains by chance alone. */
  private final double noise;

  Lookahead(PartDoubts doubts) {
    this.doubts = doubts;
    part = doubts.query().part();
    MatchingCases matching = doubts.query().matching();
    if (part.rows().length <= MOST_SUBCASES) {
      rows = part.rows();
      weights = matching.weights();
    } else {
      int[] sample = matching.sample(MOST_SUBCASES);
      rows = BitSets.of(sample).stream().toArray();
      weights = new double[matching.weights().length];
      for (int row : sample) {
        weights[row] += 1.0 / sample.length;
      }
    }
    chances = new double[part.diagnoses().length];
    ofStates = new double[chances.length + 1];
    pairs = new double[ofStates.length][chances.length];
    double squares = 0;
    for (int row : rows) {
      squares += weights[row] * weights[row];
      double share = weights[row] / part.states(row).length;
      for (int state : part.states(row)) {
        ofStates[state] += share;
        for (int diagnosis : part.local(row)) {
          pairs[state][diagnosis] += share;
          chances[diagnosis] += share;
        }
      }
    }
    partners =
        Arrays.stream(pairs)
            .map(
                with ->
                    IntStream.range(0, with.length)
                        .filter(diagnosis -> with[diagnosis] > 0)
                        .toArray())
            .toArray(int[][]::new);
    double own = MatchingCases.OWN * MatchingCases.OWN;
    noise = own * squares + (1 - own) / Math.max(1, part.rows().length);
  }

  Part part() {
    return part;
  }

  /** By the part's local numbers, the squared error that the answer is expected to remove. */
  double[] gains(AnswerTable table) {
    Forecast forecast = forecast(table);
    double[] explained = new double[chances.length];
    double available = 0;
    double freedoms = 0;
    for (int answer = 0; answer < forecast.chances().length; answer++) {
      double chance = forecast.chances()[answer];
      available += chance;
      // An answer that hardly occurs cannot explain much by chance either.
      freedoms += (1 - chance) * Math.min(1, chance / noise);
      for (int diagnosis = 0; chance > 0 && diagnosis < chances.length; diagnosis++) {
        double change = forecast.together()[answer][diagnosis] / chance - chances[diagnosis];
        explained[diagnosis] += chance * change * change;
      }
    }
    for (int diagnosis = 0; diagnosis < chances.length; diagnosis++) {
      double variance = chances[diagnosis] * (1 - chances[diagnosis]);
      double share =
          (explained[diagnosis] - freedoms * noise * variance) / (variance + LEAST_VARIANCE);
      explained[diagnosis] =
          Math.max(0, share) * doubts.doubt(diagnosis)
              + Math.min(1, available / MOSTLY_KNOWN) * doubts.neglect(diagnosis);
    }
    return explained;
  }

  double chanceOf(int diagnosis) {
    return doubts.chances()[diagnosis];
  }

  /**
   * The answers that may come.
   *
   * @param decided local numbers, the diagnosis that it tells most about first
   */
  List<Question.PossibleAnswer> answers(AnswerTable table, int[] decided, List<String> names) {
    Forecast forecast = forecast(table);
    double available = Arrays.stream(forecast.chances()).sum();
    List<Question.PossibleAnswer> answers = new ArrayList<>();
    for (int answer = 0; answer < forecast.chances().length; answer++) {
      double chance = forecast.chances()[answer];
      double[] together = forecast.together()[answer];
      if (chance > RAREST_SHOWN * available) {
        answers.add(
            new Question.PossibleAnswer(
                table.findings().get(answer),
                chance / available,
                Arrays.stream(decided)
                    .mapToObj(
                        diagnosis ->
                            new Question.DiagnosisChance(
                                names.get(part.diagnoses()[diagnosis]),
                                after(diagnosis, together[diagnosis] / chance)))
                    .toList(),
                casesShowing(
                    table,
                    answer,
                    decided[0],
                    together[decided[0]] / chance > chances[decided[0]])));
      }
    }

    return answers;
  }

  /** The present chance, with its odds changed as those among the matching subcases are. */
  private double after(int diagnosis, double amongMatching) {
    return Calibration.chanceOf(
        Calibration.logOddsOf(chanceOf(diagnosis))
            + Calibration.logOddsOf(amongMatching)
            - Calibration.logOddsOf(chances[diagnosis]));
  }

  /**
   * The best matches that give the answer; first those that have the diagnosis if it speaks for it.
   */
  private List<String> casesShowing(
      AnswerTable table, int answer, int diagnosis, boolean speaksFor) {
    BitSet holders = BitSets.of(part.holders(part.diagnoses()[diagnosis]));
    double[] matching = doubts.query().matching().weights();
    double[] ranks = new double[matching.length];
    int[] giving =
        Arrays.stream(part.rows()).filter(row -> table.answerOf()[row] == answer).toArray();
    for (int row : giving) {
      ranks[row] = matching[row] + (holders.get(row) == speaksFor ? 1 : 0);
    }
    return Arrays.stream(TopRows.of(ranks, giving, CASES_SHOWN))
        .mapToObj(part.subcases()::id)
        .toList();
  }

  private Forecast forecast(AnswerTable table) {
    double[] ofAnswers = new double[table.findings().size()];
    double[][] together = new double[ofAnswers.length][chances.length];
    for (int row : rows) {
      int answer = table.answerOf()[row];
      if (answer != AnswerTable.NONE) {
        double weight = MatchingCases.OWN * weights[row];
        ofAnswers[answer] += weight;
        for (int diagnosis : part.local(row)) {
          together[answer][diagnosis] += weight;
        }
      }
    }
    for (int answer = 0; answer < ofAnswers.length; answer++) {
      for (int state = 0; state < ofStates.length; state++) {
        double share = (1 - MatchingCases.OWN) * table.shares()[answer][state];
        ofAnswers[answer] += share * ofStates[state];
        for (int diagnosis : partners[state]) {
          together[answer][diagnosis] += share * pairs[state][diagnosis];
        }
      }
    }
    return new Forecast(ofAnswers, together);
  }
}
