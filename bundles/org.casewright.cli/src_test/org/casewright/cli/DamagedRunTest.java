package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.model.Review;
import org.casewright.model.RunFile;
import org.casewright.model.run.Decision;
import org.casewright.runtime.InputException;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever was done to a run or its verdicts, the result is an answer or a refusal. */
class DamagedRunTest {
  private static final int EDITS = Integer.getInteger("casewright.edits", 300);
  private static final Pattern VALUE = Pattern.compile("(?<==\")[^\"]*|(?<=>)[^<>\n]+");
  private static final Pattern PART =
      Pattern.compile(" \\w+=\"[^\"]*\"|(?m)^.*\n|(?s)<(\\w+)[ >][^\n]*[^/\n]?\n.*?</\\1>");
  private static final List<String> VALUES =
      List.of(
          "",
          " ",
          "0",
          "1",
          "-1",
          "2147483647",
          "1e308",
          "NaN",
          "-Infinity",
          "true",
          "x",
          "..",
          "/",
          "height",
          "soil",
          "care",
          "number",
          "date",
          "ordered",
          "yes_no",
          "set",
          "symbol",
          "solution",
          "problem",
          "info",
          "kept",
          "soil_is_clay",
          "curve",
          "error",
          "200%",
          "0%",
          "nearest:0",
          "sharing:99",
          "(",
          "\uFDD00000");

  private static WorkingFolder mined(Path path, String odd) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    StringBuilder table = new StringBuilder("height,soil,size,care\n");
    for (int row = 0; row < 9; row++) {
      table.append(
          row * 37 % 90
              + (row % 2 == 0 ? ",clay," : ",\"sa" + odd + "nd\",")
              + (row < 4 ? "low," : "high,")
              + (row % 3 == 0 ? "water\n" : "wait\n"));
    }
    folder.write("plants.csv", table);
    folder.write("kinds.yaml", "earth:\n  - clay\n");
    folder.write("one.csv", "height,soil\n40,clay\n");
    folder.run(
        "mine plants.csv --solution care --types size=low<high --ontology kinds.yaml --around one.csv --min-support 10% -o run.fci");
    return folder;
  }

  private static String withFoundRules(WorkingFolder folder) throws IOException {
    StringBuilder table = new StringBuilder("height,soil,price\n");
    for (int row = 1; row <= 30; row++) {
      int height = row * 37 % 90;
      table.append(
          height + (row % 2 == 0 ? ",clay," + (height + 20) : ",sand," + (2 * height + 40)) + "\n");
    }
    folder.write("prices.csv", table);
    folder.run("mine prices.csv -o found.fci");
    String text = folder.read("found.fci");
    assertTrue(text.contains("<foundRule>"));
    return text;
  }

  private static String edited(String text, Random random) {
    int way = random.nextInt(10);
    List<MatchResult> places = (way < 6 ? VALUE : PART).matcher(text).results().toList();
    if (way == 9 || places.isEmpty()) {
      int at = random.nextInt(text.length());
      return text.substring(0, at) + (char) random.nextInt(128) + text.substring(at + 1);
    }
    MatchResult place = places.get(random.nextInt(places.size()));
    String other =
        way < 6
            ? VALUES.get(random.nextInt(VALUES.size()))
            : way < 8 ? "" : place.group().repeat(2);
    return text.substring(0, place.start()) + other + text.substring(place.end());
  }

  private static void review(Path file) {
    try {
      Review review = Review.open(file);
      for (int row : review.run().table().rows()) {
        review.itemset(row);
        review.rules();
        ItemsetReport.cells(review.run().table(), row);
        review.decide(new int[] {row}, Decision.POSTPONED, "").execute();
      }
      review.saveVerdicts();
    } catch (InputException refusal) {
      assertFalse(refusal.diagnostics().isEmpty());
    }
  }

  @Test
  void noEditOfARunGivesAnInternalError(@TempDir Path path) throws IOException {
    WorkingFolder folder = mined(path, "");
    String stated = folder.read("run.fci");
    String found = withFoundRules(folder);
    Set<String> failures = new TreeSet<>();
    for (int seed = 0; seed < EDITS; seed++) {
      Random random = new Random(seed * 7919L);
      String sound = seed % 4 == 0 ? found : stated;
      String text = edited(seed % 3 == 0 ? edited(sound, random) : sound, random);
      Path file = folder.write("run.fci", text);
      Files.deleteIfExists(path.resolve("run.verdicts"));
      try {
        review(file);
      } catch (RuntimeException e) {
        failures.add("seed " + seed + ", review: " + e);
      }
      for (String line : List.of("compose run.fci", "mine run.fci", "mine plants.csv -o run.fci")) {
        String told = folder.call(line).err();
        if (told.contains("[internal-error]")) {
          failures.add(
              "seed "
                  + seed
                  + ", "
                  + line
                  + ": "
                  + told.substring(told.indexOf("Casewright itself")));
        }
      }
    }
    assertEquals(Set.of(), failures);
  }

  @Test
  void noEditOfVerdictsGivesAnInternalError(@TempDir Path path) throws IOException {
    WorkingFolder folder = mined(path, "");
    review(path.resolve("run.fci"));
    byte[] sound = folder.read("run.verdicts").getBytes(StandardCharsets.UTF_8);
    byte[] marks = "\\|()=+-\t\n\r $".getBytes(StandardCharsets.UTF_8);
    Random random = new Random(1);
    for (int edit = 0; edit < EDITS; edit++) {
      byte[] bytes =
          Arrays.copyOf(sound, edit % 9 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
      bytes[random.nextInt(bytes.length)] =
          edit % 2 == 0 ? marks[random.nextInt(marks.length)] : (byte) random.nextInt();
      Files.write(path.resolve("run.verdicts"), bytes);
      review(path.resolve("run.fci"));
    }
  }

  @Test
  void lineEndsAndAByteOrderMarkAreNoEdit(@TempDir Path path) throws IOException {
    WorkingFolder folder = mined(path, "");
    review(path.resolve("run.fci"));
    for (String name : List.of("run.fci", "run.verdicts")) {
      folder.write(name, "\uFEFF" + folder.read(name).replace("\n", "\r\n"));
    }
    String saved = folder.read("run.verdicts");
    Review review = Review.open(path.resolve("run.fci"));
    assertEquals(List.of(), review.orphans());
    review.saveVerdicts();
    assertEquals(saved, folder.read("run.verdicts"));
  }

  @Test
  void aRunHoldsAnyCharacter(@TempDir Path path) throws IOException {
    for (String odd :
        List.of(
            "\u0001",
            "\u001b[",
            "\u000b",
            "\t",
            "\u0085",
            "\uFFFF",
            "\uFDD00041",
            "\uD83C\uDF31",
            "]]>&")) {
      mined(path, odd);
      assertTrue(
          RunFile.read(path.resolve("run.fci")).table().catalogue().properties().stream()
              .anyMatch(property -> property.value().equals(Symbols.of("sa" + odd + "nd"))),
          odd);
    }
  }
}
