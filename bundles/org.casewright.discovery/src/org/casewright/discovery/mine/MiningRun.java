package org.casewright.discovery.mine;

import java.nio.file.Path;
import java.util.List;
import org.casewright.discovery.accept.Provenance;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;

/**
 * A finished run: all that is needed to review it, and to repeat it.
 *
 * @param settings with the cut points that were chosen, so that a repeat keeps them
 * @param cases the number of cases that were mined
 * @param notes the thresholds and the ranking that were used, or why nothing was found
 */
public record MiningRun(
    CaseSource source,
    List<InputFile> inputs,
    MiningSettings settings,
    int cases,
    ItemsetTable table,
    List<Diagnostic> notes) {

  /** The run is stale unless there are none. Reads the files. */
  public List<Path> changedInputs() {
    return inputs.stream().filter(InputFile::hasChanged).map(InputFile::path).toList();
  }

  /** A warning for each changed input. */
  public List<Diagnostic> staleness() {
    return changedInputs().stream()
        .map(
            input ->
                Diagnostic.warning(
                    "stale-run",
                    Place.of(input),
                    "This file has changed since it was mined.",
                    "Mine it again."))
        .toList();
  }

  public Provenance provenance() {
    return Provenance.of(settings, notes);
  }
}
