package org.casewright.checking.gain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Gives an answer one error, the mean over the attributes of the solution. Where there are several,
 * a number's error counts in units of its mean deviation, so that it weighs like a symbol's.
 */
public final class AnswerScoring {
  private final List<Attribute> attributes;
  private final double[] units;

  public AnswerScoring(CaseBase cases) {
    attributes = cases.vocabulary().attributes(Side.SOLUTION);
    units =
        attributes.stream()
            .mapToDouble(
                attribute ->
                    attributes.size() > 1 && Errors.isNumeric(attribute)
                        ? deviation((NumberColumn) cases.column(attribute.name()))
                        : 1)
            .toArray();
  }

  List<Attribute> attributes() {
    return attributes;
  }

  /** What the mean of the errors is called. */
  public String measure() {
    return attributes.size() == 1
        ? Errors.measure(attributes.get(0))
        : "mean error over the attributes of the solution";
  }

  public double error(Description truth, Description answer) {
    double sum = 0;
    for (int at = 0; at < units.length; at++) {
      sum += error(at, truth, answer.get(attributes.get(at).name()));
    }
    return sum;
  }

  /** What the attribute at this position adds to an answer's error. */
  double error(int at, Description truth, Optional<Value> answer) {
    Attribute attribute = attributes.get(at);
    double error = Errors.of(attribute, truth.get(attribute.name()), answer);
    return Double.isNaN(error) ? 0 : error / units[at] / units.length;
  }

  private static double deviation(NumberColumn column) {
    double[] known = Arrays.stream(column.points()).filter(Double::isFinite).toArray();
    double mean = Arrays.stream(known).average().orElse(0);
    double deviation = Arrays.stream(known).map(one -> Math.abs(one - mean)).average().orElse(0);
    return deviation > 0 ? deviation : 1;
  }
}
