package org.casewright.engine.solve;

import java.util.List;
import java.util.function.Function;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.limits.Digits;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A solution in few words, for a table's cell. */
public final class SolutionWords {
  private static final int DIGITS = 6;

  private SolutionWords() {}

  /** Words the answers that are worked out from these cases, in the digits that those have. */
  public static Function<Description, String> forAnswers(CaseBase cases) {
    Digits digits = new Digits(cases);
    return answer -> of(digits.roundToCompare(answer), cases.vocabulary());
  }

  /** With its numbers rounded, and without the name of an only attribute. */
  public static String of(Description solution, Vocabulary vocabulary) {
    List<Attribute> attributes = vocabulary.attributes(Side.SOLUTION);
    Description rounded = solution;
    for (Attribute attribute : attributes) {
      double number = solution.number(attribute.name());
      if (attribute.isPlainNumber() && !Double.isNaN(number) && number != Math.rint(number)) {
        rounded = rounded.with(attribute.name(), Range.point(Numbers.round(number, DIGITS)));
      }
    }
    return attributes.size() == 1
        ? rounded.get(attributes.get(0).name()).map(attributes.get(0)::show).orElse("")
        : rounded.describe(vocabulary);
  }
}
