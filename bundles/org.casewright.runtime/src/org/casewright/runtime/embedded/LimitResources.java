package org.casewright.runtime.embedded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.limits.ChanceModel;
import org.casewright.runtime.limits.IntervalModel;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** What an export knows of its answers' limits without working it out, as resources. */
public final class LimitResources {
  private static final String INTERVALS = "intervals.tsv";
  private static final String CHANCES = "chances.tsv";

  /** In place of a share, for the models of whole queries. */
  private static final String WHOLE = "whole";

  private static final String EXPECTED = "expected.tsv";

  private LimitResources() {}

  /**
   * By file name.
   *
   * @param expected the solutions that tests expect
   */
  public static Map<String, String> texts(
      AnswerCalibration calibration, List<Description> expected, Vocabulary vocabulary) {
    StringBuilder intervals =
        new StringBuilder(
            Tsv.line(
                "attribute",
                "stated below",
                "multiple",
                "disagreement unit",
                "disagreement exponent",
                "distance unit",
                "distance exponent",
                "size unit",
                "size exponent"));

    StringBuilder chances =
        new StringBuilder(
            Tsv.line(
                "attribute",
                "stated below",
                "intercept",
                "by agreement",
                "by nearness",
                "usual distance",
                "least similarity"));
    add(WHOLE, calibration, intervals, chances);
    calibration
        .partial()
        .forEach((below, band) -> add(Numbers.exact(below), band, intervals, chances));
    StringBuilder values = new StringBuilder(Tsv.line("attribute", "value"));
    for (Description solution : expected) {
      for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
        solution
            .range(attribute.name())
            .ifPresent(
                value ->
                    values.append(
                        Tsv.line(Tsv.cell(attribute.name()), Tsv.cell(attribute, value))));
      }
    }
    return new TreeMap<>(
        Map.of(
            INTERVALS,
            intervals.toString(),
            CHANCES,
            chances.toString(),
            EXPECTED,
            values.toString()));
  }

  private static void add(
      String band, AnswerCalibration fitted, StringBuilder intervals, StringBuilder chances) {
    new TreeMap<>(fitted.intervals())
        .forEach(
            (name, model) ->
                intervals.append(
                    line(
                        name,
                        band,
                        model.multiple(),
                        model.disagreement().unit(),
                        model.disagreement().exponent(),
                        model.distance().unit(),
                        model.distance().exponent(),
                        model.size().unit(),
                        model.size().exponent())));
    new TreeMap<>(fitted.chances())
        .forEach(
            (name, model) ->
                chances.append(
                    line(
                        name,
                        band,
                        model.intercept(),
                        model.byAgreement(),
                        model.byNearness(),
                        model.usualDistance(),
                        model.leastSimilarity())));
  }

  /** Reads the resources beside the class. */
  public static AnswerCalibration calibration(Class<?> neighbour) {
    Map<String, List<String[]>> intervals = byBand(neighbour, INTERVALS);
    Map<String, List<String[]>> chances = byBand(neighbour, CHANCES);
    Function<String, AnswerCalibration> models =
        band ->
            models(intervals.getOrDefault(band, List.of()), chances.getOrDefault(band, List.of()));
    TreeMap<Double, AnswerCalibration> partial = new TreeMap<>();
    Stream.concat(intervals.keySet().stream(), chances.keySet().stream())
        .filter(band -> !band.equals(WHOLE))
        .forEach(band -> partial.put(Double.valueOf(band), models.apply(band)));
    AnswerCalibration whole = models.apply(WHOLE);
    return new AnswerCalibration(whole.intervals(), whole.chances(), partial);
  }

  private static Map<String, List<String[]>> byBand(Class<?> neighbour, String resource) {
    return Tsv.rows(neighbour, resource).stream().collect(Collectors.groupingBy(cells -> cells[1]));
  }

  private static AnswerCalibration models(List<String[]> intervalRows, List<String[]> chanceRows) {
    Map<String, IntervalModel> intervals = new HashMap<>();
    for (String[] cells : intervalRows) {
      double[] numbers = numbers(cells);
      intervals.put(
          Tsv.name(cells[0]),
          new IntervalModel(
              numbers[0],
              new IntervalModel.Power(numbers[1], numbers[2]),
              new IntervalModel.Power(numbers[3], numbers[4]),
              new IntervalModel.Power(numbers[5], numbers[6])));
    }
    Map<String, ChanceModel> chances = new HashMap<>();
    for (String[] cells : chanceRows) {
      double[] numbers = numbers(cells);
      chances.put(
          Tsv.name(cells[0]),
          new ChanceModel(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
    }
    return new AnswerCalibration(intervals, chances);
  }

  public static List<Description> expected(Class<?> neighbour, Vocabulary vocabulary) {
    return Tsv.rows(neighbour, EXPECTED).stream()
        .map(
            cells -> {
              String name = Tsv.name(cells[0]);
              return Description.EMPTY.with(name, Tsv.value(vocabulary.attribute(name), cells[1]));
            })
        .toList();
  }

  private static String line(String attribute, String band, double... numbers) {
    return Tsv.line(
        Stream.concat(
                Stream.of(Tsv.cell(attribute), band),
                Arrays.stream(numbers).mapToObj(Numbers::exact))
            .toArray(String[]::new));
  }

  private static double[] numbers(String[] cells) {
    return Arrays.stream(cells).skip(2).mapToDouble(Double::parseDouble).toArray();
  }
}
