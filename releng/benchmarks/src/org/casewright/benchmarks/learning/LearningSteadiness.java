package org.casewright.benchmarks.learning;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.checking.gain.Errors;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.Learner;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * Learns from three quarters of each public table, and again without 1% of those cases. It compares
 * the names of the rules, and the answers to the last quarter.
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
      Learned before = learn(fewerCases);
      Learned after = learn(moreCases);
      List<String> earlier = before.rules().stream().map(Rule::name).toList();
      List<String> later = after.rules().stream().map(Rule::name).toList();
      List<String> kept = earlier.stream().filter(later::contains).toList();
      Solver relearned = solver(after, moreCases);
      System.out.printf(
          Locale.ROOT,
          "%-18s %2d rules, then %2d; %2d names kept, %s; steady answers: %5.1f%% by relearning, %5.1f%% with the new cases%n",
          table,
          earlier.size(),
          later.size(),
          kept.size(),
          kept.equals(later.stream().filter(earlier::contains).toList()) ? "in order" : "reordered",
          steadyPercent(solver(before, moreCases), relearned, queries),
          steadyPercent(solver(before, fewerCases), relearned, queries));
    }
  }

  private static Learned learn(CaseBase cases) {
    return Learner.learn(cases, List.of(), Optional.empty(), MOST_RULES, Progress.NONE).adapting();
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
