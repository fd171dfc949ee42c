package org.casewright.conformance.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.oas.OpenApi30;
import io.swagger.v3.parser.OpenAPIV3Parser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.casewright.conformance.Launch;
import org.casewright.conformance.export.ExportedAnswers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The service and the exports give the command line's answers to the same untidy queries, and the
 * service in the shapes that its document promises.
 */
class ServiceAgreementTest {
  private static final Path ROOT = Path.of(System.getProperty("casewright.home"));
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int QUERIES = 120;

  @TempDir Path folder = Path.of("");

  @Test
  void solvesAsTheCommandDoes() throws Exception {
    compare("bread/bread.cw", "solve", "nearest", "Answer");
  }

  @Test
  void reasonsAsTheCommandDoes() throws Exception {
    compare("breast-cancer/breast-cancer.cw", "solve", "nearest", "Answer");
  }

  @Test
  void diagnosesAndAsksAsTheCommandDoes() throws Exception {
    compare("greenhouse/greenhouse.cw", "diagnose", "ask", "Diagnosis");
  }

  @Test
  void theManualsCallsWork() throws Exception {
    String page = Files.readString(ROOT.resolve("docs/service.md"));
    try (RunningService service = new RunningService(ROOT.resolve("examples/bread/bread.cw"))) {
      String version = service.get("/health").path("version").asText();
      List<MatchResult> blocks =
          Pattern.compile("(?s)```(sh|python)\n(.*?)```").matcher(page).results().toList();
      assertEquals(2, blocks.size());
      for (MatchResult block : blocks) {
        String program = block.group(2).replace("8080", Integer.toString(service.port()));
        ProcessBuilder call =
            new ProcessBuilder(block.group(1).replace("python", "python3"), "-c", program);
        call.environment().put("no_proxy", "localhost");
        String output = Launch.of(call).result();
        assertTrue(output.contains("remedy") && output.contains(version), output);
      }
    }
  }

  private void compare(String example, String command, String listing, String shape)
      throws Exception {
    Path cases = ROOT.resolve("examples").resolve(example);
    ArrayNode queries = untidyQueries(cases.resolveSibling("queries.csv"));
    Files.writeString(folder.resolve("queries.json"), queries.toString());
    List<String> lines =
        Launch.casewright(
                folder,
                command,
                cases.toString(),
                "--queries",
                "queries.json",
                "--" + listing,
                "3",
                "--format",
                "jsonl")
            .out()
            .lines()
            .toList();
    assertEquals(QUERIES, lines.size());
    try (RunningService service = new RunningService(cases)) {
      JsonNode answers = service.post("/" + command + "?" + listing + "=3", queries.toString());
      JsonNode document = service.get("/openapi.json");
      assertEquals(
          List.of(), new OpenAPIV3Parser().readContents(document.toString()).getMessages());
      assertFits(queries, "Query", document);
      assertFits(answers, shape, document);
      for (int at = 0; at < QUERIES; at++) {
        ObjectNode answer = (ObjectNode) answers.path(at);
        answer.remove(List.of("version", "warnings"));
        assertEquals(JSON.readTree(lines.get(at)), answer, queries.path(at).toString());
      }
    }
    ExportedAnswers.assertAgree(
        cases, JSON.createObjectNode().set("queries", queries), command, lines, folder);
  }

  /** Each item must fit the schema, and have no field that the schema does not name. */
  private static void assertFits(JsonNode items, String name, JsonNode document) {
    ObjectNode schema = document.at("/components/schemas/" + name).deepCopy();
    schema.set("components", document.path("components"));
    schema.put("additionalProperties", false);
    JsonSchema validator =
        JsonSchemaFactory.getInstance(
                SpecVersion.VersionFlag.V4,
                builder ->
                    builder
                        .metaSchema(OpenApi30.getInstance())
                        .defaultMetaSchemaIri(OpenApi30.getInstance().getIri()))
            .getSchema(
                schema, SchemaValidatorsConfig.builder().nullableKeywordEnabled(true).build());
    items.forEach(item -> assertEquals(Set.of(), validator.validate(item), item.toString()));
  }

  /** Partial mixtures of the example's queries, with values as people type them. */
  private static ArrayNode untidyQueries(Path file) throws Exception {
    List<String[]> rows =
        Files.readAllLines(file).stream().map(line -> line.split(",", -1)).toList();
    Random random = new Random(19);
    ArrayNode queries = JSON.createArrayNode();
    while (queries.size() < QUERIES) {
      ObjectNode query = JSON.createObjectNode();
      for (int column = rows.get(0)[0].matches("id|inspection") ? 1 : 0;
          column < rows.get(0).length;
          column++) {
        String key = rows.get(0)[column];
        String cell = rows.get(1 + random.nextInt(rows.size() - 1))[column];
        switch (random.nextInt(6)) {
          case 0 -> query.put(key, random.nextBoolean() ? "n/a" : null);
          case 1 -> query.put(key, " " + cell.toUpperCase(Locale.ROOT));
          case 2, 3 -> query.put(key, cell);
          case 4 ->
              query.set(key, cell.matches("[\\d.]+") ? JSON.readTree(cell) : query.textNode(cell));
          default -> query.remove(key);
        }
      }
      queries.add(query);
    }
    return queries;
  }
}
