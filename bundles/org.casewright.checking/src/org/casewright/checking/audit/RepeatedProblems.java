package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Finds duplicates and contradictions. The more usual either is in a base, the less it means. */
final class RepeatedProblems {
  /** Numbers that differ by this share of the larger one half count as a contradiction. */
  private static final double TELLING_DIFFERENCE = 0.03;

  private static final int SAMPLED = 2000;

  private final CaseBase cases;
  private final EqualCases equal;

  /** A common problem comes twice by chance, and an unusual one more likely by mistake. */
  private final Comparator<int[]> unusualFirst;

  private RepeatedProblems(CaseBase cases) {
    this.cases = cases;
    this.equal = EqualCases.throughout(cases);
    int[] sample = Sample.of(cases.size(), SAMPLED);
    List<ToDoubleFunction<int[]>> shares =
        cases.vocabulary().attributes(Side.PROBLEM).stream()
            .map(attribute -> commonness(cases.column(attribute.name()), sample))
            .toList();
    unusualFirst =
        Comparator.comparingDouble(
            rows -> shares.stream().mapToDouble(one -> one.applyAsDouble(rows)).sum());
  }

  /** For equal rows, the logarithm of how many of the sample have their value. */
  private static ToDoubleFunction<int[]> commonness(Column column, int[] sample) {
    Map<Optional<Value>, Long> counts =
        Arrays.stream(sample)
            .boxed()
            .collect(Collectors.groupingBy(column::value, Collectors.counting()));
    return rows -> Math.log(counts.getOrDefault(column.value(rows[0]), 1L));
  }

  static List<Suspicion> in(CaseBase cases) {
    RepeatedProblems repeats = new RepeatedProblems(cases);
    return Stream.concat(repeats.duplicates(), repeats.contradictions()).toList();
  }

  private Stream<Suspicion> duplicates() {
    double certainty = rarity(cases.size() - equal.size());
    return Arrays.stream(equal.rowsOf())
        .filter(rows -> rows.length > 1)
        .sorted(unusualFirst)
        .map(
            rows -> {
              List<String> names = Suspicion.names(cases, rows);
              return new Suspicion(
                  Suspicion.Fault.DUPLICATE,
                  names,
                  names.subList(1, names.size()),
                  Optional.empty(),
                  Optional.empty(),
                  certainty,
                  Numbers.count(rows.length, "case")
                      + " agree in all of their problem and solution, and each of them votes.");
            });
  }

  private Stream<Suspicion> contradictions() {
    // A weight of 0 hides an attribute from retrieval, but the problems still differ in it.
    CaseBase weighted = cases.withVocabulary(cases.vocabulary().map(one -> one.withWeight(1)));
    List<Suspicion> found = new ArrayList<>();
    for (int[] rows :
        Arrays.stream(EqualCases.inProblem(weighted).rowsOf())
            .filter(rows -> rows.length > 1)
            .sorted(unusualFirst)
            .toList()) {
      if (Arrays.stream(rows).anyMatch(row -> equal.groupOf()[row] != equal.groupOf()[rows[0]])
          && !cases.problem(rows[0]).values().isEmpty()) {
        cases.vocabulary().attributes(Side.SOLUTION).stream()
            .flatMap(attribute -> contradiction(rows, attribute).stream())
            .max(Comparator.comparingDouble(Suspicion::certainty))
            .ifPresent(found::add);
      }
    }
    double rarity = rarity(found.stream().mapToInt(one -> one.cases().size() - 1).sum());
    return found.stream()
        .map(
            one ->
                new Suspicion(
                    one.fault(),
                    one.cases(),
                    one.suspects(),
                    one.attribute(),
                    one.likely(),
                    rarity * one.certainty(),
                    one.evidence()));
  }

  private Optional<Suspicion> contradiction(int[] rows, Attribute attribute) {
    Column column = cases.column(attribute.name());
    Map<Value, List<String>> holders = new LinkedHashMap<>();
    for (int row : rows) {
      column
          .value(row)
          .ifPresent(
              value ->
                  holders.computeIfAbsent(value, first -> new ArrayList<>()).add(cases.id(row)));
    }
    if (holders.size() < 2) {
      return Optional.empty();
    }
    List<Map.Entry<Value, List<String>>> sides = new ArrayList<>(holders.entrySet());
    sides.sort(Comparator.comparingInt(side -> -side.getValue().size()));
    boolean hasMajority = sides.get(0).getValue().size() > sides.get(1).getValue().size();
    return Optional.of(
        new Suspicion(
            Suspicion.Fault.CONTRADICTION,
            Suspicion.names(cases, Arrays.stream(rows).filter(column::isKnown).toArray()),
            sides.stream()
                .skip(hasMajority ? 1 : 0)
                .flatMap(side -> side.getValue().stream())
                .toList(),
            Optional.of(attribute),
            hasMajority ? Optional.of(sides.get(0).getKey()) : Optional.empty(),
            Errors.isNumeric(attribute) ? difference(attribute, holders.keySet()) : 1,
            "The problem is the same, but "
                + attribute.name()
                + " is "
                + Spelling.list(
                    sides.stream()
                        .map(
                            side ->
                                Suspicion.shown(attribute, side.getKey())
                                    + " in "
                                    + (side.getValue().size() == 1
                                        ? side.getValue().get(0)
                                        : Numbers.count(side.getValue().size(), "case")))
                        .toList())
                + "."));
  }

  private static double difference(Attribute attribute, Set<Value> numbers) {
    double[] sorted =
        numbers.stream().mapToDouble(one -> ((Range) one).middle()).sorted().toArray();
    double low = sorted[0];
    double high = sorted[sorted.length - 1];
    double slight = TELLING_DIFFERENCE * Math.max(Math.abs(low), Math.abs(high));
    return attribute.isPlainNumber() && high > low ? (high - low) / (high - low + slight) : 1;
  }

  private double rarity(int repeats) {
    return Math.pow(1 - (double) repeats / Math.max(1, cases.size()), 2);
  }
}
