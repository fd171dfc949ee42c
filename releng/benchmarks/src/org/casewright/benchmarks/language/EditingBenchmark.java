package org.casewright.benchmarks.language;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.dsl.ide.Workspace;
import org.casewright.runtime.Progress;

/**
 * Types into a file of 1,000 rules over a table of 2,000 cases, and times what an editor asks after
 * each keystroke. Arguments: the number of rules, and of keystrokes.
 */
public final class EditingBenchmark {
  private static final int ATTRIBUTES = 20;
  private static final int VALUES = 6;
  private static final int DECISIONS = 40;
  private static final int CASES = 2_000;

  private EditingBenchmark() {}

  public static void main(String[] args) throws IOException {
    int ruleCount = args.length > 0 ? Integer.parseInt(args[0]) : 1_000;
    int keystrokes = args.length > 1 ? Integer.parseInt(args[1]) : 40;
    Random random = new Random(1);
    Path folder = Files.createTempDirectory("editing");
    Path table = Files.writeString(folder.resolve("cases.csv"), table(random));
    Path file = folder.resolve("rules.cw");
    List<String> rules =
        new ArrayList<>(
            IntStream.range(0, ruleCount).mapToObj(index -> rule(index, random)).toList());
    Workspace workspace = new Workspace();
    long start = System.nanoTime();
    workspace.edit(file, text(rules));
    int problems = workspace.issues(file, Progress.NONE).size();
    System.out.printf(
        Locale.ROOT,
        "%d rules, %d problems; opening from cold took %.0f ms%n",
        ruleCount,
        problems,
        since(start));

    double[] completion = new double[keystrokes];
    double[] completionCpu = new double[keystrokes];
    double[] validation = new double[keystrokes];
    double[] validationCpu = new double[keystrokes];
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    for (int stroke = 0; stroke < keystrokes; stroke++) {
      int index = random.nextInt(ruleCount);
      String whole = rule(index, random);
      String unfinished = whole.substring(0, whole.indexOf(" to ") + " to ".length());
      rules.set(index, unfinished + "\n");
      String typing = text(rules);
      long cpu = threads.getCurrentThreadCpuTime();
      start = System.nanoTime();
      workspace.edit(file, typing);
      int offered =
          workspace
              .complete(file, typing.indexOf(unfinished) + unfinished.length(), Progress.NONE)
              .size();
      completion[stroke] = since(start);
      completionCpu[stroke] = (threads.getCurrentThreadCpuTime() - cpu) / 1e6;
      if (offered < VALUES) {
        throw new IllegalStateException("The attribute's values were not proposed");
      }
      rules.set(index, whole);
      String finished = text(rules);
      cpu = threads.getCurrentThreadCpuTime();
      start = System.nanoTime();
      workspace.edit(file, finished);
      workspace.issues(file, Progress.NONE);
      workspace.fixes(file, Progress.NONE);
      validation[stroke] = since(start);
      validationCpu[stroke] = (threads.getCurrentThreadCpuTime() - cpu) / 1e6;
    }
    report("edit and complete", completion);
    report("the same in this thread's CPU time", completionCpu);
    report("edit and validate", validation);
    report("the same in this thread's CPU time", validationCpu);
    Files.delete(table);
    Files.delete(folder);
  }

  private static String table(Random random) {
    StringBuilder table = new StringBuilder("age,");
    IntStream.range(0, ATTRIBUTES)
        .forEach(column -> table.append("sign").append(column).append(','));
    table.append("advice\n");
    for (int row = 0; row < CASES; row++) {
      table.append(random.nextInt(100)).append(',');
      IntStream.range(0, ATTRIBUTES)
          .forEach(column -> table.append("value").append(random.nextInt(VALUES)).append(','));
      table.append("advice").append(random.nextInt(DECISIONS)).append('\n');
    }
    return table.toString();
  }

  private static String rule(int index, Random random) {
    int[] signs = random.ints(0, ATTRIBUTES).distinct().limit(2).toArray();
    int[] values = random.ints(0, VALUES).distinct().limit(3).toArray();
    int[] advice = random.ints(0, DECISIONS).distinct().limit(2).toArray();
    return String.format(
        Locale.ROOT,
        """
        rule r%d {
          when sign%d goes from value%d to value%d
               both have sign%d = value%d
               target has age >= %d
          then replace advice%d with advice%d
          because "The sign has changed, and the advice changes with it."
        }
        """,
        index,
        signs[0],
        values[0],
        values[1],
        signs[1],
        values[2],
        10 * random.nextInt(9),
        advice[0],
        advice[1]);
  }

  private static String text(List<String> rules) {
    return "cases from \"cases.csv\" solution advice\n\n" + String.join("\n", rules);
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  private static void report(String what, double[] millis) {
    double[] sorted = Arrays.stream(millis).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%s: first %.0f ms, median %.0f ms, 90th percentile %.0f ms%n",
        what,
        millis[0],
        sorted[sorted.length / 2],
        sorted[sorted.length * 9 / 10]);
  }
}
