package org.casewright.runtime.embedded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
                "multiple",
                "disagreement unit",
                "disagreement exponent",
                "distance unit",
                "distance exponent",
                "size unit",
                "size exponent"));
    new TreeMap<>(calibration.intervals())
        .forEach(
            (name, model) ->
                intervals.append(
                    line(
                        name,
                        model.multiple(),
                        model.disagreement().unit(),
                        model.disagreement().exponent(),
                        model.distance().unit(),
                        model.distance().exponent(),
                        model.size().unit(),
                        model.size().exponent())));
    StringBuilder chances =
        new StringBuilder(
            Tsv.line("attribute", "intercept", "by agreement", "by nearness", "usual distance"));
    new TreeMap<>(calibration.chances())
        .forEach(
            (name, model) ->
                chances.append(
                    line(
                        name,
                        model.intercept(),
                        model.byAgreement(),
                        model.byNearness(),
                        model.usualDistance())));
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

  /** Reads the resources beside the class. */
  public static AnswerCalibration calibration(Class<?> neighbour) {
    Map<String, IntervalModel> intervals = new HashMap<>();
    for (String[] cells : Tsv.rows(neighbour, INTERVALS)) {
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
    for (String[] cells : Tsv.rows(neighbour, CHANCES)) {
      double[] numbers = numbers(cells);
      chances.put(
          Tsv.name(cells[0]), new ChanceModel(numbers[0], numbers[1], numbers[2], numbers[3]));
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

  private static String line(String attribute, double... numbers) {
    return Tsv.line(
        Stream.concat(
                Stream.of(Tsv.cell(attribute)), Arrays.stream(numbers).mapToObj(Numbers::exact))
            .toArray(String[]::new));
  }

  private static double[] numbers(String[] cells) {
    return Arrays.stream(cells).skip(1).mapToDouble(Double::parseDouble).toArray();
  }
}
