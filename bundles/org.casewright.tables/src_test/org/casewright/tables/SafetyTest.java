package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.tables.options.ReadingOptions;
import org.junit.jupiter.api.Test;

class SafetyTest extends SampleTest {
  private static final int ROUNDS = Integer.getInteger("casewright.fuzzRounds", 250);
  private static final List<String> PIECES =
      List.of(
          ",",
          ";",
          "\"",
          "'",
          "\n",
          "\r",
          "\t",
          " ",
          "{",
          "}",
          "[",
          "]",
          ":",
          "-",
          "?",
          "%",
          "#",
          "\\",
          "<",
          ">=",
          "..",
          ".",
          "0",
          "1e999",
          "99999999999",
          "&a ",
          "*a",
          "\uFEFF",
          "\uFFFF",
          "\uFFF9",
          "\u0000",
          "é",
          "@data\n",
          "null",
          "1/2/2031",
          "sep=",
          "(",
          "$",
          "e",
          "Total");

  @Test
  void noEntityReadsAnotherFile() {
    String doctype =
        "<!DOCTYPE x [<!ENTITY other SYSTEM '"
            + files.write("other.txt", "outside").toUri()
            + "'>]>";
    assertRefused(
        "malformed-xml",
        1,
        "DOCTYPE",
        () -> Samples.read(files.write("b.xml", doctype + "<x><FilePath>&other;</FilePath></x>")));
    assertRefused(
        "malformed-xml",
        1,
        "DOCTYPE",
        () ->
            Samples.read(
                files.zip(
                    "a.prj",
                    "a.myCBR",
                    doctype + ProjectsTest.MODEL,
                    "a.myCB",
                    ProjectsTest.CASES)));
    assertRefused(
        "damaged-file",
        0,
        "damaged",
        () ->
            Samples.read(files.workbook(doctype, WorkbookTest.LOAVES.replace("rest", "&other;"))));
  }

  @Test
  void whatUnpacksWithoutEndIsRefused() {
    assertRefused(
        "too-large",
        0,
        "unpack",
        () -> Samples.read(files.zip("a.xlsx", "xl/sharedStrings.xml", " ".repeat(17 << 20))));
    String doubling =
        IntStream.range(1, 30)
            .mapToObj(level -> "k%d: &k%<d [*k%d, *k%<d]\n".formatted(level, level - 1))
            .collect(Collectors.joining());
    assertRefused(
        "too-large",
        1,
        "aliases",
        () ->
            Samples.read(files.write("a.yaml", "k0: &k0 [" + "x,".repeat(999) + "]\n" + doubling)));
  }

  @Test
  void nestingWidthAndLengthAreLimited() {
    assertRefused(
        "too-large", 1, "nesting", () -> Samples.read(files.write("a.json", "[".repeat(5000))));
    assertRefused("too-large", 1, "nesting", () -> Samples.read(files.write("a.yaml", "&a [*a]")));
    assertRefused("malformed-row", 1, "100,000 cells", () -> files.csv("a,".repeat(100_002)));
    assertRefused(
        "too-large",
        2,
        "characters",
        () -> Samples.read(files.write("a.arff", "@relation r\n" + "a".repeat(5 << 20))));
  }

  @Test
  void readingCanBeCancelled() {
    Progress cancelled =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return true;
          }
        };
    Path file = files.write("a.csv", "a,b\n" + "x,y\n".repeat(1000));
    assertThrows(CancellationException.class, () -> Tables.read(TableSource.of(file), cancelled));
  }

  @Test
  void damagedTextGivesATableOrADiagnostic() {
    String csv =
        "Loaves\nid,crust,weight,baked,fix\nk1,pale,\"1,5\",24/12/2030,a;b\nk2,dark,2 kg,3 Feb 2031,a\nk3,dark,<3,,b\n";
    String json =
        "{\"k1\": {\"oven\": {\"heat\": 1.5}, \"fix\": [\"a\"]}, \"k2\": {\"oven\": {\"heat\": 2}, \"fix\": []}}";
    fuzz(csv, text -> files.write("a.csv", text));
    fuzz(ArffTest.LOAVES, text -> files.write("a.arff", text));
    fuzz(json, text -> files.write("a.json", text));
    fuzz(
        "- oven: &a {heat: 1.5}\n  fix: [a]\n- oven: *a\n  fix: b\n",
        text -> files.write("a.yaml", text));
  }

  @Test
  void damagedArchivesGiveATableOrADiagnostic() {
    fuzz(
        ProjectsTest.MODEL,
        text -> files.zip("a.prj", "a.myCBR", text, "a.myCB", ProjectsTest.CASES));
    fuzz(
        ProjectsTest.CASES,
        text -> files.zip("a.prj", "a.myCBR", ProjectsTest.MODEL, "a.myCB", text));
    fuzz(WorkbookTest.LOAVES, text -> files.workbook("", text));
  }

  private static void fuzz(String original, Function<String, Path> save) {
    Random random = new Random(original.length());
    Path clean = save.apply(original);
    CaseBase cases = Samples.read(clean).cases();
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      StringBuilder text = new StringBuilder(original);
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        text.replace(
            at,
            at + (random.nextInt(9) == 0 ? random.nextInt(200) : random.nextInt(3)),
            random.nextBoolean() ? "" : PIECES.get(random.nextInt(PIECES.size())));
      }
      Path file = save.apply(text.toString());
      try {
        Table table =
            round % 2 == 0
                ? Samples.read(file)
                : Tables.readQueries(file, ReadingOptions.NONE, cases, List.of(), Progress.NONE);
        assertEquals(table.cases().size(), Samples.shown(table).size());
      } catch (InputException e) {
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError("Round " + round + " on:\n" + text, e);
      }
    }
    assertTrue(refused > 0 && refused < ROUNDS, "Some damage is refused, and some is harmless");
  }
}
