package org.casewright.benchmarks.learning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times {@code learn} on 2,000 and 20,000 generated cases, and {@code solve} on 10,000 queries
 * against the larger base with what was learned, for a numeric and for a symbolic solution.
 */
public final class LearningSpeed {
  private static final int QUERIES = 10_000;

  private LearningSpeed() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("learning");
    Path cases = folder.resolve("cases.csv");
    Path queries = folder.resolve("queries.csv");
    Path rules = folder.resolve("rules.cw");
    try {
      Files.writeString(queries, GeneratedFlats.problems(QUERIES));
      // Lets the launcher build before anything is timed.
      seconds("--version");
      for (GeneratedFlats.Solution solution : GeneratedFlats.Solution.values()) {
        for (int size : new int[] {2_000, 20_000}) {
          Files.writeString(cases, GeneratedFlats.cases(size, solution));
          Files.deleteIfExists(rules);
          double seconds = seconds("learn", cases, "--solution", solution.column(), "-o", rules);
          long count =
              Files.readAllLines(rules).stream().filter(line -> line.startsWith("rule ")).count();
          System.out.printf(
              Locale.ROOT,
              "%-5s learn, %,6d cases: %5.1f s, %d rules in %,d bytes%n",
              solution.column(),
              size,
              seconds,
              count,
              Files.size(rules));
        }
        System.out.printf(
            Locale.ROOT,
            "%-5s solve, %,d queries: %4.1f s%n",
            solution.column(),
            QUERIES,
            seconds("solve", rules, "--queries", queries, "--format", "csv"));
      }
    } finally {
      for (Path file : List.of(cases, queries, rules, folder)) {
        Files.deleteIfExists(file);
      }
    }
  }

  private static double seconds(Object... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(System.getProperty("casewright.launcher")));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    long start = System.nanoTime();
    int status =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    if (status != 0) {
      throw new IllegalStateException(command + " exited with " + status);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
