package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each member of a set is an effect of its own, though one rule lists them all. */
class MemberTablesTest {
  private static final Map<String, Double> FACTORS =
      Map.of("garden", 1.4, "pool", 1.25, "noise", 0.8);
  private static final String HEAD = "cases from \"flats.csv\" solution rent\n";
  private static final String POOL =
      "rule own { then scale rent by each in extras {pool: 1.25} because \"Known.\" %s }\n";

  @Test
  void learningAddsTheMembersThatTheAnalystHasNeitherStatedNorRefused(@TempDir Path path)
      throws IOException {
    WorkingFolder folder = flats(path);
    for (String rule :
        List.of(
            POOL.formatted(""),
            POOL.formatted("disabled"),
            "rule own { when source lacks extras including pool target has extras including pool"
                + " then multiply rent by 1.25 because \"Known.\" disabled }\n")) {
      folder.write("flats.cw", HEAD + rule);
      folder.run("learn flats.cw -o flats.cw");
      assertEquals(List.of("garden", "noise"), found(folder), rule);
      String once = folder.read("flats.cw");
      assertTrue(folder.run("learn flats.cw -o flats.cw").err().contains("no clear gain"), rule);
      assertEquals(once, folder.read("flats.cw"));
    }
  }

  @Test
  void aRuleForUnknownValuesOrForOtherMembersHidesNoMinedTable(@TempDir Path path)
      throws IOException {
    WorkingFolder folder = flats(path);
    folder.write(
        "flats.cw",
        HEAD
            + POOL.formatted("")
            + "rule gap { then scale rent by extras {(unknown): 1.1} because \"Known.\" }\n");
    folder.run("mine flats.cw -o flats.fci");
    folder.run("accept flats.fci --best 5 -o flats.cw");
    assertEquals(List.of("garden", "noise"), found(folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--without", "--without-changes"})
  void miningLeavesOutTheMembersThatAreFiltered(String filter, @TempDir Path path)
      throws IOException {
    WorkingFolder folder = flats(path);
    Call.of(
        "mine",
        path.resolve("flats.csv"),
        "--solution",
        "rent",
        filter,
        "extras has noise",
        "-o",
        path.resolve("flats.fci"));
    folder.run("accept flats.fci --best 5 -o flats.cw");
    assertEquals(List.of("garden", "pool"), found(folder));
  }

  @Test
  void aWordCannotBeListedTwiceInOtherLetters(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write(
        "adverts.cw",
        """
        attribute advert: text
        solution attribute rent: number
        rule words { then shift rent by each in advert {balcony: 30, Balcony: 30} because "Twice." }
        """);
    String findings = folder.call("check adverts.cw").out();
    assertTrue(findings.contains("\"Balcony\" is listed twice"), findings);
  }

  private static List<String> found(WorkingFolder folder) throws IOException {
    String table =
        Pattern.compile("rule rent_by_extras \\{\\s+then scale rent by each in extras \\{([^}]*)}")
            .matcher(folder.read("flats.cw"))
            .results()
            .map(rule -> rule.group(1))
            .findFirst()
            .orElse("");
    return Pattern.compile("[a-z]+").matcher(table).results().map(MatchResult::group).toList();
  }

  private static WorkingFolder flats(Path path) throws IOException {
    Random random = new Random(4);
    StringBuilder table = new StringBuilder("area,extras,rent\n");
    for (int row = 0; row < 200; row++) {
      int area = 30 + random.nextInt(90);
      List<String> extras =
          Stream.of("garden", "lift", "noise", "pool", "wifi")
              .filter(extra -> random.nextBoolean())
              .toList();
      double rent =
          extras.stream()
              .mapToDouble(extra -> FACTORS.getOrDefault(extra, 1.0))
              .reduce(10.0 * area, (product, factor) -> product * factor);
      table.append(
          area
              + ","
              + (extras.isEmpty() ? "none" : String.join(";", extras))
              + ","
              + Math.round(rent)
              + "\n");
    }
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("flats.csv", table);
    return folder;
  }
}
