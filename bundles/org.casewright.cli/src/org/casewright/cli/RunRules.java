package org.casewright.cli;

import java.nio.file.Path;
import java.util.Arrays;
import org.casewright.core.FilePaths;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.RulesFile;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;

/** How commands name the rows of a saved run, and the file that their rules go to. */
final class RunRules {
  private RunRules() {}

  /** The file to take where the call names none. */
  static Path file(Domain cases, Console console) {
    return RulesFile.of(cases, other -> Domains.open(other, console.progress()));
  }

  /** The run's cases, with the rules that the file has so far. */
  static Domain open(MiningRun mined, Path file, Progress progress) {
    return file.toFile().length() > 0 && !FilePaths.isSame(file, mined.source().file())
        ? Domains.open(mined.source(), file, progress)
        : Domains.open(mined.source(), progress);
  }

  static void requireRows(int[] rows, MiningRun mined) {
    int size = mined.table().size();
    for (int row : rows) {
      if (row >= size) {
        throw new UsageException(
            "There is no row " + (row + 1) + ": the run has " + Numbers.count(size, "row") + ".");
      }
    }
  }

  static int[] rowNumbers(String text) {
    if (!text.matches(" *[1-9]\\d{0,8} *(, *[1-9]\\d{0,8} *)*")) {
      throw new IllegalArgumentException("Give numbers from 1, with commas between, as in 1,4.");
    }
    return Arrays.stream(text.split(","))
        .mapToInt(number -> Integer.parseInt(number.strip()) - 1)
        .distinct()
        .toArray();
  }
}
