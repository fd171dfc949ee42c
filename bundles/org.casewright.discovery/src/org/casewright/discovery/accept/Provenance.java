package org.casewright.discovery.accept;

import java.util.List;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.support.AutoSupport;
import org.casewright.runtime.Diagnostic;

/**
 * What a run knows of its rows that bears on their gains.
 *
 * @param cases those that its rules were fitted to
 * @param likeChance whether shuffled solutions gave rows as good, so that no gain is sure
 */
public record Provenance(MiningSettings.CaseFilter cases, boolean likeChance) {
  public static Provenance of(MiningSettings settings, List<Diagnostic> notes) {
    return new Provenance(
        settings.cases(),
        notes.stream().anyMatch(note -> note.code().equals(AutoSupport.LIKE_CHANCE)));
  }

  boolean isOfAllCases() {
    return cases.equals(MiningSettings.CaseFilter.NONE);
  }
}
