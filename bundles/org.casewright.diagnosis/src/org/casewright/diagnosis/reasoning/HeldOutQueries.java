package org.casewright.diagnosis.reasoning;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;

/** Cases of the base that are asked as queries, each without its own case, to choose settings. */
final class HeldOutQueries {
  private static final int MOST = 4000;
  private static final int FEWEST = 300;

  /** How many values may be compared in all; beyond that, fewer cases are tried. */
  private static final double COMPARISONS = 5e9;

  /** How many similarities may be kept from one use of the trials to the next. */
  private static final double KEPT_SIMILARITIES = 2e7;

  private final List<QueryEstimates> queries;
  private final boolean forgetful;
  private final Progress progress;

  HeldOutQueries(PreparedKnowledge knowledge, Progress progress) {
    this(queries(knowledge), knowledge, progress);
  }

  private HeldOutQueries(
      List<QueryEstimates> queries, PreparedKnowledge knowledge, Progress progress) {
    this(
        queries,
        (double) queries.size() * knowledge.cases.size() * (1 + knowledge.parts.size())
            > KEPT_SIMILARITIES,
        progress);
  }

  private HeldOutQueries(List<QueryEstimates> queries, boolean forgetful, Progress progress) {
    this.queries = queries;
    this.forgetful = forgetful;
    this.progress = progress;
  }

  private static List<QueryEstimates> queries(PreparedKnowledge knowledge) {
    CaseBase cases = knowledge.whole.subcases();
    double affordable = COMPARISONS / Math.max(1.0, (double) cases.size() * cases.columns().size());
    int[] rows =
        Sample.of(knowledge.whole.rows(), (int) Math.max(FEWEST, Math.min(MOST, affordable)));
    return Arrays.stream(rows)
        .parallel()
        .mapToObj(row -> new QueryEstimates(cases.problem(row), row))
        .toList();
  }

  /** At most so many of the trials. */
  HeldOutQueries fewer(int most) {
    int[] chosen = Sample.of(queries.size(), most);
    return new HeldOutQueries(
        Arrays.stream(chosen).mapToObj(queries::get).toList(), forgetful, progress);
  }

  List<QueryEstimates> queries() {
    return queries;
  }

  /** The work's result for each trial, in order, worked out on every core. */
  <T> List<T> map(String stage, Function<QueryEstimates, T> work) {
    progress.begin(stage, queries.size());
    return queries.parallelStream()
        .map(
            queryEstimates -> {
              progress.checkCancelled();
              T result = work.apply(queryEstimates);
              if (forgetful) {
                queryEstimates.forget();
              }
              progress.advance(1);
              return result;
            })
        .toList();
  }
}
