package org.casewright.checking.diff;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Carries values from one version's vocabulary to another's, where a level may have another rank.
 */
public record ValueTranslation(Vocabulary from, Vocabulary to) {
  /** Without the values that the other vocabulary cannot hold. */
  public Description of(Description description) {
    Map<String, Value> values = new LinkedHashMap<>();
    description
        .values()
        .forEach(
            (name, value) ->
                to.find(name)
                    .flatMap(attribute -> of(value, from.attribute(name), attribute))
                    .ifPresent(translated -> values.put(name, translated)));
    return new Description(values);
  }

  static boolean storeAlike(Attribute one, Attribute other) {
    return one.kind().isRanged()
        ? one.kind() == other.kind()
            && one.notation() == other.notation()
            && one.levels().equals(other.levels())
        : !other.kind().isRanged();
  }

  static Optional<Value> of(Value value, Attribute from, Attribute to) {
    if (storeAlike(from, to)) {
      return Optional.of(value);
    }
    String text = from.show(value);
    if (!to.kind().isRanged()) {
      return Optional.of(Symbols.of(text));
    }
    if (to.kind() == Kind.ORDERED) {
      int rank = to.levels().indexOf(text);
      return rank < 0 ? Optional.empty() : Optional.of(Range.point(rank));
    }
    double point = to.read(text);
    return Double.isNaN(point) ? Optional.empty() : Optional.of(Range.point(point));
  }
}
