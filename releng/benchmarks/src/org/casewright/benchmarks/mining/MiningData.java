package org.casewright.benchmarks.mining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.mining.Keep;
import org.casewright.reports.Csv;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;

/** The public tables that mining is measured on, from the folder that CASEWRIGHT_DATA names. */
final class MiningData {
  private MiningData() {}

  /** Says so if they are not there. */
  static boolean isAvailable() {
    boolean available = System.getenv("CASEWRIGHT_DATA") != null;
    if (!available) {
      System.out.println("Skipped: CASEWRIGHT_DATA does not name the folder of the public data.");
    }
    return available;
  }

  static Path table(String name) {
    return Path.of(String.valueOf(System.getenv("CASEWRIGHT_DATA")), "tables", name + ".arff");
  }

  /** So many of the table's cases, always the same, at this support with every itemset kept. */
  static MiningPipeline pipeline(String name, int cases, String support) {
    Domain all = Opener.open(CaseSource.of(table(name)), Progress.NONE);
    int[] rows =
        new Random(1)
            .ints(0, all.cases().size())
            .distinct()
            .limit(Math.min(cases, all.cases().size()))
            .toArray();
    return new MiningPipeline(
        all.select(rows), MiningSettings.DEFAULT.with(MinSupport.parse(support)).with(Keep.ALL));
  }

  /** Writes a CSV file of cases that are drawn from a table of symbols, with replacement. */
  static Path resample(String name, int size, Path file) throws IOException {
    CaseBase cases = Opener.open(CaseSource.of(table(name)), Progress.NONE).cases();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < cases.size(); row++) {
      StringBuilder line = new StringBuilder();
      int drawn = row;
      Csv.writeRow(
          line,
          cases.columns().stream()
              .map(column -> column.value(drawn).map(Object::toString).orElse(""))
              .toList());
      lines.add(line.toString());
    }
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      Csv.writeRow(out, cases.vocabulary().attributes().stream().map(Attribute::name).toList());
      for (int row = 0; row < size; row++) {
        out.write(lines.get(random.nextInt(lines.size())));
      }
    }
    return file;
  }
}
