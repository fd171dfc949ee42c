package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No command's output replaces an input or a file of another kind, and each replaces its own. */
class OutputGateTest {
  private static final String RULES =
      """
      cases from "stays.csv" solution price
      rule by_hand { then increase price by 10 per guests because "Mine." }
      rule by_season { when season goes from summer to winter then increase price by 5 }
      """;
  private static final List<String> WRITERS =
      List.of(
          "evaluate stays.cw --folds 2 --report",
          "check stays.cw --junit",
          "mine stays.cw --min-support 20% -o",
          "compose stays.cw --minimal -o");

  private Path folder = Path.of("");

  @BeforeEach
  void writeInputs(@TempDir Path temporary) throws IOException {
    folder = temporary;
    StringBuilder table = new StringBuilder("guests,season,price\n");
    for (int row = 1; row <= 12; row++) {
      table
          .append(row)
          .append(row % 2 == 0 ? ",winter," : ",summer,")
          .append(10 * row + 5 * (1 - row % 2))
          .append('\n');
    }
    Files.writeString(folder.resolve("stays.csv"), table);
    Files.writeString(folder.resolve("stays.cw"), RULES);
  }

  private void assertRefused(String line, String file, String code) throws IOException {
    String before = Files.readString(folder.resolve(file));
    Call call = new WorkingFolder(folder).call(line + " " + file);
    assertEquals(
        code.endsWith("input") ? Command.MISUSE : Command.FAULT, call.status(), line + " " + file);
    assertTrue(call.err().contains("[" + code + "]"), call.err());
    assertEquals("", call.out(), "The work has begun.");
    assertEquals(before, Files.readString(folder.resolve(file)));
  }

  private void assertRuns(String line) {
    new WorkingFolder(folder).run(line);
  }

  @Test
  void noInputIsReplacedUnderAnyName() throws IOException {
    Files.createSymbolicLink(folder.resolve("soft.html"), folder.resolve("stays.csv"));
    Files.createLink(folder.resolve("hard.cw"), folder.resolve("stays.csv"));
    for (String writer : WRITERS) {
      for (String name : List.of("stays.csv", "./stays.cw", "soft.html", "hard.cw")) {
        assertRefused(writer, name, "output-replaces-input");
      }
    }
    assertRefused("init stays.csv --force -o", "hard.cw", "output-replaces-input");
    assertRefused("partition stays.csv --solution season -o", "hard.cw", "output-replaces-input");
    Files.writeString(folder.resolve("query.csv"), "guests\n3\n");
    assertRefused("mine stays.csv --around query.csv -o", "query.csv", "output-replaces-input");
  }

  @Test
  void noFileOfAnotherKindIsReplaced() throws IOException {
    Files.writeString(folder.resolve("other.cw"), RULES);
    Files.writeString(folder.resolve("page.html"), "<!DOCTYPE html><title>Mine</title>");
    Files.writeString(folder.resolve("notes.txt"), "1. Buy flour\n");
    for (int own = 0; own < WRITERS.size(); own++) {
      assertRuns(WRITERS.get(own) + " output." + own);
      for (String name : List.of("other.cw", "page.html", "notes.txt")) {
        assertRefused(WRITERS.get(own), name, "output-replaces-file");
      }
      for (int other = 0; other < own; other++) {
        assertRefused(WRITERS.get(own), "output." + other, "output-replaces-file");
      }
    }
  }

  @Test
  void eachCommandReplacesItsOwnOutputEvenAsWindowsSavesIt() throws IOException {
    List<String> lines = new ArrayList<>(WRITERS);
    lines.add("evaluate stays.csv --solution season --job diagnosis --folds 2 --report");
    for (String format : List.of("text", "csv", "jsonl")) {
      lines.add("mine stays.csv --format " + format + " -o");
      lines.add("mine stays.csv --count --format " + format + " -o");
    }
    for (String line : lines) {
      Path file = Files.writeString(folder.resolve("own.out"), "");
      assertRuns(line + " own.out");
      String written = Files.readString(file);
      Files.writeString(file, "\uFEFF" + written.replace("\n", "\r\n"));
      assertRuns(line + " own.out");
      assertEquals(written, Files.readString(file));
    }
  }

  @Test
  void aComposedFileIsReplacedOnlyWhileNothingInItIsByHand() throws IOException {
    assertRuns("mine stays.csv -o run.fci");
    Path file = folder.resolve("family.cw");
    for (String line :
        List.of(
            "compose run.fci -o",
            "compose stays.cw --minimal -o",
            "compose stays.cw --steps by_season,by_hand -o")) {
      Files.deleteIfExists(file);
      assertRuns(line + " family.cw");
      String sealed = Files.readString(file);
      assertRuns(line + " family.cw");
      // Without its checksum, nothing tells whether a rule was edited.
      for (String text :
          List.of(
              sealed + "\nrule mine { then increase price by 1 per guests }\n",
              sealed.substring(sealed.indexOf('\n') + 1))) {
        Files.writeString(file, text);
        assertRefused(line, "family.cw", "output-replaces-file");
      }
    }
  }
}
