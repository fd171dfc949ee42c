package org.casewright.rules.analysis;

import java.util.List;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Taxonomy;

/** An edit with the solutions that it starts from, and those that it leaves. */
record EditTransition(Edit edit, Region before, Region after) {

  /** One for each attribute that the rule both tests and edits. */
  static List<EditTransition> of(RuleProfile rule, Regions logic) {
    return rule.edits().stream()
        .filter(edit -> edit.isOnSet() || !edit.added().isEmpty())
        .flatMap(
            edit ->
                rule.footprint().region(Subject.SOLUTION, edit.attribute().name()).stream()
                    .map(
                        before ->
                            new EditTransition(
                                edit,
                                before,
                                logic.of(
                                    edit.attribute(),
                                    edit.ensured(logic.vocabulary().taxonomy()),
                                    false))))
        .toList();
  }

  /** Whether the next edit can start from what this one brings about, and takes some of it back. */
  boolean isUndoneBy(EditTransition next, Regions logic) {
    Taxonomy taxonomy = logic.vocabulary().taxonomy();
    if (!edit.attribute().name().equals(next.edit.attribute().name())) {
      return false;
    }
    if (!edit.isOnSet()) {
      // The value that it leaves is known, which spares a search for each pair of rules.
      return logic.contains(next.before, edit.newValue()) && edit.clashesWith(next.edit, taxonomy);
    }
    return (next.edit.removesAny(edit.added(), taxonomy)
            || edit.removesAny(next.edit.added(), taxonomy))
        && logic.overlap(after, next.before);
  }
}
