package org.casewright.checking.gain;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** How far an answer is from the truth. */
public final class Errors {
  private Errors() {}

  public static boolean isNumeric(Attribute attribute) {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }

  /** What the mean of the attribute's errors is called. */
  public static String measure(Attribute attribute) {
    if (isNumeric(attribute)) {
      return "mean absolute error" + attribute.unit().map(unit -> " in " + unit + "s").orElse("");
    }
    return attribute.kind() == Kind.SET
        ? "share of wrong or missing decisions"
        : "share of wrong answers";
  }

  /** NaN if the truth is unknown, or if a number got no answer, since that error has no size. */
  public static double of(Attribute attribute, Optional<Value> truth, Optional<Value> answer) {
    if (truth.isEmpty() || answer.isEmpty()) {
      return truth.isEmpty() || isNumeric(attribute) ? Double.NaN : 1;
    }
    if (isNumeric(attribute)) {
      return Math.abs(((Range) truth.get()).middle() - ((Range) answer.get()).middle());
    }
    if (attribute.kind() != Kind.SET || truth.equals(answer)) {
      return truth.equals(answer) ? 0 : 1;
    }
    List<String> wanted = ((Symbols) truth.get()).names();
    Symbols given = (Symbols) answer.get();
    return 1
        - (double) given.names().stream().filter(wanted::contains).count()
            / given.with(wanted).names().size();
  }
}
