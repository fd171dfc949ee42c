package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;
import org.casewright.engine.diff.VersionDiff;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("casewright.home"), "examples");
  private static final String CABINS =
      "cases from \"bookings.csv\" solution price\nretrieve 3 nearest\n";
  private static final String BY_NIGHTS =
      "rule by_nights {\n  then scale price in proportion to nights\n  because \"Each night is paid.\"\n}\n";

  private final Path folder;

  DiffCommandTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    for (String file : List.of("bread/bread.cw", "bread/loaves.csv", "cabins/bookings.csv")) {
      Files.copy(EXAMPLES.resolve(file), folder.resolve(Path.of(file).getFileName()));
    }
  }

  @Test
  void layoutOrderAndNamesChangeNothing() throws IOException {
    List<String> rows = new ArrayList<>(Files.readAllLines(folder.resolve("loaves.csv")));
    Collections.shuffle(rows.subList(1, rows.size()), new Random(1));
    Files.write(folder.resolve("shuffled.csv"), rows);
    String text = Files.readString(folder.resolve("bread.cw"));
    String first =
        text.substring(text.indexOf("rule warm_kitchen"), text.indexOf("rule sourdough_instead"));
    Path newer =
        write(
            "new.cw",
            text.replace(first, "").replace("loaves.csv", "shuffled.csv")
                + "attribute crust weight 1\n"
                + first
                    .replace("warm_kitchen", "collapsed")
                    .replace(
                        "kitchen goes from < 22 to >= 22",
                        "target has kitchen >= 22\n target has kitchen >= 20\n source has kitchen < 22"));

    Call diff = Call.of("diff", folder.resolve("bread.cw"), newer, "--max-changed", 0);

    assertEquals(0, diff.status(), diff.toString());
    assertTrue(
        diff.out()
            .startsWith("renamed rule collapsed (was warm_kitchen)\n\n1 rule renamed.\n0 of "),
        diff.out());
  }

  @Test
  void eachKindOfChangeIsNamed() throws IOException {
    String table = Files.readString(folder.resolve("loaves.csv"));
    write(
        "later.csv",
        table
                .replace("L001,white,sourdough,16", "L001,white,sourdough,17")
                .replaceFirst("L002,.*\n", "")
            + "L999,rye,yeast,30,dry,dark,add water\n");
    Path newer =
        write(
            "new.cw",
            Files.readString(folder.resolve("bread.cw"))
                    .replace("loaves.csv", "later.csv")
                    .replace("weight 3", "weight 2")
                    .replace("target has kitchen >= 22", "target has kitchen >= 26")
                + "attribute flour similarity exact\nretrieve 3 nearest\n");

    String out = Call.of("diff", folder.resolve("bread.cw"), newer).out();

    for (String expected :
        List.of(
            "changed rule sourdough_instead\n",
            "changed weight crumb\n  - 3\n  + 2\n",
            "changed similarity flour\n  - the default\n  + similarity exact\n",
            "changed retrieval\n  - 1 adaptable\n  + 3 nearest\n",
            "changed case L001\n  - kitchen = 16\n  + kitchen = 17\n",
            "added case L999\n",
            "removed case L002\n")) {
      assertTrue(out.contains(expected), expected + " in " + out);
    }
  }

  @Test
  void heldOutAnswersAgreeWithTheGainOfTheRule() throws IOException {
    Path older = write("old.cw", CABINS);
    Path newer = write("new.cw", CABINS + BY_NIGHTS);
    HeldOutAnswers with =
        HeldOutAnswers.of(Domains.open(CaseSource.of(newer), Progress.NONE), Progress.NONE);
    HeldOutAnswers without = with.withRules(List.of(), Progress.NONE);
    Gain gain = with.gainOver(without);

    AnswerComparison answers =
        VersionDiff.of(
                Domains.open(CaseSource.of(older), Progress.NONE),
                Domains.open(CaseSource.of(newer), Progress.NONE),
                Optional.empty(),
                Attribute::name,
                Progress.NONE)
            .answers();

    assertEquals(without.error(), answers.errorBefore(), 1e-6);
    assertEquals(with.error(), answers.errorAfter(), 1e-6);
    assertEquals(gain.fixed(), answers.better());
    assertEquals(gain.broken(), answers.worse());
    assertEquals(
        List.of("rule by_nights"), answers.byCause().stream().map(Map.Entry::getKey).toList());
  }

  @Test
  void aLimitFailsTheBuildAndTheReportIsStillWritten() throws IOException {
    Path older = write("old.cw", CABINS);
    Path newer =
        write(
            "new.cw",
            CABINS + "rule dearer {\n  then multiply price by 1.5\n  because \"Costs rose.\"\n}\n");
    Path queries =
        write("asked.csv", "id,region,season,guests,nights,sauna\n<b>,coast,spring,2,3,no\n");
    Path page = folder.resolve("changes.html");

    Call failed =
        Call.of("diff", older, newer, "--queries", queries, "--max-shift", "40%", "--report", page);

    assertEquals(1, failed.status());
    assertTrue(failed.err().contains("moved by 50%, and the limit is 40%"), failed.err());
    assertTrue(Files.readString(page).contains("&lt;b&gt;"));
    assertEquals(
        0,
        Call.of("diff", older, newer, "--queries", queries, "--max-shift", "60%", "--report", page)
            .status());
    assertTrue(
        Call.of("diff", older, newer, "--queries", queries, "--max-worse", 0)
            .err()
            .contains("[unknown-truth]"));
    assertNotEquals(0, Call.of("diff", older, newer, "--report", queries).status());
    String json =
        Call.piped(
                Files.readString(queries),
                "diff",
                older,
                newer,
                "--queries",
                "-",
                "--format",
                "jsonl")
            .out();
    assertTrue(json.contains("\"rules\":[\"dearer\"]") && json.contains("\"changed\":1"), json);
  }

  @Test
  void aNewlyDeclinedAnswerIsPastAnyShift() throws IOException {
    Path older = write("old.cw", CABINS + BY_NIGHTS);
    Path newer = write("new.cw", CABINS);
    Call diff =
        Call.piped("nights\n400\n", "diff", older, newer, "--queries", "-", "--max-shift", "99%");
    assertEquals(1, diff.status(), diff.toString());
    assertTrue(diff.err().contains("1 of 1 answer no longer give"), diff.err());
  }

  @Test
  void aRenamedColumnChangesNoAnswer() throws IOException {
    write("stays.csv", Files.readString(folder.resolve("bookings.csv")).replace("nights", "stay"));
    Path older = write("old.cw", CABINS + BY_NIGHTS);
    Path newer =
        write(
            "new.cw",
            CABINS.replace("bookings", "stays") + BY_NIGHTS.replace("to nights", "to stay"));
    String renamed = "renamed attribute stay (was nights)\n\n1 attribute renamed.\n0 of ";
    assertTrue(Call.of("diff", older, newer).out().startsWith(renamed));
    for (String name : List.of("nights", "stay")) {
      Call diff =
          Call.piped("region," + name + "\ncoast,9\n", "diff", older, newer, "--queries", "-");
      assertTrue(diff.out().startsWith(renamed), diff.toString());
    }
  }

  @Test
  void levelsAreComparedByNameAndNotByRank() throws IOException {
    Path older = write("old.cw", CABINS + "attribute season: spring < summer < autumn < winter\n");
    Path newer = write("new.cw", CABINS + "attribute season: winter < spring < summer < autumn\n");

    String out = Call.of("diff", older, newer).out();

    assertTrue(out.contains("\n1 attribute changed.\n"), out);
  }

  @Test
  void aRenamedDiagnosisChangesTheDiagnoses() throws IOException {
    StringBuilder table = new StringBuilder("id,noise,smoke,size,faults\n");
    for (int row = 0; row < 48; row++) {
      table
          .append(
              "m"
                  + row
                  + (row % 2 == 0 ? ",loud" : ",soft")
                  + (row % 3 == 0 ? ",black," : ",clear,")
                  + row
                  + ",")
          .append(row % 2 == 0 ? "bearing" : "belt")
          .append(row % 3 == 0 ? ";filter\n" : "\n");
    }
    write("old.csv", table.toString());
    write("new.csv", table.toString().replace("filter", "injector"));
    Path older = write("old.cw", "cases from \"old.csv\" solution faults\n");
    Path newer = write("new.cw", "cases from \"new.csv\" solution faults\n");

    String out = Call.of("diff", older, newer).out();

    assertTrue(
        out.contains("16 cases changed.\n16 of 48 held-out answers changed: 16 for the better"),
        out);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
