package org.casewright.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;

/** A small table of our own, mined. */
final class Seedlings {
  private Seedlings() {}

  static Path write(Path folder, int rows) throws IOException {
    StringBuilder text = new StringBuilder("light,height,soil,care\n");
    for (int row = 0; row < rows; row++) {
      int height = row * 37 % 90;
      text.append(row % 3 == 0 ? "\"sun | <glare>\"" : "shade")
          .append(',')
          .append(height)
          .append(',')
          .append(row % 4 < 2 ? "clay" : "säand")
          .append(',')
          .append(row % 3 == 0 ? "water" : height > 50 ? "stake" : "wait")
          .append('\n');
    }
    return Files.writeString(folder.resolve("seedlings.csv"), text);
  }

  static MiningRun mine(Path table, MiningSettings settings) {
    return new MiningPipeline(Opener.open(CaseSource.of(table, "care"), Progress.NONE), settings)
        .run(Progress.NONE);
  }

  static MiningRun mine(Path table, String support) {
    return mine(table, MiningSettings.DEFAULT.with(MinSupport.parse(support)));
  }
}
