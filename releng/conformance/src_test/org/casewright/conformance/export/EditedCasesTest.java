package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.conformance.Launch;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.diagnosis.revision.KnowledgeRevision;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An application's edits of its cases count as edits of the domain's files would. */
class EditedCasesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Path GREENHOUSE =
      Path.of(System.getProperty("casewright.home"), "examples/greenhouse/inspections.csv");
  private static final List<String> COLUMNS = List.of("size", "day", "wood", "extras", "price");
  private static final String DOMAIN =
      """
      attribute extras: set
      cases from "sheds.csv" solution price
      rule larger { then increase price by 9 per size because "More timber." }
      """;

  @Test
  void exportsAnswerAsSolveDoesFromTheEditedTable(@TempDir Path folder) throws Exception {
    Random random = new Random(3);
    Map<String, ObjectNode> cases = new LinkedHashMap<>();
    IntStream.range(0, 40).forEach(row -> cases.put("s" + row, shed(random, 20)));
    Path file = Files.writeString(folder.resolve("sheds.cw"), DOMAIN);
    Path exported = Files.createDirectory(folder.resolve("export"));
    Files.copy(file, exported.resolve("sheds.cw"));
    write(cases, exported);

    ObjectNode job = JSON.createObjectNode();
    for (int row = 0; row < 10; row++) {
      job.withArrayProperty("removed").add("s" + row);
      cases.remove("s" + row);
    }
    for (int row = 30; row < 55; row++) {
      cases.put("s" + row, shed(random, 90));
      job.withObjectProperty("changed").set("s" + row, cases.get("s" + row));
    }
    for (int at = 0; at < 60; at++) {
      job.withArrayProperty("queries")
          .add(shed(random, 120).without(List.of("price", COLUMNS.get(at % 5))));
    }
    write(cases, folder);
    Files.writeString(folder.resolve("queries.json"), job.path("queries").toString());
    String call = "solve sheds.cw --queries queries.json --nearest 3 --format jsonl";
    List<String> lines = Launch.casewright(folder, call.split(" ")).result().lines().toList();
    assertEquals(60, lines.size());
    ExportedAnswers.assertAgree(exported.resolve("sheds.cw"), job, "solve", lines, exported);
  }

  @Test
  void diagnosisFollowsTheCasesAtOnce() {
    Domain table = Opener.open(CaseSource.of(GREENHOUSE, "faults"), Progress.NONE);
    Domain domain =
        table.with(
            table
                .vocabulary()
                .map(
                    one ->
                        one.name().matches("therapy|prognosis") ? one.withSide(Side.INFO) : one));
    Vocabulary vocabulary = domain.vocabulary();
    CaseBase all = domain.cases();
    Consultant consultant = Consultant.prepare(domain, DiagnosisOptions.DEFAULT, Progress.NONE);
    KnowledgeRevision revision = new KnowledgeRevision(consultant.knowledge(), all);
    List<Case> cases = new ArrayList<>(all.cases());
    Collections.shuffle(cases, new Random(1));
    Description query = all.problem(0).without("humidity").with("age_weeks", Range.point(3.5));
    DiagnosisAnswer before = consultant.answer(StatedQuery.of(query), Progress.NONE);
    assertEquals(before, revision.diagnoser(CaseBase.of(vocabulary, cases)).answer(query));

    for (String fault : List.of("Drought", "Hail")) {
      Description findings = query.with("humidity", Range.point(41.5));
      List<Case> more = new ArrayList<>(cases);
      more.add(new Case("new", false, findings.with("faults", Symbols.of(fault))));
      DiagnosisAnswer answer = revision.diagnoser(CaseBase.of(vocabulary, more)).answer(findings);
      assertEquals(List.of(fault), answer.names());
      assertEquals("new", answer.sources().get(0).id());
    }

    // The knowledge has seen none of the cases that stay, since they have other names.
    for (int kept : new int[] {1, 30, 250}) {
      List<Case> others =
          cases.stream()
              .limit(kept)
              .map(one -> new Case("other " + one.id(), false, one.values()))
              .toList();
      Diagnoser diagnoser = revision.diagnoser(CaseBase.of(vocabulary, others));
      List<Double> treeVotes = new ArrayList<>();
      for (Case asked : cases.subList(250, 300)) {
        Description findings = asked.values().only(Side.PROBLEM, vocabulary);
        DiagnosisAnswer answer = diagnoser.answer(findings);
        answer.sources().forEach(source -> assertTrue(source.id().startsWith("other ")));
        answer.diagnoses().stream()
            .flatMap(one -> one.reasons().stream())
            .filter(reason -> reason.method() == Estimator.EstimatorKind.TREE_VOTE)
            .forEach(reason -> treeVotes.add(reason.estimate()));
        diagnoser.ask(
            StatedQuery.of(findings.without("wilting")), 2, domain.entailment(), Progress.NONE);
      }
      double mean = treeVotes.stream().mapToDouble(vote -> vote).average().orElse(0);
      assertTrue(kept < 250 || mean > 0.7, "The trees give the named diagnoses " + mean);
    }
  }

  private static ObjectNode shed(Random random, int largest) {
    int size = 1 + random.nextInt(largest);
    return JSON.createObjectNode()
        .put("size", size)
        .put("day", LocalDate.ofEpochDay(19_000 + random.nextInt(9 * largest)).toString())
        .put(
            "wood",
            List.of("pine", "oak", "larch", "teak", "ash")
                .get(random.nextInt(largest > 20 ? 5 : 3)))
        .put("extras", List.of("door;window", "door", "floor;window").get(random.nextInt(3)))
        .put("price", 50 + 10 * size + random.nextInt(40));
  }

  private static void write(Map<String, ObjectNode> cases, Path folder) throws IOException {
    StringBuilder text = new StringBuilder("id," + String.join(",", COLUMNS));
    cases.forEach(
        (id, values) -> {
          text.append('\n').append(id);
          COLUMNS.forEach(column -> text.append(',').append(values.path(column).asText()));
        });
    Files.writeString(folder.resolve("sheds.csv"), text);
  }
}
