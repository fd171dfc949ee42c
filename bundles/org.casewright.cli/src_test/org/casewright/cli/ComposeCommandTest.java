package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.KnownKnowledge;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.Domains;
import org.casewright.model.RunFile;
import org.casewright.rules.itemsets.Item;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComposeCommandTest {
  private static final String OLDER =
      "rule older { when age goes from < 70 to >= 70 then add Chemo because \"Old.\" }\n";

  private final Path folder;

  ComposeCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void writesACompositeOutOrSaysWhyThereIsNone() throws IOException {
    Path file = domain(OLDER + "rule both_ways = larger then older");
    String out = Call.of("compose", file).out();
    assertTrue(
        out.contains("age goes from < 70 to >= 70")
            && out.contains("replace Partial with Radical")
            && out.contains("\"Too large. Old.\""),
        out);
    Call refused = Call.of("compose", file, "--steps", "older,older");
    assertEquals(1, refused.status());
    assertTrue(
        refused.err().contains("older ends with age >= 70, but older starts from age < 70."),
        refused.err());
  }

  @Test
  void theFamilyOfAFileIsThatFileWithoutWhatFollows() throws IOException {
    Path file =
        domain(
            OLDER
                + "rule at_once { when size goes from < 4 to >= 4, age goes from < 70 to >= 70 then replace Partial with Radical, add Chemo because \".\" }");
    Path family = Files.createDirectory(folder.resolve("out")).resolve("family.cw");
    assertEquals(0, Call.of("compose", file, "--minimal", "-o", family).status());
    assertTrue(
        Files.readString(family)
            .matches("(?s).*// at_once follows from (larger then older|older then larger)\\..*"),
        Files.readString(family));
    assertTrue(Call.of("check", family).err().contains("4 cases, 2 rules"));
    assertEquals(2, Call.of("compose", file, "--minimal", "-o", file).status());
  }

  @Test
  void theFamilyOfARunStandsAloneAndHidesTheRun() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("t.csv"),
            "sky,wind,coat\nsun,calm,none\nsun,gale,light\nrain,calm,heavy\nrain,gale,heavy\nfog,calm,?x\n");
    Path run = folder.resolve("t.fci");
    Path family = folder.resolve("family.cw");
    Call.of("mine", table, "--solution", "coat", "--min-support", "1%", "-o", run);
    assertEquals(0, Call.of("compose", run, "--minimal", "-o", family).status());
    assertEquals(0, Call.of("check", family).status());
    Path printed = Files.createDirectories(folder.resolve("far/away")).resolve("printed.cw");
    Files.writeString(printed, Call.of("compose", run, "--minimal").out());
    assertEquals(0, Call.of("check", printed).status());
    Domain mined = Domains.open(CaseSource.of(table, "coat"), Progress.NONE);
    KnownKnowledge known = new KnownKnowledge(Domains.open(CaseSource.of(family), Progress.NONE));
    ItemsetTable rows = RunFile.read(run).table();
    GainReview review = GainReview.open(rows, mined, Progress.NONE);
    int harmless = 0;
    for (int row : rows.rows()) {
      List<Item> items = rows.catalogue().forRules(rows.items(row));
      assertFalse(new KnownKnowledge(mined).covers(items));
      assertTrue(review.rule(row, Progress.NONE).isPresent());
      if (!review.leavesOpen(row)
          && rows.score(row).confidence() == 1
          && review.rating(row).gain().orElseThrow().broken() == 0) {
        assertTrue(known.covers(items), rows.sentence(row));
        harmless++;
      }
    }
    assertTrue(harmless > 0);
  }

  @Test
  void anAcceptedNumericItemsetIsFittedAndThenKnown() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("n.csv"),
            "persons,price\n"
                + IntStream.range(0, 40)
                    .mapToObj(row -> (row % 8 + 1) + "," + 50 * (row % 8 + 1) + "\n")
                    .collect(Collectors.joining()));
    Domain domain = Domains.open(CaseSource.of(table, "price"), Progress.NONE);
    GainReview review =
        new MiningPipeline(domain, MiningSettings.DEFAULT.with(MinSupport.parse("10%")))
            .review(Progress.NONE);
    Rule rule = review.rule(0, Progress.NONE).orElseThrow();
    assertEquals(List.of(new Change.Ratio("price", "persons", 1)), rule.changes());
    assertEquals(
        List.of(rule),
        new KnownKnowledge(domain.with(Knowledge.NONE.withRules(List.of(rule))))
            .derivation(review.table().catalogue().forRules(review.table().items(0))));
  }

  @Test
  void patternsProposeRulesWithTheirExplanations() throws IOException {
    Path file =
        domain(
            "pattern kin { given ?old is Surgery, ?new is Surgery when size goes from >= 4 to < 4 then replace ?old with ?new because \"?old gives way to ?new.\" }");
    String out = Call.of("compose", file, "--patterns").out();
    assertTrue(
        out.contains("replace Radical with Partial")
            && out.contains("because \"Radical gives way to Partial.\""),
        out);
  }

  private Path domain(String more) throws IOException {
    return Files.writeString(folder.resolve("clinic.cw"), CheckCommandTest.DOMAIN + more + "\n");
  }

  @Test
  void aStepMayTakeBackAllThatTheFirstAdds() throws IOException {
    String undo =
        "rule undo { when size goes from < 4 to >= 4 then remove Chemo because \"No.\" }\n";
    Call composed = Call.of("compose", domain(OLDER + undo), "--steps", "older,undo");
    assertTrue(composed.out().contains("remove Chemo if present"), composed.out() + composed.err());
    assertEquals(0, Call.of("check", domain(composed.out())).status());
  }
}
