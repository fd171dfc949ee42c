package org.casewright.adaptation.evaluate;

import java.util.Map;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;

/** One case, solved in each way without having been seen. */
public record Trial(String id, int fold, Description truth, Map<Method, Description> answers) {
  public Description answer(Method method) {
    return answers.getOrDefault(method, Description.EMPTY);
  }

  /** See {@link Errors#of}. */
  public double error(Attribute attribute, Method method) {
    return Errors.of(attribute, truth.get(attribute.name()), answer(method).get(attribute.name()));
  }
}
