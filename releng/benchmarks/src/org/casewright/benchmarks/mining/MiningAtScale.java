package org.casewright.benchmarks.mining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The whole process on a million cases, and writing a million itemsets, each under a small heap.
 */
public final class MiningAtScale {
  private static final int RUNS = 3;

  private MiningAtScale() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (!MiningData.isAvailable()) {
      return;
    }
    Path folder = Files.createTempDirectory("casewright-mining");
    Path cases = folder.resolve("million.csv");
    Path itemsets = folder.resolve("itemsets.jsonl");
    try {
      MiningData.resample("mushroom", 1_000_000, cases);
      measure(
          "A million cases at 10%",
          "", cases, "--min-support", "10%", "--keep", "all", "-o", itemsets);
      measure(
          "A million itemsets to a file, in a heap of 64 MiB",
          "-Xmx64m",
          MiningData.table("breast-cancer"),
          "--min-support",
          "0.09%",
          "--keep",
          "all",
          "-o",
          itemsets);
      System.out.printf("  The file has %,d MiB.%n", Files.size(itemsets) >> 20);
    } finally {
      Files.deleteIfExists(cases);
      Files.deleteIfExists(itemsets);
      Files.delete(folder);
    }
  }

  static void measure(String title, String options, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(System.getProperty("casewright.launcher"), "mine"));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    ProcessBuilder call = new ProcessBuilder(command).redirectErrorStream(true);
    call.environment().put("CASEWRIGHT_OPTS", options);
    double[] seconds = new double[RUNS];
    long peak = 0;
    String said = "";
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      Process process = call.start();
      while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
        peak = Math.max(peak, peakKibibytes(process));
      }
      seconds[run] = (System.nanoTime() - start) / 1e9;
      said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
      if (process.exitValue() != 0) {
        throw new IllegalStateException(said);
      }
    }
    Arrays.sort(seconds);
    System.out.printf(
        "%s: %.2f s (median of %d), %,d MiB resident at most%n  %s%n",
        title, seconds[RUNS / 2], RUNS, peak >> 10, said.substring(said.lastIndexOf('\n') + 1));
  }

  /** As Linux tells it; 0 elsewhere, and once the process is gone. */
  private static long peakKibibytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }
}
