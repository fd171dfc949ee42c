package org.casewright.rules.analysis;

import java.util.List;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.rules.Subject;
import org.casewright.rules.effects.Edit;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Region;
import org.casewright.rules.logic.Regions;

/** An edit with the solutions that it starts from, and those that it leaves. */
record Handover(Edit edit, Region before, Region after) {

  /** One for each attribute that the rule both tests and edits. */
  static List<Handover> of(Profile rule, Regions logic) {
    return rule.edits().stream()
        .filter(edit -> edit.isOnSet() || !edit.added().isEmpty())
        .flatMap(
            edit ->
                rule.footprint().region(Subject.SOLUTION, edit.attribute().name()).stream()
                    .map(
                        before ->
                            new Handover(
                                edit,
                                before,
                                logic.of(
                                    edit.attribute(),
                                    edit.ensured(logic.vocabulary().taxonomy()),
                                    false))))
        .toList();
  }

  /** Whether the next edit can start from what this one brings about, and takes some of it back. */
  boolean isUndoneBy(Handover next, Regions logic) {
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
