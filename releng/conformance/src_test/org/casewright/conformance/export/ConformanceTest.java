package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.conformance.Launch;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.export.Target;
import org.casewright.export.documents.JsonValues;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.embedded.CaseResource;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Attribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Every executable target gets the same questions, and must give the engine's answers. */
class ConformanceTest {
  private static final Scenario SHAPED = shaped(true);
  private static final Scenario TEXTS = texts();
  private static final List<Scenario> SCENARIOS =
      List.of(firedOnce(), chained(), stepwise(), SHAPED, TEXTS);
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** Written, composed and learned rules. */
  private static Scenario firedOnce() {
    RandomDomain random = new RandomDomain(1, false);
    Domain domain = random.cases(300);
    List<Rule> rules = new ArrayList<>(random.rules(domain, 80, 8));
    rules.addAll(Learning.learn(domain, new LearnOptions(12), Progress.NONE).learnedRules());
    Retrieval retrieval = new Retrieval(4, 2, Retrieval.Average.MEAN, false);
    return Scenario.of(
        domain.with(Knowledge.NONE.withRules(rules).withRetrieval(retrieval)), random, 10_000, 300);
  }

  /** Retrieval is guided, and rules are chained. Its ontology has definitions. */
  private static Scenario chained() {
    RandomDomain random = new RandomDomain(2, true);
    Domain domain = random.cases(120);
    Retrieval retrieval = new Retrieval(2, 0, Retrieval.Average.MEDIAN, true, false);
    return Scenario.of(
        domain.with(Knowledge.NONE.withRules(random.rules(domain, 16, 2)).withRetrieval(retrieval)),
        random,
        600,
        30);
  }

  /** Chains pass through values between the source's and the target's. */
  private static Scenario stepwise() {
    RandomDomain random = new RandomDomain(5, false);
    Domain domain = random.cases(60);
    Knowledge rules = Knowledge.NONE.withRules(random.stepwiseRules(domain));
    return Scenario.of(domain.with(rules.withRetrieval(Retrieval.UNDECLARED)), random, 400, 60);
  }

  /** Retrieval goes by curves, cycles, trees and covers. */
  private static Scenario shaped(boolean all) {
    RandomDomain random = new RandomDomain(6, false).withShapes(all);
    Domain domain = random.cases(80);
    Retrieval retrieval = new Retrieval(5, 2, Retrieval.Average.MEAN, false);
    return Scenario.of(
        domain.with(Knowledge.NONE.withRules(random.rules(domain, 4, 0)).withRetrieval(retrieval)),
        random,
        20,
        200);
  }

  /** Retrieval goes by words, topics and edit distance, and rules ask for words. */
  private static Scenario texts() {
    RandomDomain random = new RandomDomain(7, false).withTexts();
    Knowledge rules = Knowledge.NONE.withRules(RandomDomain.wordRules());
    Retrieval retrieval = new Retrieval(4, 2, Retrieval.Average.MEAN, true, false);
    return Scenario.of(random.cases(80).with(rules.withRetrieval(retrieval)), random, 200, 200);
  }

  @Test
  void mycbrRefusesASimilarityThatItCannotHold(@TempDir Path folder) {
    for (Scenario scenario : List.of(SHAPED, TEXTS)) {
      InputException refusal =
          assertThrows(InputException.class, () -> scenario.export(Target.MYCBR, folder));
      assertTrue(
          refusal.getMessage().contains("nothing like the similarity"), refusal.getMessage());
    }
  }

  @Test
  void questionsReachEveryPartOfFiring() {
    List<Adaptation> firings =
        SCENARIOS.get(0).answers().stream()
            .flatMap(answer -> answer.sources().stream())
            .flatMap(source -> source.hops().stream())
            .map(hop -> hop.adaptation())
            .toList();
    assertEquals(
        Set.of(Clash.Ground.values()),
        firings.stream()
            .flatMap(one -> one.clashes().stream())
            .map(Clash::ground)
            .collect(Collectors.toSet()));
    List<Rule> applied =
        firings.stream().flatMap(one -> one.applied().stream()).distinct().toList();
    assertTrue(applied.stream().anyMatch(Rule::learned));
    assertTrue(applied.stream().anyMatch(rule -> !rule.steps().isEmpty()));
    assertEquals(
        Stream.of(Change.class.getDeclaredClasses())
            .filter(kind -> kind.isRecord() && Change.class.isAssignableFrom(kind))
            .collect(Collectors.toSet()),
        applied.stream()
            .flatMap(rule -> rule.changes().stream())
            .map(Object::getClass)
            .collect(Collectors.toSet()));
    List<Answer> chained = SCENARIOS.get(1).answers();
    assertTrue(chained.stream().anyMatch(answer -> answer.sources().get(0).hops().size() > 1));
    assertTrue(
        SCENARIOS.get(2).answers().stream()
            .anyMatch(answer -> answer.sources().get(0).hops().size() == 3));
    assertTrue(
        chained.stream()
            .anyMatch(
                answer ->
                    answer
                        .query()
                        .symbols(Attribute.CLASSES)
                        .orElseThrow()
                        .names()
                        .contains("Safe")));
  }

  @Test
  void questionsReachEveryLimitOfAnAnswer() {
    List<QualifiedAnswer> answers =
        SCENARIOS.stream().flatMap(one -> one.qualified().stream()).toList();
    for (String reason :
        List.of("states nothing", "No case resembles", "No case meets", "together")) {
      assertTrue(
          answers.stream().anyMatch(one -> one.declined().orElse("").contains(reason)), reason);
    }
    assertTrue(answers.stream().anyMatch(one -> one.solved() && !one.outside().isEmpty()));
    assertTrue(answers.stream().anyMatch(one -> !one.ties().isEmpty()));
    assertTrue(
        answers.stream().anyMatch(one -> !one.intervals().isEmpty() && !one.chances().isEmpty()));
    assertTrue(answers.stream().anyMatch(one -> one.bounded().contains("values")));
    List<Double> doses =
        answers.stream()
            .filter(one -> one.bounded().contains("dose"))
            .map(one -> one.solution().number("dose"))
            .toList();
    assertTrue(
        doses.containsAll(List.of(0.0, 0.5, 13.5)), doses.stream().distinct().toList().toString());
  }

  @Test
  void javaLibrary(@TempDir Path folder) throws Exception {
    conforms(Target.JAVA, "new Reasoner()", folder.toString(), folder);
  }

  @Test
  void jcolibri(@TempDir Path folder) throws Exception {
    conforms(Target.JCOLIBRI, "Application.start()", CLASS_PATH, folder);
  }

  @Test
  void drools(@TempDir Path folder) throws Exception {
    conforms(Target.DROOLS, "DroolsFiring.reasoner()", CLASS_PATH, folder);
  }

  /** The variable holds the class path of the myCBR SDK, which no registry has. */
  @Test
  @EnabledIfEnvironmentVariable(named = "CASEWRIGHT_MYCBR", matches = ".+")
  void mycbr(@TempDir Path folder) throws Exception {
    conforms(
        Target.MYCBR,
        "Adapter.open(java.nio.file.Path.of(folder, \"the_end_of.prj\"))",
        Objects.requireNonNull(System.getenv("CASEWRIGHT_MYCBR")),
        folder);
  }

  /**
   * Where the variable names a Python that has CBRkit, the answers go through its reuse phase too.
   */
  @Test
  void cbrkit(@TempDir Path root) throws Exception {
    String python = System.getenv().getOrDefault("CASEWRIGHT_CBRKIT", "python3");
    for (Scenario scenario : SCENARIOS) {
      Path folder = Files.createTempDirectory(root, "python");
      scenario.export(Target.CBRKIT, folder);
      List<Object> questions = new ArrayList<>();
      for (Case question : scenario.questions()) {
        questions.add(
            List.of(
                question.id(),
                JsonValues.values(question.values(), scenario.domain().vocabulary())));
      }
      Files.write(folder.resolve("questions.json"), JsonValues.bytes(questions));
      Files.writeString(
          folder.resolve("driver.py"),
          resource("driver.py").replace("exported_rules", "the_end_of_rules"));
      scenario.assertAnswers(
          Launch.of(new ProcessBuilder(python, "driver.py").directory(folder.toFile()))
              .result()
              .lines()
              .toList());
      Launch tests =
          Launch.of(
              new ProcessBuilder(python, "-W", "error", "-m", "unittest")
                  .directory(folder.toFile()));
      tests.result();
      assertTrue(
          tests.err().contains("Ran " + scenario.domain().knowledge().tests().size() + " tests"),
          tests.err());
    }
  }

  @Test
  void jsonFollowsItsSchemaAndKeepsEachText(@TempDir Path folder) throws IOException {
    for (Scenario scenario : SCENARIOS) {
      scenario.export(Target.JSON, folder);
      JsonSchema schema =
          JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
              .getSchema(Files.readString(folder.resolve("rules.schema.json")));
      JsonNode document = new ObjectMapper().readTree(folder.resolve("rules.json").toFile());
      assertEquals(Set.of(), schema.validate(document));
      Map<String, String> reasons = new HashMap<>();
      document
          .get("rules")
          .forEach(rule -> reasons.put(rule.get("name").asText(), rule.get("because").asText()));
      assertEquals(
          scenario.domain().knowledge().rules().stream()
              .collect(Collectors.toMap(Rule::name, Rule::explanation)),
          reasons);
      ((ObjectNode) document.get("rules").get(0)).put("priority", "high");
      assertEquals(1, schema.validate(document).size());
    }
  }

  @Test
  void ruleBookKeepsMarkupAsText(@TempDir Path folder) throws IOException {
    SCENARIOS.get(0).export(Target.HTML, folder);
    String page = Files.readString(folder.resolve("the_end_of.html"));
    assertFalse(page.contains("<script") || page.contains("<b>"));
    assertTrue(
        page.contains(
            "&lt;script&gt;alert(1)&lt;/script&gt; a&amp;amp;b class end when None größe 温度"));
    assertEquals(
        SCENARIOS.get(0).domain().knowledge().rules().size(), page.split("<dt>Verdict").length - 1);
  }

  @Test
  void largeDomainCompiles(@TempDir Path folder) throws Exception {
    RandomDomain random = new RandomDomain(3, false);
    Domain domain = random.cases(20_000);
    List<Rule> rules = random.rules(domain, 1200, 0).stream().map(Rule::asLearned).toList();
    assertTrue(rules.size() >= 1000);
    // Only the size matters here, and so many rules would make guided retrieval slow.
    Knowledge knowledge = Knowledge.NONE.withRules(rules).withRetrieval(Retrieval.NEAREST);
    Scenario scenario = Scenario.of(domain.with(knowledge), random, 20, 20);
    conforms(scenario, Target.JAVA, "new Reasoner()", folder.toString(), folder);
  }

  private static void conforms(Target target, String solver, String libraries, Path root)
      throws Exception {
    for (Scenario scenario : SCENARIOS) {
      if (target == Target.MYCBR && scenario == TEXTS) {
        continue;
      }
      Scenario held = target == Target.MYCBR && scenario == SHAPED ? shaped(false) : scenario;
      conforms(held, target, solver, libraries, Files.createTempDirectory(root, target.word()));
    }
  }

  private static void conforms(
      Scenario scenario, Target target, String solver, String libraries, Path folder)
      throws Exception {
    scenario.export(target, folder);
    Files.writeString(
        folder.resolve("src/main/java/sample/Driver.java"),
        resource("Driver.java.txt").replace("SOLVER", solver));
    Files.writeString(
        folder.resolve("src/main/resources/sample/questions.tsv"),
        CaseResource.text(CaseBase.of(scenario.domain().vocabulary(), scenario.questions())));
    try (JavaProject project = new JavaProject(folder, libraries)) {
      scenario.assertAnswers(
          project.call("sample.Driver", "answers", folder.toString()).lines().toList());
      // The tests for myCBR look for the project in the working folder.
      if (target != Target.MYCBR) {
        assertEquals(
            scenario.domain().knowledge().tests().size(), project.runTests("sample.RulesTest"));
      }
    }
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(ConformanceTest.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
