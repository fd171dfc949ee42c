package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnCommandTest {
  @TempDir Path folder = Path.of("");

  @Test
  void writesAFileThatChecksAndSolvesAlone() throws IOException {
    Path rules = folder.resolve("rules.cw");
    Call learn = Call.of("learn", table(), "--solution", "price", "--max-rules", 3, "-o", rules);
    assertEquals(0, learn.status(), learn.err());
    assertTrue(learn.out().contains("as high when guests is "), learn.out());
    assertEquals(0, Call.of("check", rules).status());
    Path queries =
        Files.writeString(folder.resolve("queries.csv"), "guests,nights,season\n20,30,winter\n");
    assertTrue(
        Call.of("solve", rules, "--queries", queries, "--format", "jsonl")
            .out()
            .matches("(?s).*\"price\": ?(599\\d|600\\d).*"));
  }

  @Test
  void learningAgainKeepsWhatTheAnalystWroteAndChangesNothingElse() throws IOException {
    Path rules = folder.resolve("rules.cw");
    String own =
        "// Agreed with sales.\nrule per_guest {\n  then multiply price by 1.01\n  because \"Inflation.\"\n}\n";
    Call.of("learn", table(), "--solution", "price", "-o", rules);
    Files.writeString(rules, Files.readString(rules) + "\n" + own);
    Call again = Call.of("learn", table(), "--solution", "price", "-o", rules);
    assertTrue(again.err().contains("kept 1 accepted rule"), again.err());
    String second = Files.readString(rules);
    assertTrue(second.contains(own), second);
    assertEquals(0, Call.of("learn", rules, "-o", rules).status());
    assertEquals(second, Files.readString(rules));
  }

  @Test
  void theRulesComeBeforeTheSettingsInAFileThatOnlyNamedItsCases() throws IOException {
    Path rules =
        Files.writeString(
            folder.resolve("rules.cw"),
            "cases from \"" + table().getFileName() + "\" solution price\n");
    assertEquals(0, Call.of("learn", rules, "-o", rules).status());
    String text = Files.readString(rules);
    assertTrue(text.matches("(?s)cases from [^\n]*\n\nrule .*}\n\nattribute .*retrieve .*"), text);
    assertEquals(0, Call.of("learn", rules, "-o", rules).status());
    assertEquals(text, Files.readString(rules));
  }

  @Test
  void aCaseWithAStrayNumberIsNotRetrievedUntilItIsConfirmed() throws IOException {
    Path table = table();
    Files.writeString(table, Files.readString(table).stripTrailing() + "\n3,3,winter,9000000\n");
    Path rules = folder.resolve("rules.cw");
    Path queries =
        Files.writeString(folder.resolve("queries.csv"), "guests,nights,season\n3,3,winter\n");
    Call.of("learn", table, "--solution", "price", "-o", rules);
    String text = Files.readString(rules);
    String answer = Call.of("solve", rules, "--queries", queries, "--explain").out();
    assertTrue(answer.contains("price = 90") && !answer.contains("9000000"), answer);
    Call.of("learn", rules, "-o", rules);
    assertEquals(text, Files.readString(rules));

    Files.writeString(rules, text.replace("set-aside", "confirm"));
    Call.of("learn", rules, "-o", rules);
    assertTrue(
        Call.of("solve", rules, "--queries", queries, "--explain").out().contains("9000000"));
  }

  @Test
  void refusesWhatItCannotLearnFromOrWriteTo() throws IOException {
    Path table = table();
    String before = Files.readString(table);
    assertEquals(2, Call.of("learn", table, "--solution", "price", "-o", table).status());
    assertEquals(before, Files.readString(table));
    Path tiny = Files.writeString(folder.resolve("tiny.csv"), "guests,price\n1,10\n2,\n2,20\n");
    Call call = Call.of("learn", tiny, "--solution", "price", "-o", folder.resolve("tiny.cw"));
    assertTrue(call.status() == 1 && call.err().contains("too-few-cases"), call.err());
  }

  @Test
  void evaluatesWithAReportInOneFile() throws IOException {
    Path report = folder.resolve("report.html");
    Call call =
        Call.of("evaluate", table(), "--solution", "price", "--folds", 3, "--report", report);
    assertTrue(
        call.out().contains("price: the rules lower the mean absolute error"),
        call.out() + call.err());
    String html = Files.readString(report);
    assertTrue(
        html.contains("src=\"data:image/png")
            && html.contains("Effect of each rule")
            && !html.contains("http:"));
    assertEquals(2, Call.of("evaluate", table(), "--job", "diagnosis", "--max-rules", 5).status());
  }

  private Path table() throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("guests,nights,season,price\n");
    for (int row = 0; row < 90; row++) {
      int guests = 1 + random.nextInt(8);
      int nights = 2 + random.nextInt(12);
      boolean summer = random.nextBoolean();
      text.append(
          guests
              + ","
              + nights
              + (summer ? ",summer," : ",winter,")
              + guests * nights * (summer ? 15 : 10)
              + "\n");
    }
    return Files.writeString(folder.resolve("stays.csv"), text);
  }

  @Test
  void evaluateScoresALearnedFileAsItStandsUnlessAskedToLearn() {
    Path table = Path.of(System.getProperty("casewright.home"), "examples/cabins/bookings.csv");
    Path rules = folder.resolve("cabins.cw");
    Call.of("learn", table, "--solution", "price", "--max-rules", 2, "-o", rules);

    assertTrue(
        Call.of("evaluate", rules, "--folds", 2)
            .out()
            .contains("Nothing was learned: the 2 rules"));
    assertTrue(
        Call.of("evaluate", table, "--solution", "price", "--rules", rules, "--folds", 2)
            .out()
            .contains("Nothing was learned"));
    assertTrue(
        Call.of("evaluate", rules, "--folds", 2, "--max-rules", 2).out().contains("learned anew"));
  }
}
