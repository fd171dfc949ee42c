package org.casewright.discovery.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaseSelectionTest {
  @Test
  void timeInAFilterHasTheUnitOfItsColumn(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(folder.resolve("runs.csv"), "id,lap (mm:ss),prize\na,3:45,9\nb,4:10,5\n");
    Domain domain = Opener.open(CaseSource.of(table, "prize"), Progress.NONE);
    CaseFilter quick = new CaseFilter(List.of("lap (mm:ss) < 4:00"), List.of(), Optional.empty());

    assertEquals(List.of("a"), CaseSelection.select(domain, quick).cases().ids());
  }
}
