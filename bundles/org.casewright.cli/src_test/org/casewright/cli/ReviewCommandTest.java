package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
  private static final String MINE =
      "mine t.csv --solution care --ignore price --min-support 3% -o run.fci";
  private static final String READ = "review run.fci --read back.xlsx";
  private static final String RULES =
      """
      cases from "t.csv" solution care
      rule shade { when light goes from dim to bright then set care to shade because "=1+1 _x0041_" }
      rule water { when target has soil is dry then set care to water priority 1 }
      """;

  private final WorkingFolder folder;
  private final Path run;
  private final Path back;

  ReviewCommandTest(@TempDir Path path) throws IOException {
    folder = new WorkingFolder(path);
    run = path.resolve("run.fci");
    back = path.resolve("back.xlsx");
    folder.write("t.csv", table(10));
  }

  @Test
  void verdictsFindTheirRowsAfterAnyShuffleAndDeletion() throws IOException {
    Path book = written();
    List<String> typed = List.of("Accept", " YES ", "no.", "REJECTED", "unsure", "?");
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      Files.deleteIfExists(run.resolveSibling("run.verdicts"));
      EditedSheet sheet = new EditedSheet(book);
      Collections.shuffle(sheet.rows, random);
      sheet.rows.removeIf(row -> random.nextInt(4) == 0);
      Map<Integer, String> expected = new HashMap<>();
      for (int row = 0; row < sheet.rows.size(); row++) {
        int choice = random.nextInt(typed.size() + 2);
        if (choice < typed.size()) {
          String remark = "=A1\t\\n\nnumber " + random.nextInt();
          sheet.set(row, "Verdict", typed.get(choice)).set(row, "Remark", remark);
          expected.put(
              Integer.parseInt(sheet.get(row, "Row")) - 1, Decision.get(choice / 2) + remark);
        }
        sheet.set(row, "Row", "1").rows.get(row).add("mine");
      }
      sheet.header.add("My column");
      Collections.shuffle(sheet.header, new Random(seed));
      for (List<String> row : sheet.rows) {
        Collections.shuffle(row, new Random(seed));
      }
      sheet.save(back, 1);

      folder.run(READ);

      Review review = Review.open(run);
      assertFalse(expected.isEmpty());
      assertEquals(
          expected,
          review.verdicts().stream()
              .collect(
                  Collectors.toMap(
                      one -> review.model().getItemsets().indexOf(one.getItemset()),
                      one -> one.getDecision() + one.getReason())),
          "seed " + seed);
    }
  }

  @Test
  void acceptedRowsBecomeRulesAndKeepWhoAndWhen() throws IOException {
    EditedSheet sheet = new EditedSheet(written());
    assertTrue(sheet.get(0, "Examples").matches("(?s)For: \\w+ to \\w+: .*care goes from .*"));
    sheet.set(0, "Verdict", "yes").set(1, "Verdict", "no").set(2, "Remark", "Why?").save(back, 1);

    assertTrue(
        folder.run(READ).err().contains("3 verdicts by Ann: 1 accepted, 1 rejected, 1 postponed."));
    assertTrue(folder.run("accept run.fci --reviewed").err().contains("Added 1 rule."));

    String verdicts = folder.read("run.verdicts");
    assertTrue(verdicts.contains("\taccepted\t\tby Ann\tat 2026-03-01T09:30:00Z\ton "), verdicts);
    folder.run("review t.cw -o rules.xlsx");
    EditedSheet rules = new EditedSheet(run.resolveSibling("rules.xlsx"));
    assertEquals(1, rules.rows.size());
    assertEquals(sheet.get(0, "Then"), rules.get(0, "Then"));
    sheet.save(back, 2);
    assertTrue(folder.run(READ).err().contains("no new verdict. 3 verdicts had been read before."));
    assertTrue(folder.run("accept run.fci --reviewed").err().contains("Added 0 rules."));
    assertEquals(verdicts, folder.read("run.verdicts"));
  }

  @Test
  void whatIsAmbiguousIsRefusedWithItsCellAndNothingIsRecorded() throws IOException {
    Path book = written();

    assertRefused(answered(book).set(1, "Verdict", "x"), "\"x\" in Review!E4", "unclear-verdict");
    assertRefused(answered(book).set(0, "Then", "do more"), "Review!D3", "altered-row");
    assertRefused(
        answered(book).set(0, "Code", answered(book).get(1, "Code")), "Review!D3", "altered-row");
    assertRefused(answered(book).set(0, "Code", ""), "Review!E3", "unknown-row");
    assertRefused(answered(book).by(""), "Your name:", "no-reviewer");
    EditedSheet copied = answered(book);
    copied.rows.set(1, new ArrayList<>(copied.rows.get(0)));
    assertRefused(copied.set(1, "Verdict", "no"), "Review!E3 and Review!E4", "repeated-row");
    EditedSheet renamed = answered(book);
    renamed.header.set(renamed.header.indexOf("Gain"), "verdict");
    assertRefused(renamed, "Review!E2 and Review!G2", "duplicate-column");
    renamed.header.replaceAll(name -> name.equalsIgnoreCase("verdict") ? "Mine" : name);
    assertRefused(renamed, "no column Verdict", "missing-column");

    answered(book).by("").save(back, 1);
    folder.write("r.cw", RULES);
    folder.assertRefuses("review r.cw --read back.xlsx --reviewer Bo", "other-review");
    folder.run("mine t.csv --solution soil --min-support 3% -o other.fci");
    folder.assertRefuses("review other.fci --read back.xlsx --reviewer Bo", "other-review");
    assertTrue(folder.run(READ + " --reviewer Bo").err().contains("1 verdict by Bo"));
  }

  @Test
  void noVerdictIsOverriddenUnseen() throws IOException {
    folder.run(MINE);
    decide(0, Decision.POSTPONED);
    folder.run("review run.fci --rows 1,2,3 -o book.xlsx");
    decide(1, Decision.POSTPONED);
    EditedSheet sheet = new EditedSheet(run.resolveSibling("book.xlsx"));
    assertEquals("Postponed: Mine.", sheet.get(0, "Notes"));
    sheet.set(0, "Verdict", "yes").set(1, "Verdict", "yes").set(2, "Verdict", "yes").save(back, 2);

    assertTrue(folder.run(READ).err().contains("Review!E4 disagrees with \"Postponed: Mine.\""));
    assertEquals(Optional.of(Decision.ACCEPTED), Review.open(run).decision(0));
    assertEquals(Optional.empty(), Review.open(run).decision(1));

    decide(1, Decision.REJECTED);
    sheet.set(2, "Verdict", "no").save(back, 1);
    assertTrue(folder.run(READ).err().contains("Review!E5 is not recorded"));
    assertEquals(Optional.of(Decision.REJECTED), Review.open(run).decision(1));
    assertEquals(Optional.of(Decision.ACCEPTED), Review.open(run).decision(2));

    sheet.save(back, 3);
    assertTrue(folder.run(READ).err().contains("Ann goes from accepted to rejected"));
    sheet.set(2, "Verdict", "yes").save(back, 4);
    assertTrue(folder.run(READ).err().contains("Review!E5 was read before"));
    assertEquals(Optional.of(Decision.REJECTED), Review.open(run).decision(2));
  }

  @Test
  void aRepeatedRunLosesNoVerdict() throws IOException {
    EditedSheet sheet = new EditedSheet(written());
    for (int row = 0; row < sheet.rows.size(); row++) {
      sheet.set(row, "Verdict", "no");
    }
    sheet.save(back, 1);
    folder.run("mine run.fci --min-support 8% -o run.fci");

    assertTrue(folder.run(READ).err().contains("[row-gone]"));
    assertTrue(folder.run("review run.fci --format csv").out().contains(",rejected,gone,Ann,"));

    folder.run("mine run.fci --min-support 3% -o run.fci");
    assertEquals(sheet.rows.size(), Review.open(run).rejected().cardinality());
  }

  @Test
  void aRuleWithOtherNumbersIsNotTheOneThatWasAccepted() throws IOException {
    folder.run("mine t.csv --solution price --ignore care -o run.fci");
    folder.run("review run.fci --best 1 -o book.xlsx");
    answered(run.resolveSibling("book.xlsx")).save(back, 1);
    folder.write("t.csv", table(40));
    folder.run("mine run.fci -o run.fci");

    assertTrue(folder.run(READ).err().contains("[changed-rule]"));
    String accepted = folder.run("accept run.fci --reviewed").err();
    assertTrue(accepted.contains("[changed-rule]") && accepted.contains("Added 0 rules"), accepted);
  }

  @Test
  void aSignatureFollowsARenamedRuleAndLapsesWithAChangedOne() throws IOException {
    folder.write("r.cw", RULES);
    folder.run("review r.cw -o book.xlsx");
    Path book = run.resolveSibling("book.xlsx");
    EditedSheet sheet = answered(book).set(1, "Verdict", "accept");
    assertTrue(sheet.get(0, "Notes").startsWith("Because: =1+1 _x0041_"), sheet.get(0, "Notes"));
    sheet.save(back, 1);
    folder.run("review r.cw --read back.xlsx");
    // Stored signatures lapse if this hash is ever made in another way.
    assertTrue(
        folder.read("r.cw.verdicts").contains("\ton c5a679cf0a2d\n"), folder.read("r.cw.verdicts"));

    folder.write(
        "r.cw",
        RULES.replace("rule shade", "rule cover").replace("priority 1", "priority 2")
            + "rule more { when target has soil is wet then set care to drain }\n");

    assertEquals(
        List.of("cover,accepted,current", "water,accepted,changed", "more,,open"),
        folder
            .run("review r.cw --format csv")
            .out()
            .lines()
            .skip(1)
            .map(line -> line.replaceFirst("(current|changed|open),.*", "$1"))
            .toList());
    assertTrue(folder.run("review r.cw --read back.xlsx").err().contains("[changed-rule]"));
  }

  @Test
  void theVerdictOnADeletedCopyDoesNotPassToItsTwin() throws IOException {
    String copy = "rule copy { when target has soil is dry then set care to water priority 1 }\n";
    for (String deleted : List.of("water", "copy")) {
      Files.deleteIfExists(run.resolveSibling("t.cw.verdicts"));
      folder.write("t.cw", RULES + copy);
      folder.run("review t.cw -o rules.xlsx");
      new EditedSheet(run.resolveSibling("rules.xlsx"))
          .set(1, "Verdict", deleted.equals("water") ? "no" : "yes")
          .set(2, "Verdict", deleted.equals("copy") ? "no" : "yes")
          .save(back, 1);
      folder.run("review t.cw --read back.xlsx");
      folder.write("t.cw", (RULES + copy).replaceFirst("rule " + deleted + " .*", ""));

      String listed = folder.run("review t.cw --read back.xlsx --format csv").out();

      assertTrue(
          listed.contains(",accepted,current,") && listed.contains(",rejected,gone,"), listed);
    }
  }

  @Test
  void usersTextIsNoFormula() throws IOException {
    folder.write("r.cw", RULES.replace("rule shade", "rule \"=1+1\""));
    folder.run("review r.cw -o book.xlsx");
    Path book = run.resolveSibling("book.xlsx");

    assertEquals("=1+1", new EditedSheet(book).get(0, "Rule"));
    try (ZipFile zip = new ZipFile(book.toFile())) {
      byte[] sheet = zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes();
      assertFalse(new String(sheet, StandardCharsets.UTF_8).contains("<f>"));
    }
  }

  @Test
  void onlyAnUntouchedWorkbookIsReplaced() throws IOException {
    Path book = written();
    folder.run("review run.fci --best 2 -o book.xlsx");
    assertEquals(2, new EditedSheet(book).rows.size());

    answered(book).save(back, 1);
    byte[] work = Files.readAllBytes(back);
    folder.assertRefuses("review run.fci -o back.xlsx", "output-replaces-file");
    assertArrayEquals(work, Files.readAllBytes(back));
    folder.assertRefuses("review run.fci -o t.csv", "output-replaces-file");
    folder.assertRefuses("review run.fci -o new.csv", "wrong-file");
  }

  private static String table(int surcharge) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("light,soil,pot,price,care\n");
    for (int row = 0; row < 48; row++) {
      String light = random.nextBoolean() ? "dim" : "bright";
      String soil = List.of("dry", "moist", "wet").get(random.nextInt(3));
      int pot = 1 + random.nextInt(6);
      String care =
          soil.equals("dry")
              ? "water"
              : soil.equals("wet") ? "drain" : light.equals("dim") ? "none" : "shade";
      text.append(
          String.join(",", light, soil, "" + pot, "" + (20 + surcharge * pot), care) + "\n");
    }
    return text.toString();
  }

  private Path written() {
    folder.run(MINE);
    folder.run("review run.fci -o book.xlsx");
    return run.resolveSibling("book.xlsx");
  }

  private static EditedSheet answered(Path book) {
    return new EditedSheet(book).set(0, "Verdict", "accept");
  }

  private void decide(int row, Decision decision) {
    Review review = Review.open(run);
    review.decide(new int[] {row}, decision, "Mine.").execute();
    review.saveVerdicts();
  }

  private void assertRefused(EditedSheet sheet, String cell, String code) throws IOException {
    sheet.save(back, 1);
    Call call = folder.call(READ);
    assertEquals(Command.FAULT, call.status());
    assertTrue(call.err().contains(cell) && call.err().contains("[" + code + "]"), call.err());
    assertFalse(Files.exists(run.resolveSibling("run.verdicts")));
  }
}
