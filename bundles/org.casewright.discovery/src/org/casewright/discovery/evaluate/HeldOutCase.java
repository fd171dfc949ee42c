package org.casewright.discovery.evaluate;

import java.util.Map;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/** One case, solved in each way without having been seen. */
public record HeldOutCase(
    String id, int fold, Description truth, Map<Method, Description> answers) {
  public Description answer(Method method) {
    return answers.getOrDefault(method, Description.EMPTY);
  }

  /** See {@link Errors#of}. */
  public double error(Attribute attribute, Method method) {
    return Errors.of(attribute, truth.get(attribute.name()), answer(method).get(attribute.name()));
  }
}
