package org.casewright.rules.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;

/** A rule, with where it fires and what it does worked out for comparing it with others. */
public record RuleProfile(Rule rule, Footprint footprint, List<Edit> edits, List<Change> shifts) {

  public static RuleProfile of(Rule rule, Regions logic) {
    return new RuleProfile(
        rule,
        Footprint.of(rule, logic),
        Edit.of(rule, logic.vocabulary()),
        rule.changes().stream().filter(Shift::isNumeric).toList());
  }

  public String name() {
    return rule.name();
  }

  public Optional<Edit> edit(String attribute) {
    for (Edit edit : edits) {
      if (edit.attribute().name().equals(attribute)) {
        return Optional.of(edit);
      }
    }
    return Optional.empty();
  }

  public List<Change> shifts(String attribute) {
    return shifts.isEmpty()
        ? shifts
        : shifts.stream().filter(change -> change.attribute().equals(attribute)).toList();
  }

  /** Its conditions on one value. */
  public List<Condition> conditions(Subject subject, String attribute) {
    List<Condition> found = new ArrayList<>();
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == subject && condition.attribute().equals(attribute)) {
        found.add(condition);
      }
    }
    return found;
  }

  /** Whether it tests or reads the problem attribute, in the source or in the target. */
  public boolean mentions(String attribute) {
    return footprint.region(Subject.SOURCE, attribute).isPresent()
        || footprint.region(Subject.TARGET, attribute).isPresent()
        || RuleSet.handledBy(rule).contains(attribute);
  }
}
