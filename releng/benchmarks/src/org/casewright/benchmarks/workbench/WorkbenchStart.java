package org.casewright.benchmarks.workbench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;
import org.casewright.model.RunFile;
import org.casewright.runtime.Progress;

/** From the start of the process until the window waits for its user. Needs a display. */
public final class WorkbenchStart {
  private static final int ROUNDS = 3;

  private WorkbenchStart() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (System.getenv("DISPLAY") == null && System.getProperty("os.name").equals("Linux")) {
      System.out.println("Skipped: there is no display. Run it under xvfb-run.");
      return;
    }
    Path folder = Files.createTempDirectory("casewright");
    try {
      for (int round = 0; round < ROUNDS; round++) {
        System.out.printf("New workspace: %,d ms%n", start(folder.resolve("new" + round)));
      }
      Path example =
          Path.of(System.getProperty("casewright.home"), "examples", "bread", "bread.cw");
      Path run = folder.resolve("bread.fci");
      RunFile.write(
          new MiningPipeline(
                  Domains.open(CaseSource.of(example), Progress.NONE), MiningSettings.DEFAULT)
              .run(Progress.NONE),
          run);
      start(folder.resolve("used"), example.toString(), run.toString());
      for (int round = 0; round < ROUNDS; round++) {
        System.out.printf(
            "Used workspace, with a .cw file and a run open: %,d ms%n",
            start(folder.resolve("used")));
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static long start(Path workspace, String... files)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(System.getProperty("casewright.launcher"), "-data", workspace.toString()));
    command.addAll(List.of(files));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .merge(
            "CASEWRIGHT_OPTS",
            "-Dcasewright.quitWhenReady=true",
            (given, own) -> given + " " + own);
    long start = System.nanoTime();
    Process process = builder.start();
    try (BufferedReader output = process.inputReader()) {
      boolean ready = output.lines().anyMatch("Ready"::equals);
      long millis = (System.nanoTime() - start) / 1_000_000;
      if (process.waitFor() != 0 || !ready) {
        throw new IllegalStateException("The workbench did not start");
      }
      return millis;
    }
  }
}
