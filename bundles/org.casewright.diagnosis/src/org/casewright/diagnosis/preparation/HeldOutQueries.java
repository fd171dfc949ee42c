package org.casewright.diagnosis.preparation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.diagnosis.reasoning.QueryEstimates;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** Cases of the base that are asked as queries, each without its own case, to choose settings. */
final class HeldOutQueries {
  private static final int MOST = 2000;
  private static final int FEWEST = 300;

  /** How many values may be compared in all; beyond that, fewer cases are tried. */
  private static final double COMPARISONS = 5e9;

  /** How many similarities may be kept from one use of the trials to the next. */
  private static final double KEPT_SIMILARITIES = 2e7;

  private static final int PARTIAL = 300;

  /** About as many findings as anybody would enter by hand. */
  private static final int MOST_FINDINGS = 20;

  /** With so few cases, one that is left out has no like, so its trial shows only that. */
  private static final int TOO_FEW_CASES = 10;

  private static final int ENOUGH_CASES = 30;

  private final List<QueryEstimates> queries;
  private final boolean partial;
  private final DiagnosticModel model;
  private final Progress progress;

  private HeldOutQueries(
      List<QueryEstimates> queries, boolean partial, DiagnosticModel model, Progress progress) {
    this.queries = queries;
    this.partial = partial;
    this.model = model;
    this.progress = progress;
  }

  /** The cases as they are. */
  static HeldOutQueries complete(DiagnosticModel model, Progress progress) {
    CaseBase cases = model.whole.subcases();
    double affordable = COMPARISONS / Math.max(1.0, (double) cases.size() * cases.columns().size());
    int[] rows = Sample.of(model.whole.rows(), (int) Math.max(FEWEST, Math.min(MOST, affordable)));
    return new HeldOutQueries(
        Arrays.stream(rows)
            .parallel()
            .mapToObj(row -> new QueryEstimates(cases.problem(row), row, false))
            .toList(),
        false,
        model,
        progress);
  }

  /**
   * The cases with a few of their findings. As in a consultation, those are mostly telling ones.
   */
  static HeldOutQueries partial(DiagnosticModel model, Progress progress) {
    SplittableRandom random = new SplittableRandom(1);
    List<QueryEstimates> queries = new ArrayList<>();
    for (int row : Sample.of(model.whole.rows(), PARTIAL)) {
      Description problem = model.whole.subcases().problem(row);
      // The least of exponential waiting times is a draw by weight, without putting back.
      SortedMap<Double, String> byTurn = new TreeMap<>();
      for (Measure measure : model.whole.similarity().measures()) {
        if (problem.get(measure.attribute().name()).isPresent()) {
          byTurn.put(
              -Math.log(1 - random.nextDouble()) / Math.pow(measure.weight(), 2),
              measure.attribute().name());
        }
      }
      int count = 1 + random.nextInt(Math.max(1, Math.min(MOST_FINDINGS, byTurn.size() - 1)));
      Map<String, Value> few = new HashMap<>(problem.values());
      few.keySet().retainAll(byTurn.values().stream().limit(count).collect(Collectors.toSet()));
      queries.add(new QueryEstimates(new Description(few), row, true));
    }
    return new HeldOutQueries(queries, true, model, progress);
  }

  /** At most so many of the trials. */
  HeldOutQueries fewer(int most) {
    int[] chosen = Sample.of(queries.size(), most);
    return new HeldOutQueries(
        Arrays.stream(chosen).mapToObj(queries::get).toList(), partial, model, progress);
  }

  List<QueryEstimates> queries() {
    return queries;
  }

  /** From 0 to 1, how far what the trials show may overrule the defaults. */
  double credibility() {
    double share = (model.cases.size() - TOO_FEW_CASES) / (double) (ENOUGH_CASES - TOO_FEW_CASES);
    return Math.max(0, Math.min(1, share));
  }

  boolean arePartial() {
    return partial;
  }

  /** The work's result for each trial, in order, worked out on every core. */
  <T> List<T> map(String stage, Function<QueryEstimates, T> work) {
    boolean forgetful =
        (double) queries.size() * model.cases.size() * (1 + model.parts.size()) > KEPT_SIMILARITIES;
    progress.begin(stage + (partial ? ", with few findings" : ""), queries.size());
    return queries.parallelStream()
        .map(
            query -> {
              progress.checkCancelled();
              T result = work.apply(query);
              query.forgetVectors();
              if (forgetful) {
                query.forget();
              }
              progress.advance(1);
              return result;
            })
        .toList();
  }
}
