package org.casewright.benchmarks.retrieval;

import es.ucm.fdi.gaia.jcolibri.cbrcore.CBRCase;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.NNConfig;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.NNScoringMethod;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.similarity.global.Average;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.similarity.local.Equal;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.similarity.local.Interval;
import es.ucm.fdi.gaia.jcolibri.method.retrieve.selection.SelectCases;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Finds the ten nearest of 20,000 cases here and with jCOLIBRI's own functions, one query at a
 * time, and checks that both find the same similarities.
 */
public final class RetrievalSpeedup {
  static final int SPAN = 1000;
  private static final List<String> NUMBERS = List.of("length", "width", "height", "mass");
  private static final List<String> SYMBOLS = List.of("origin", "wrapping");
  private static final int CASES = 20_000;
  private static final int QUERIES = 30;
  private static final int ROUNDS = 3;
  private static final int NEAREST = 10;

  private RetrievalSpeedup() {}

  public static void main(String[] arguments) {
    Random random = new Random(1);
    List<Parcel> parcels = Stream.generate(() -> new Parcel(random)).limit(CASES).toList();
    ToDoubleFunction<Parcel> ours = ours(parcels);
    ToDoubleFunction<Parcel> theirs = theirs(parcels);
    for (int round = 1; round <= ROUNDS; round++) {
      List<Parcel> queries = Stream.generate(() -> new Parcel(random)).limit(QUERIES).toList();
      long start = System.nanoTime();
      double ourSum = queries.stream().mapToDouble(ours).sum();
      long middle = System.nanoTime();
      double theirSum = queries.stream().mapToDouble(theirs).sum();
      long end = System.nanoTime();
      if (Math.abs(ourSum - theirSum) > 1e-6) {
        throw new IllegalStateException("The similarities differ: " + ourSum + " and " + theirSum);
      }
      System.out.printf(
          Locale.ROOT,
          "round %d: %.2f ms a query, jCOLIBRI %.1f ms: %.0fx%n",
          round,
          (middle - start) / 1e6 / QUERIES,
          (end - middle) / 1e6 / QUERIES,
          (double) (end - middle) / (middle - start));
    }
  }

  private static ToDoubleFunction<Parcel> ours(List<Parcel> parcels) {
    List<Attribute> attributes =
        Stream.concat(
                NUMBERS.stream()
                    .map(
                        name ->
                            Attribute.of(name, Kind.NUMBER, Side.PROBLEM)
                                .withSimilarity(new LocalSimilarity.Linear(SPAN))),
                SYMBOLS.stream().map(name -> Attribute.of(name, Kind.SYMBOL, Side.PROBLEM)))
            .toList();
    Neighbours neighbours =
        new Neighbours(
            CaseBase.of(
                new Vocabulary(attributes, Taxonomy.EMPTY),
                parcels.stream()
                    .map(parcel -> new Case("", false, parcel.description()))
                    .toList()));
    return query ->
        neighbours.nearest(query.description(), NEAREST).stream()
            .limit(NEAREST)
            .mapToDouble(Neighbour::similarity)
            .sum();
  }

  private static ToDoubleFunction<Parcel> theirs(List<Parcel> parcels) {
    NNConfig config = new NNConfig();
    config.setDescriptionSimFunction(new Average());
    Stream.concat(NUMBERS.stream(), SYMBOLS.stream())
        .forEach(
            name ->
                config.addMapping(
                    new es.ucm.fdi.gaia.jcolibri.cbrcore.Attribute(name, Parcel.class),
                    NUMBERS.contains(name) ? new Interval(SPAN) : new Equal()));
    List<CBRCase> cases = parcels.stream().map(RetrievalSpeedup::asCase).toList();
    return query ->
        SelectCases.selectTopKRR(
                NNScoringMethod.evaluateSimilarity(cases, asCase(query), config), NEAREST)
            .stream()
            .mapToDouble(result -> result.getEval())
            .sum();
  }

  private static CBRCase asCase(Parcel parcel) {
    CBRCase one = new CBRCase();
    one.setDescription(parcel);
    return one;
  }
}
