package org.casewright.benchmarks.learning;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.checking.gain.Errors;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.learn.EarlierKnowledge;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.Learner;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.discovery.learn.Relearned;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * Learns from nearly three quarters of each public table, and with 1% more cases both again and
 * afresh. It compares the names of the rules, and the answers to the last quarter.
 */
public final class LearningSteadiness {
  private static final List<String> TABLES =
      List.of(
          "abalone.arff",
          "auto-mpg.arff",
          "cal-housing.arff",
          "cpu-small.arff",
          "machine-cpu.arff",
          "stock.arff",
          "car.arff",
          "credit-a.arff",
          "hypothyroid.arff",
          "vehicle.arff");

  private static final int MOST_CASES = 4000;
  private static final int MOST_RULES = 100;
  private static final double STEADY = 0.02;

  private LearningSteadiness() {}

  /** The arguments name the tables, if not all are meant. */
  public static void main(String[] arguments) {
    String data = System.getenv("CASEWRIGHT_DATA");
    if (data == null) {
      System.out.println("Skipped: CASEWRIGHT_DATA does not name the folder of the public data.");
      return;
    }
    for (String table : arguments.length == 0 ? TABLES : List.of(arguments)) {
      CaseBase all = AnswerLimits.open(Path.of(data, "tables", table)).cases();
      int[] order = Sample.permutation(all.size());
      int used = Math.min(order.length, MOST_CASES);
      int more = used * 3 / 4;
      CaseBase queries = all.select(Arrays.copyOfRange(order, more, used));
      CaseBase fewerCases = all.select(Arrays.copyOf(order, more * 100 / 101));
      CaseBase moreCases = all.select(Arrays.copyOf(order, more));
      Learned before = learn(fewerCases).adapting();
      LearningOutcome afresh = learn(moreCases);
      Relearned again =
          new EarlierKnowledge(moreCases.withVocabulary(before.vocabulary()), before)
              .orBetter(afresh, Progress.NONE);
      Solver first = solver(before, fewerCases);
      Solver unchanged = solver(before, moreCases);
      System.out.printf(
          Locale.ROOT,
          "%-18s %2d rules; the new cases alone leave %5.1f%% steady; afresh %s%n",
          table,
          before.rules().size(),
          steadyPercent(first, unchanged, queries),
          again.freshGain().describe());
      for (LearningOutcome outcome : List.of(again.outcome(), afresh)) {
        Solver second = solver(outcome.adapting(), moreCases);
        System.out.printf(
            Locale.ROOT,
            "  %-7s %s; steady answers: %5.1f%% by learning, %5.1f%% with the new cases%n",
            again.isKept() && outcome != afresh ? "kept" : "afresh",
            names(before, outcome.adapting()),
            steadyPercent(unchanged, second, queries),
            steadyPercent(first, second, queries));
      }
    }
  }

  private static String names(Learned before, Learned after) {
    List<String> earlier = before.rules().stream().map(Rule::name).toList();
    List<String> later = after.rules().stream().map(Rule::name).toList();
    List<String> kept = earlier.stream().filter(later::contains).toList();
    return String.format(
        Locale.ROOT,
        "%2d rules, %2d names kept, %s",
        later.size(),
        kept.size(),
        kept.equals(later.stream().filter(earlier::contains).toList()) ? "in order" : "reordered");
  }

  private static LearningOutcome learn(CaseBase cases) {
    return Learner.learn(cases, List.of(), Optional.empty(), MOST_RULES, Progress.NONE);
  }

  private static Solver solver(Learned learned, CaseBase cases) {
    return new Solver(
        cases.withVocabulary(learned.vocabulary()), learned.rules(), learned.retrieval());
  }

  /** A number is steady if it moves by under 2%, and a symbol if it stays. */
  private static double steadyPercent(Solver before, Solver after, CaseBase queries) {
    Attribute solution = queries.vocabulary().attributes(Side.SOLUTION).get(0);
    int steady = 0;
    for (int row = 0; row < queries.size(); row++) {
      Description first = before.solve(queries.problem(row)).solution();
      Description second = after.solve(queries.problem(row)).solution();
      double move = Errors.of(solution, first.get(solution.name()), second.get(solution.name()));
      steady +=
          move == 0
                  || Errors.isNumeric(solution)
                      && move < STEADY * Math.abs(first.number(solution.name()))
              ? 1
              : 0;
    }
    return 100.0 * steady / queries.size();
  }
}
