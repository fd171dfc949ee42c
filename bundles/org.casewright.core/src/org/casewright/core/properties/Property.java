package org.casewright.core.properties;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.Words;

/**
 * Something that a problem or a solution entails or does not: one concept, one word, or one side of
 * a cut.
 *
 * @param value a single symbol, or a range with one finite bound
 */
public record Property(Attribute attribute, Value value) {
  public Side side() {
    return attribute.side();
  }

  /** As in {@code odor = foul}, {@code age >= 45} or {@code Mastectomy}. */
  public String label() {
    return attribute.isText() ? attribute.name() + " has " + value : attribute.describe(value);
  }

  public boolean holdsFor(Description description, Taxonomy taxonomy) {
    Optional<Value> stated = description.get(attribute.name());
    return stated.isPresent() && follows(stated.get(), value, taxonomy);
  }

  /** Whether whatever has this property has the other. */
  public boolean implies(Property other, Taxonomy taxonomy) {
    return attribute.name().equals(other.attribute.name()) && follows(value, other.value, taxonomy);
  }

  private boolean follows(Value specific, Value general, Taxonomy taxonomy) {
    return attribute.isText()
        ? Words.containsAny((Symbols) specific, ((Symbols) general).names())
        : taxonomy.entails(specific, general);
  }
}
