package org.casewright.runtime.rules;

import java.util.List;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;

/**
 * Each problem that meets the conditions entails the value, which is a concept or an interval.
 *
 * @param conditions all on the target
 */
public record Implication(List<Condition> conditions, String attribute, Value value) {

  public static Implication of(Attribute attribute, Value value, Condition... conditions) {
    return new Implication(List.of(conditions), attribute.name(), value);
  }
}
