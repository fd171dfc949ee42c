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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  private static final List<String> DEMANDS =
      List.of("faults lacks pest", "faults has root rot; faults lacks Whitefly");

  @TempDir Path folder = Path.of("");

  @Test
  void solvesAsTheCommandDoes() throws Exception {
    compare(breadWithDatesAndTimes().toString(), "solve", "nearest", "Answer");
  }

  @Test
  void reasonsAsTheCommandDoes() throws Exception {
    compare("breast-cancer/breast-cancer.cw", "solve", "nearest", "Answer");
  }

  @Test
  void diagnosesAndAsksAsTheCommandDoes() throws Exception {
    compare(
        "greenhouse/greenhouse.cw",
        "diagnose",
        "ask",
        "Diagnosis",
        "--threshold",
        "0.7",
        "-k",
        "2");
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

  private void compare(
      String example, String command, String listing, String shape, String... options)
      throws Exception {
    Path cases = ROOT.resolve("examples").resolve(example);
    ArrayNode queries = untidyQueries(cases.resolveSibling("queries.csv"));
    for (int at = 0; at < QUERIES && command.equals("diagnose"); at += 3) {
      ((ObjectNode) queries.path(at)).put("where", DEMANDS.get(at % DEMANDS.size()));
    }
    Files.writeString(folder.resolve("queries.json"), queries.toString());
    List<String> call = new ArrayList<>(List.of(command, cases.toString(), "--" + listing, "3"));
    call.addAll(List.of("--queries", "queries.json", "--format", "jsonl"));
    call.addAll(List.of(options));
    List<String> lines =
        Launch.casewright(folder, call.toArray(String[]::new)).out().lines().toList();
    assertEquals(QUERIES, lines.size());
    try (RunningService service = new RunningService(cases, options)) {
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
    JsonNode job = JSON.valueToTree(Map.of("queries", queries, "options", options));
    ExportedAnswers.assertAgree(cases, job, command, lines, folder);
  }

  /** The example with further columns, which its queries spell in other ways than its cases. */
  private Path breadWithDatesAndTimes() throws Exception {
    Path example = ROOT.resolve("examples/bread");
    Path copy = Files.createDirectory(folder.resolve("bread"));
    String header = ",mass,water,price,baked,knead (mm:ss),start";
    List<String> loaves = new ArrayList<>(Files.readAllLines(example.resolve("loaves.csv")));
    for (int row = 0; row < loaves.size(); row++) {
      String cells =
          ",%d kg,0.%d,\"$1,%d00\",%d/12/2031,%d:30,%d:15"
              .formatted(
                  1 + row % 3, 60 + row % 20, row % 7, 1 + row % 28, 3 + row % 11, 5 + row % 17);
      loaves.set(row, loaves.get(row) + (row == 0 ? header : cells));
    }
    Files.write(copy.resolve("loaves.csv"), loaves);
    Files.writeString(
        copy.resolve("queries.csv"),
        """
        flour;leaven;kitchen;crumb;crust;mass;water;price;baked;knead (mm:ss);start
        rye;sourdough;27;dense;dark;2 kg;65%;$5;24.12.2031;3:45;9:15 PM
        spelt;yeast;18,5;gummy;pale;1,5kg;0,7;$1,250;03/12/2031;12:30;3:45
        white;yeast;2e1;dry;golden;2.0 KG;72.5 %;1 300;Wed, 24 Dec 2031;4m 10s;21:15 Uhr
        white;sourdough;+16;dense;pale;3;.6;1,100.50 $;5/12/31;PT6M;6h30
        """);
    return Files.copy(example.resolve("bread.cw"), copy.resolve("bread.cw"));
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
    boolean isBySemicolons = Files.readAllLines(file).get(0).contains(";");
    List<String[]> rows =
        Files.readAllLines(file).stream()
            .map(line -> line.split(isBySemicolons ? ";" : ",", -1))
            .toList();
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
          case 1 ->
              query.put(
                  key, " " + (cell.matches(".*\\d.*") ? cell : cell.toUpperCase(Locale.ROOT)));
          case 2, 3 -> query.put(key, cell);
          case 4 ->
              query.set(
                  key, cell.matches("\\d+(\\.\\d+)?") ? JSON.readTree(cell) : query.textNode(cell));
          default -> query.remove(key);
        }
      }
      queries.add(query);
    }
    return queries;
  }
}
