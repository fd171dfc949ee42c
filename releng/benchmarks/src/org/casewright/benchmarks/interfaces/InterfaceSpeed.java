package org.casewright.benchmarks.interfaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;

/**
 * Times each command, the language server and generated code on a small and a large case base, in
 * seconds. Arguments, if any, are the sizes.
 */
public final class InterfaceSpeed {
  private static final String COST = "cases.csv --solution cost --ignore advice,faults";
  private static final String ADVICE = "cases.csv --solution advice --ignore cost,faults";
  private static final String FAULTS = "cases.csv --solution faults --ignore cost,advice";
  private static final List<String> CALLS =
      List.of(
          "init " + ADVICE + " -o draft.cw",
          "properties " + ADVICE,
          "mine " + ADVICE + " -o advice.fci",
          "mine " + COST,
          "compose advice.fci --minimal -o family.cw",
          "learn " + COST + " -o cost.cw",
          "learn " + ADVICE + " -o advice.cw",
          "format advice.cw",
          "check family.cw --evidence --gaps",
          "solve cost.cw --queries queries.csv --format jsonl",
          "solve family.cw --queries queries.csv --format jsonl",
          "evaluate cost.cw",
          "diagnose " + FAULTS + " --queries queries.csv --format jsonl",
          "evaluate " + FAULTS + " --strategy auto",
          "export cost.cw --to java -o java",
          "export cost.cw --to html -o html");
  private static final int QUERIES = 1000;
  private static final String DRIVER =
      """
      package cbr.cases;

      public class Driver {
        public static void main(String[] arguments) {
          Reasoner reasoner = new Reasoner();
          for (int i = 0; i < %d; i++) {
            reasoner.solve(Problem.of(reasoner.cases().get(i %% reasoner.cases().size())).withYears(i %% 25));
          }
        }
      }
      """
          .formatted(QUERIES);

  private final Map<String, List<Object>> rows = new LinkedHashMap<>();

  private interface Work {
    void run() throws IOException, InterruptedException;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> sizes = arguments.length == 0 ? List.of("200", "20000") : List.of(arguments);
    InterfaceSpeed benchmark = new InterfaceSpeed();
    for (String size : sizes) {
      Path folder = Files.createTempDirectory("interfaces");
      try {
        benchmark.measure(folder, Integer.parseInt(size));
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
      }
    }
    List<String> columns = Stream.concat(Stream.of("seconds, by cases"), sizes.stream()).toList();
    System.out.print(new ResultTable("", columns, List.copyOf(benchmark.rows.values())).toText());
  }

  private void measure(Path folder, int size) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("cases.csv"), GeneratedRepairs.cases(size));
    Files.writeString(folder.resolve("queries.csv"), GeneratedRepairs.queries(QUERIES));
    Launcher.run(folder, Launcher.command("--archive-classes"));
    for (String call : CALLS) {
      time(
          call.replaceAll(" --ignore \\S+| -o \\S+| --queries.*", ""),
          () -> Launcher.run(folder, Launcher.command(call)));
    }
    Files.writeString(folder.resolve("one.csv"), GeneratedRepairs.queries(1));
    time(
        "diagnose again, one query",
        () ->
            Launcher.run(
                folder, Launcher.command("diagnose " + FAULTS + " --queries one.csv --ask 3")));
    measureServer(folder.resolve("family.cw"));
    measureGeneratedJava(folder.resolve("java"));
  }

  private void measureServer(Path file) throws IOException, InterruptedException {
    String text = Files.readString(file);
    int line = (int) text.lines().takeWhile(one -> !one.startsWith("  when ")).count();
    long start = System.nanoTime();
    try (ServerClient client = new ServerClient(file)) {
      client.show(text, true);
      note("lsp: start to first diagnostics", start);
      time(
          "lsp: diagnostics after an edit",
          () -> client.show(text.replaceFirst("because \"", "because \"So: "), false));
      for (String service : List.of("completion", "hover", "references", "formatting")) {
        time("lsp: first " + service, () -> client.ask(service, line, "  when ".length()));
      }
    }
  }

  private void measureGeneratedJava(Path project) throws IOException, InterruptedException {
    Path bin = Path.of(System.getProperty("java.home"), "bin");
    Path driver = Files.writeString(project.resolve("src/main/java/cbr/cases/Driver.java"), DRIVER);
    Launcher.run(
        project,
        List.of(
            bin.resolve("javac").toString(),
            "-d",
            "src/main/resources",
            "-sourcepath",
            "src/main/java",
            driver.toString()));
    time(
        "generated Java: start and solve",
        () ->
            Launcher.run(
                project,
                List.of(
                    bin.resolve("java").toString(),
                    "-cp",
                    "src/main/resources",
                    "cbr.cases.Driver")));
  }

  private void time(String what, Work work) throws IOException, InterruptedException {
    long start = System.nanoTime();
    work.run();
    note(what, start);
  }

  private void note(String what, long start) {
    double seconds = Numbers.round((System.nanoTime() - start) / 1e9, 2);
    System.err.println(what + ": " + seconds);
    rows.computeIfAbsent(what, label -> new ArrayList<>(List.of(label))).add(seconds);
  }
}
