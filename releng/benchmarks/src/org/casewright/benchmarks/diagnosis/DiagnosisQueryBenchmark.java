package org.casewright.benchmarks.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.preparation.KnowledgeCache;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.vocabulary.Description;

/**
 * Times single queries, each answered with its whole explanation, and the questions of an
 * interview. Arguments: the number of cases, then the strategies.
 */
public final class DiagnosisQueryBenchmark {
  private static final int QUERIES = 100;

  private static final int INTERVIEWS = 10;
  private static final int QUESTIONS = 10;

  private DiagnosisQueryBenchmark() {}

  public static void main(String[] arguments) {
    Domain domain =
        GeneratedExaminations.of(
            arguments.length == 0 ? 100_000 : Integer.parseInt(arguments[0]), 1);
    CaseBase queries = GeneratedExaminations.of(QUERIES, 2).cases();
    List<Strategy> named =
        Stream.of(arguments)
            .skip(1)
            .map(word -> Strategy.valueOf(word.toUpperCase(Locale.ROOT)))
            .toList();
    for (Strategy strategy : named.isEmpty() ? List.of(Strategy.values()) : named) {
      long start = System.nanoTime();
      Consultant consultant =
          Consultant.prepare(
              domain, DiagnosisOptions.DEFAULT.with(strategy), KnowledgeCache.NONE, Progress.NONE);
      double preparation = (System.nanoTime() - start) / 1e9;
      double[] millis =
          IntStream.range(0, QUERIES)
              .mapToDouble(row -> millis(consultant, queries.problem(row)))
              .sorted()
              .toArray();
      double[] asking =
          IntStream.range(0, INTERVIEWS)
              .mapToObj(row -> interview(consultant, queries.problem(row)))
              .flatMapToDouble(Arrays::stream)
              .sorted()
              .toArray();
      System.out.printf(
          Locale.ROOT,
          "%-9s median %5.1f ms, 95%% within %5.1f ms; a question %5.1f ms, 95%% within %5.1f ms; against %d cases prepared in %.1f s%n",
          strategy.word(),
          millis[QUERIES / 2],
          millis[QUERIES * 95 / 100],
          asking[asking.length / 2],
          asking[asking.length * 95 / 100],
          domain.cases().size(),
          preparation);
    }
  }

  /** The milliseconds that each question took to choose, from an empty query on. */
  private static double[] interview(Consultant consultant, Description patient) {
    double[] millis = new double[QUESTIONS];
    Description told = Description.EMPTY;
    for (int turn = 0; turn < QUESTIONS; turn++) {
      long start = System.nanoTime();
      List<Question> questions = consultant.ask(StatedQuery.of(told), QUESTIONS, Progress.NONE);
      millis[turn] = (System.nanoTime() - start) / 1e6;
      Optional<String> next =
          questions.stream()
              .map(Question::attribute)
              .filter(name -> patient.get(name).isPresent())
              .findFirst();
      if (next.isPresent()) {
        told = told.with(next.get(), patient.get(next.get()).orElseThrow());
      }
    }
    return millis;
  }

  private static double millis(Consultant consultant, Description query) {
    long start = System.nanoTime();
    consultant.answer(StatedQuery.of(query), Progress.NONE);
    return (System.nanoTime() - start) / 1e6;
  }
}
