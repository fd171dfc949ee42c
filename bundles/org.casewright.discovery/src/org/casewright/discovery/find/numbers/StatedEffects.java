package org.casewright.discovery.find.numbers;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.find.features.Feature;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * Tells which effects a rule already holds, whatever its numbers. Each member of a set has an
 * effect of its own, and so has being unknown.
 */
public final class StatedEffects {
  private StatedEffects() {}

  /** Whether some effect would count twice if both changes were made. */
  public static boolean overlap(Change one, Change other) {
    if (!one.attribute().equals(other.attribute()) || !Shift.by(one).equals(Shift.by(other))) {
      return false;
    }
    if (Shift.unknownEntry(one).isPresent() && Shift.unknownEntry(other).isPresent()) {
      return true;
    }
    if (one instanceof Change.BySymbol ours
        && ours.eachMember()
        && other instanceof Change.BySymbol theirs
        && theirs.eachMember()) {
      return !Collections.disjoint(ours.entries().keySet(), theirs.entries().keySet());
    }
    return !Shift.asksOnlyIfKnown(one) && !Shift.asksOnlyIfKnown(other);
  }

  /** Whether the rule says, for all cases, how the solution follows the feature. */
  static boolean hasTrend(Rule rule, Attribute solution, Feature feature) {
    return rule.conditions().isEmpty()
        && Shift.on(solution.name(), rule).stream()
            .filter(change -> Shift.by(change).equals(Optional.of(feature.attribute().name())))
            .anyMatch(change -> reads(change, feature));
  }

  /** Whether the rule is a fixed step for gaining or losing the feature's one member. */
  static boolean hasStep(Rule rule, Attribute solution, Feature feature) {
    List<Constraint> sides =
        List.of(new Constraint.AnyOf(feature.names()), new Constraint.NoneOf(feature.names()));
    return feature.names().size() == 1
        && !Shift.on(solution.name(), rule).isEmpty()
        && !rule.conditions().isEmpty()
        && rule.conditions().stream()
            .allMatch(
                one ->
                    one.attribute().equals(feature.attribute().name())
                        && sides.contains(one.constraint()));
  }

  private static boolean reads(Change change, Feature feature) {
    if (Shift.asksOnlyIfKnown(change)) {
      return feature.tellsIfKnown();
    }
    if (change instanceof Change.BySymbol table && table.eachMember()) {
      return feature.tellsIfKnown()
          ? table.unknown().isPresent()
          : !Collections.disjoint(table.entries().keySet(), feature.names());
    }
    return true;
  }
}
