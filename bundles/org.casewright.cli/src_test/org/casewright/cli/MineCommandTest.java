package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MineCommandTest {
  private static final Path LOAVES =
      Path.of(System.getProperty("casewright.home"), "examples/bread/loaves.csv");

  @Test
  void jsonLinesHoldEveryItemOfEveryItemset(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("two.csv"),
            "odor,cap,class\nfoul,\"a \"\"b\"\"\",bad\nnone,\"a \"\"b\"\"\",good\nnone,c,good\n");

    List<String> lines =
        Call.of("mine", table, "--solution", "class", "--min-support", "30%", "--format", "jsonl")
            .out()
            .lines()
            .toList();

    assertEquals(2, lines.size());
    assertTrue(
        lines.contains(
            "{\"pairs\":2,\"items\":[{\"side\":\"problem\",\"mark\":\"-\",\"property\":\"odor = foul\"},{\"side\":\"problem\",\"mark\":\"+\",\"property\":\"odor = none\"},"
                + "{\"side\":\"solution\",\"mark\":\"-\",\"property\":\"class = bad\"},{\"side\":\"solution\",\"mark\":\"+\",\"property\":\"class = good\"}]}"),
        lines.toString());
    assertTrue(
        Call.of("mine", table, "--solution", "class", "--min-support", "1%", "--format", "jsonl")
            .out()
            .contains("cap = a \\\"b\\\""));
  }

  @Test
  void theTopRowsAreTheFirstOfTheListing() {
    assertEquals(
        mine("--format", "csv").out().lines().limit(3).toList(),
        mine("--format", "csv", "--top", "2").out().lines().toList());
    assertEquals(mine().out().split("\n\n")[0] + "\n", mine("--top", "1").out());
    assertEquals(2, mine("--format", "jsonl", "--top", "2").status());
  }

  @Test
  void theCountIsThatOfTheListing() {
    for (String support : List.of("auto", "2%")) {
      long listed = mine("--min-support", support, "--format", "jsonl").out().lines().count();
      assertTrue(
          mine("--min-support", support, "--format", "jsonl", "--count")
              .out()
              .matches(
                  "\\{\"cases\":\\d+,\"pairs\":\\d+,\"properties\":\\d+,\"itemsets\":"
                      + listed
                      + "}\n"));
      assertEquals(
          1 + listed / 2, mine("--min-support", support, "--format", "csv").out().lines().count());
    }
  }

  @Test
  void aSavedRunIsRepeatedWithItsFilters(@TempDir Path folder) throws IOException {
    Path target = Files.writeString(folder.resolve("target.csv"), "flour,kitchen\nrye,18\n");
    List<Object> filters =
        List.of(
            "--min-support",
            "1%",
            "--where",
            "kitchen < 26",
            "--around",
            target,
            "--around-cases",
            60,
            "--without",
            "crust",
            "--pairs",
            "sharing:1",
            "--min-confidence",
            "50%");
    Path run = folder.resolve("loaves.fci");
    String direct = mine(filters.toArray()).out();

    assertEquals(0, mine(Stream.concat(filters.stream(), Stream.of("-o", run)).toArray()).status());
    Call repeated = Call.of("mine", run);

    assertTrue(direct.startsWith("1. fixes") && !direct.contains("crust"));
    assertEquals(direct, repeated.out());
    assertTrue(repeated.err().contains("0 new, 0 gone"));
    assertTrue(
        Call.of("mine", run, "--min-support", "3%").err().matches("(?s).*0 new, [1-9]\\d* gone.*"));
  }

  @Test
  void anOutputFileTakesTheFormatOfItsNameAndNeverReplacesTheCases(@TempDir Path folder)
      throws IOException {
    Path copy = Files.copy(LOAVES, folder.resolve("loaves.csv"));

    mine("-o", folder.resolve("found.csv"));

    assertEquals(mine("--format", "csv").out(), Files.readString(folder.resolve("found.csv")));
    assertEquals(2, Call.of("mine", copy, "--solution", "remedy", "-o", copy).status());
    assertEquals(-1, Files.mismatch(LOAVES, copy));
  }

  @Test
  void aWrongValueIsAWrongCall() {
    assertEquals(2, mine("--min-support", "10").status());
    assertEquals(2, mine("--pairs", "nearest:0").status());
    assertEquals(1, mine("--where", "kitchen = warm").status());
  }

  private static Call mine(Object... options) {
    return Call.of(
        Stream.concat(Stream.of("mine", LOAVES, "--solution", "remedy"), Stream.of(options))
            .toArray());
  }
}
