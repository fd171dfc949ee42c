package org.casewright.core.properties;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * Something that a problem or a solution entails or does not: one concept, or one side of a cut.
 *
 * @param value a single symbol, or a range with one finite bound
 */
public record Property(Attribute attribute, Value value) {
  public Side side() {
    return attribute.side();
  }

  /** As in {@code odor = foul}, {@code age >= 45} or {@code Mastectomy}. */
  public String label() {
    return attribute.describe(value);
  }

  public boolean holdsFor(Description description, Taxonomy taxonomy) {
    Optional<Value> stated = description.get(attribute.name());
    return stated.isPresent() && taxonomy.entails(stated.get(), value);
  }

  /** Whether whatever has this property has the other. */
  public boolean implies(Property other, Taxonomy taxonomy) {
    return attribute.name().equals(other.attribute.name()) && taxonomy.entails(value, other.value);
  }
}
