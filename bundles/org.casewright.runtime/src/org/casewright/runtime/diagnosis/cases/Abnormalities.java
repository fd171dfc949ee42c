package org.casewright.runtime.diagnosis.cases;

import java.util.OptionalDouble;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Tells how abnormal a value is. */
public final class Abnormalities {

  private Abnormalities() {}

  /** From 0 for a normal finding to 1; empty if nothing is known about the attribute. */
  public static OptionalDouble degree(Attribute attribute, Value value, Taxonomy taxonomy) {
    if (attribute.abnormalities().isEmpty()) {
      return OptionalDouble.empty();
    }
    double highest = -1;
    for (Abnormality listed : attribute.abnormalities()) {
      if (listed.value().equals(value)) {
        return OptionalDouble.of(listed.degree());
      }
      highest =
          taxonomy.entails(value, listed.value()) ? Math.max(highest, listed.degree()) : highest;
    }
    return OptionalDouble.of(highest < 0 ? 1 : highest);
  }

  public static boolean isNormal(Attribute attribute, Value value, Taxonomy taxonomy) {
    return degree(attribute, value, taxonomy).orElse(1) == 0;
  }
}
