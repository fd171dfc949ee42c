package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.casewright.conformance.Launch;
import org.casewright.export.SourceText;

/** Puts queries in JSON to a domain's exports, and holds them to the command line's answers. */
public final class ExportedAnswers {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The class path of the myCBR SDK, which no registry has. */
  private static final String MYCBR = System.getenv().getOrDefault("CASEWRIGHT_MYCBR", "");

  private ExportedAnswers() {}

  /**
   * @param job has the {@code queries}, and may first name cases that are {@code removed}, and give
   *     those that are {@code changed} or new, and the {@code options} of the diagnosis
   * @param command {@code solve} with three nearest cases, or {@code diagnose} with three questions
   * @param lines what that prints in JSON
   */
  public static void assertAgree(
      Path cases, JsonNode job, String command, List<String> lines, Path folder) throws Exception {
    Files.writeString(folder.resolve("job.json"), job.toString());
    boolean solves = command.equals("solve");
    String name = String.valueOf(cases.getFileName()).replace(".cw", "");
    boolean mycbr = solves && reachesMycbr(job);
    // Each is the Java library with further classes, so together they compile as one project.
    for (String target : List.of("drools", "jcolibri", "mycbr").subList(0, mycbr ? 3 : 2)) {
      List<String> call = new ArrayList<>(List.of("export", cases.toString(), "--to", target));
      call.addAll(List.of("--package", "sample", "-o", ".", "--force"));
      job.path("options").forEach(option -> call.add(option.asText()));
      Launch.casewright(folder, call.toArray(String[]::new)).result();
    }
    String unused = solves ? "diagnose" : "solve";
    Files.writeString(
        folder.resolve("src/main/java/sample/Queries.java"),
        resource("Queries.java.txt")
            .replace("// mycbr: ", mycbr ? "" : "// ")
            .replace("PROJECT", SourceText.slug(name) + ".prj")
            .replaceAll("(?s)// " + unused + ".*// end " + unused, ""));
    assertEquals(!solves, Files.exists(folder.resolve("src/main/java/sample/runtime/diagnosis")));
    ArrayNode targets;
    String libraries =
        System.getProperty("java.class.path") + (mycbr ? File.pathSeparator + MYCBR : "");
    try (JavaProject project = new JavaProject(folder, libraries)) {
      targets = JSON.valueToTree(project.invoke("sample.Queries", "answers", folder.toString()));
      assertTrue(solves || project.runTests("sample.DiagnosisTest") > 1);
    }
    if (solves) {
      Launch.casewright(folder, "export", cases.toString(), "--to", "cbrkit", "-o", ".", "--force")
          .result();
      String program =
          resource("queries.py").replace("exported_rules", SourceText.slug(name) + "_rules");
      ProcessBuilder python = new ProcessBuilder("python3", "-c", program);
      JSON.readTree(Launch.of(python.directory(folder.toFile())).result()).forEach(targets::add);
    }
    assertEquals((solves ? 5 : 2) + (mycbr ? 1 : 0), targets.size());
    for (int target = 0; target < targets.size(); target++) {
      for (int at = 0; at < lines.size(); at++) {
        JsonNode answer = targets.path(target).path(at);
        assertTrue(
            answer.has("solved") && agrees(JSON.readTree(lines.get(at)), answer, true),
            "Target %d answers %s%nwith %s%nand not %s"
                .formatted(target, job.path("queries").path(at), answer, lines.get(at)));
      }
    }
  }

  /** A myCBR project is a case base of its own, which the edits do not change. */
  private static boolean reachesMycbr(JsonNode job) {
    return !MYCBR.isEmpty() && !job.has("removed") && !job.has("changed");
  }

  /** In each field that the export gives; numbers to the six places that lines have at least. */
  private static boolean agrees(JsonNode line, JsonNode given, boolean mayLackFields) {
    if (given.isNumber()) {
      return line.isNumber() && Math.abs(line.asDouble() - given.asDouble()) <= 1e-6;
    }
    if (given.isArray()) {
      return line.size() == given.size()
          && IntStream.range(0, given.size())
              .allMatch(at -> agrees(line.path(at), given.path(at), true));
    }
    return given.isObject()
        ? (mayLackFields || line.size() == given.size())
            && given.properties().stream()
                .allMatch(one -> agrees(line.path(one.getKey()), one.getValue(), false))
        : line.equals(given);
  }

  private static String resource(String name) throws IOException {
    try (var in = Objects.requireNonNull(ExportedAnswers.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
