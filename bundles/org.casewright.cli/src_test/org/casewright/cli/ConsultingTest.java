package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.TestRun;
import org.casewright.core.AtomicFile;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.discovery.correct.QueryTests;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Field;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.consult.Agreement;
import org.casewright.engine.consult.BareAnswer;
import org.casewright.engine.consult.ComparedCase;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.consult.QueryForm;
import org.casewright.engine.consult.Reply;
import org.casewright.export.lowering.Lowering;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operations behind the workbench's Consult page, and the tests that it writes. */
class ConsultingTest {
  @TempDir Path folder = Path.of("");

  @Test
  void groupsFindingsByPartitionAndKnowsWhatIsNormal() {
    QueryForm form = QueryForm.of(plants(""), Purpose.DIAGNOSE, Progress.NONE);

    assertEquals(
        List.of("leaves [webs]", "roots [smell, moisture]", "other findings [bench]"),
        form.groups().stream()
            .map(group -> group.title() + " " + group.fields().stream().map(Field::name).toList())
            .toList());
    assertEquals(Map.of("webs", "no", "smell", "no", "moisture", "[25, 60)"), form.normals());
    Adviser adviser =
        Adviser.prepare(form.domain(), Purpose.DIAGNOSE, DiagnosisOptions.DEFAULT, Progress.NONE);
    Reply healthy = adviser.reply(form.read(form.normals(), ""), Set.of(), Progress.NONE);
    assertEquals("no diagnosis", healthy.headlines().get(0).text());
    Reply first = adviser.reply(form.read(Map.of(), ""), Set.of("webs"), Progress.NONE);
    assertEquals("smell", first.question().orElseThrow().attribute());
  }

  @Test
  void runsTestsThatDiagnoseAndExportsNoneOfThem() {
    Domain domain =
        plants(
            """
            test "both" { diagnose webs = yes, smell = yes, moisture = 40 expect faults has {Mites, Rot} }
            test "mistaken" { diagnose webs = yes, smell = no, moisture = 40 expect faults has Rot }
            """);
    Description healthy = new Solutions(domain.vocabulary()).solutionOf(List.of());
    StatedQuery calm = StatedQuery.of(domain.stated().problem(0));
    RuleTest written = QueryTests.diagnosing(domain, "healthy", calm, healthy);

    assertEquals(
        List.of(true, false),
        TestRun.of(domain, Progress.NONE).results().stream()
            .map(TestRun.TestResult::passed)
            .toList());
    assertTrue(TestRun.ofOne(domain, written, Progress.NONE).passed());
    assertEquals(
        List.of(written),
        plants(new Printer(domain.vocabulary()).test(written)).knowledge().tests());
    assertEquals(List.of(), Lowering.of(domain, false, Progress.NONE).tests());
  }

  @Test
  void comparesTheNearestCasesAndMarksTheWordsThatMatch() {
    Domain domain =
        open(
            "id,note,floor,fix\na,Forgot my password again,1,reset\nb,The printer is jammed,3,open\n",
            "attribute note: text weight 5\ncases from \"cases.csv\" solution fix\n");
    QueryForm form = QueryForm.of(domain, Purpose.ADAPT, Progress.NONE);

    List<ComparedCase> nearest =
        Adviser.prepare(domain, Purpose.ADAPT, DiagnosisOptions.DEFAULT, Progress.NONE)
            .reply(form.read(Map.of("note", "forgot the pasword"), ""), Set.of(), Progress.NONE)
            .nearest();

    assertEquals(List.of("a", "b"), nearest.stream().map(ComparedCase::id).toList());
    assertTrue(nearest.get(0).isSource());
    assertFalse(nearest.get(1).isSource());
    ComparedCase.ComparedValue note = Objects.requireNonNull(nearest.get(0).values().get("note"));
    assertEquals(
        "Forgotpassword",
        note.matched().stream()
            .mapToObj(at -> note.text().substring(at, at + 1))
            .collect(Collectors.joining()));
    assertEquals(
        new ComparedCase.ComparedValue("1", Optional.empty(), new BitSet()),
        nearest.get(0).values().get("floor"));
  }

  @Test
  void judgesANumberByItsToleranceAndItsInterval() {
    Vocabulary vocabulary =
        open("rooms,rent\n1,400\n2,650\n", "cases from \"cases.csv\" solution rent\n").vocabulary();
    Description rent = Description.EMPTY.with("rent", Range.point(500));
    BareAnswer answer = new BareAnswer(rent, rent, Map.of("rent", Range.from(400, 600)));

    assertEquals(
        List.of(Agreement.RIGHT, Agreement.CLOSE, Agreement.WRONG),
        Stream.of(505, 550, 700)
            .map(right -> answer.against(rent.with("rent", Range.point(right)), vocabulary))
            .toList());
    assertEquals(Agreement.UNKNOWN, answer.against(Description.EMPTY, vocabulary));
  }

  private Domain plants(String more) {
    List<String> kinds =
        List.of(
            "no,no,%d,{}",
            "yes,no,%d,Mites", "no,yes,%d,Rot", "yes,yes,%d,Mites;Rot", "no,no,%d,{}");
    return open(
        IntStream.range(0, 48)
            .mapToObj(row -> row % 3 + "," + kinds.get(row % 5).formatted(25 + row) + "\n")
            .collect(Collectors.joining("", "bench,webs,smell,moisture,faults\n", "")),
        """
        attribute webs: symbol normal no
        attribute moisture: number normal < 60
        cases from "cases.csv" solution faults
        partition leaves { diagnoses Mites findings webs }
        partition roots { diagnoses Rot findings smell, moisture, webs }
        """
            + more);
  }

  private Domain open(String table, String text) {
    AtomicFile.writeString(folder.resolve("cases.csv"), table);
    return Domains.open(folder.resolve("cases.cw"), text, Progress.NONE);
  }
}
