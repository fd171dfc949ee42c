package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Weighted similarity between a query and the cases of a base. Safe for any thread. */
public final class Similarity {
  /** Similarities are rounded to this many steps, so that the order of adding breaks no tie. */
  public static final double RESOLUTION = 1e9;

  private final CaseBase cases;
  private final Compared scope;
  private final List<Measure> measures;

  /** What a query does not state counts for nothing. */
  public Similarity(CaseBase cases) {
    this(cases, Compared.STATED_BY_QUERY);
  }

  public Similarity(CaseBase cases, Compared compared) {
    this.scope = compared;
    this.cases = cases;
    this.measures =
        cases.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(attribute -> attribute.weight().orElse(1) > 0)
            .map(attribute -> new Measure(attribute, cases))
            .toList();
  }

  public static double rounded(double similarity) {
    return Math.rint(similarity * RESOLUTION) / RESOLUTION;
  }

  public CaseBase cases() {
    return cases;
  }

  public Compared compared() {
    return scope;
  }

  /** One for each problem attribute that has any weight. */
  public List<Measure> measures() {
    return measures;
  }

  public double between(int row, Description query) {
    return between(cases.problem(row), cases.isGeneral(row), query, Map.of());
  }

  /**
   * @param bridged by attribute, the share of its dissimilarity that adaptation makes good
   */
  public double between(
      Description source, boolean general, Description query, Map<String, Double> bridged) {
    Amalgamation whole = new Amalgamation();
    for (Measure measure : measures) {
      String name = measure.attribute().name();
      Optional<Value> ours = source.get(name);
      Optional<Value> theirs = query.get(name);
      if (counts(measure, ours, theirs)) {
        whole.add(
            measure,
            measure.weight(),
            (1 - local(measure, ours, general, theirs)) * (1 - bridged.getOrDefault(name, 0.0)));
      }
    }
    return whole.similarity();
  }

  /** The share of all weight that lies on what the query states; 1 if nothing has weight. */
  public double statedShare(Description query) {
    double stated = 0;
    double all = 0;
    for (Measure measure : measures) {
      stated += query.get(measure.attribute().name()).isPresent() ? measure.weight() : 0;
      all += measure.weight();
    }
    return all == 0 ? 1 : rounded(stated / all);
  }

  /** Whether the weighted mean is all that there is to it. */
  boolean isAveraged() {
    return measures.stream().allMatch(measure -> measure.attribute().scoring().isAveraged());
  }

  /** Only what the query states can limit a similarity, or suffice for it. */
  private boolean counts(Measure measure, Optional<Value> source, Optional<Value> query) {
    return measure.attribute().scoring().isAveraged()
        ? scope.includes(source, query)
        : query.isPresent();
  }

  /** What each compared attribute adds to the weighted mean in a case's similarity. */
  public List<LocalScore> scores(int row, Description query) {
    Description source = cases.problem(row);
    List<Measure> counted =
        measures.stream()
            .filter(
                one ->
                    counts(
                        one, source.get(one.attribute().name()), query.get(one.attribute().name())))
            .toList();
    double weight = counted.stream().mapToDouble(Measure::weightInMean).sum();
    List<LocalScore> scores = new ArrayList<>();
    for (Measure measure : counted) {
      String name = measure.attribute().name();
      double local = local(measure, source.get(name), cases.isGeneral(row), query.get(name));
      scores.add(
          new LocalScore(
              measure.attribute(),
              source.get(name),
              rounded(local),
              weight == 0 ? 0 : rounded(local * measure.weightInMean() / weight)));
    }
    return scores;
  }

  /** The similarity that is left when so much of the compared weight is lost. */
  public static double of(double lost, double compared) {
    return compared == 0 ? 0 : rounded(1 - lost / compared);
  }

  /** The local similarity of an attribute that at least one side knows. */
  public static double local(
      Measure measure, Optional<Value> source, boolean general, Optional<Value> query) {
    if (source.isPresent() && query.isPresent()) {
      return measure.between(source.get(), query.get(), general);
    }
    if (source.isPresent()) {
      return Measure.ONE_SIDED;
    }
    return general ? 1 : measure.ofMissing();
  }
}
