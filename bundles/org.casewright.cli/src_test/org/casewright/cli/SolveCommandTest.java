package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
  private static final String DOMAIN =
      """
      concept Flat, Chalet is Lodging
      concept Towels, Sheets, Firewood is Extra
      attribute guests: number
      attribute season: symbol
      solution attribute price: number

      case july { problem guests = 2, season = summer   solution price = 400, Towels }

      rule more_guests {
        then scale price in proportion to guests
        because "The price is by the bed."
      }

      rule cold {
        when season goes from summer to winter
        then add Firewood
        because "It is cold."
      }
      """;

  private static Call solve(Path folder, String... options) throws IOException {
    Path domain = Files.writeString(folder.resolve("lodging.cw"), DOMAIN);
    Path queries =
        Files.writeString(folder.resolve("queries.csv"), "season,guests\nwinter,3\n=spring,2\n");
    return Call.of(
        Stream.concat(Stream.of("solve", domain, "--queries", queries), Stream.of(options))
            .toArray());
  }

  @Test
  void printsOneJsonLineAQuery(@TempDir Path folder) throws IOException {
    Call call = solve(folder, "--format", "jsonl");
    List<String> lines = call.out().lines().toList();
    assertEquals(2, lines.size(), call.err());
    assertTrue(lines.get(0).contains("\"price\":600"), lines.get(0));
    assertTrue(lines.get(0).contains("[\"Firewood\",\"Towels\"]"), lines.get(0));
    assertTrue(
        lines.get(0).contains("\"sources\":[\"july\"],\"rules\":[\"cold\",\"more_guests\"]"),
        lines.get(0));
    assertTrue(lines.get(1).contains("\"unhandled\":[\"season\"]"), lines.get(1));
  }

  @Test
  void whatWasLearnedOfGapsDoesNotHoldForGapsThatNoCaseHasTogether(@TempDir Path folder)
      throws IOException {
    checkGaps("when cellar goes from any to (unknown) then multiply price by 0.8", folder);
    checkGaps("then scale price by cellar {10: 0.9, 30: 1, (unknown): 0.8}", folder);
    checkGaps("then scale price by cellar {(unknown): 0.8}", folder);
  }

  private static void checkGaps(String rule, Path folder) throws IOException {
    String domain =
        """
        attribute area: number
        attribute rooms: number
        attribute cellar: number
        solution attribute price: number
        case deep { problem area = 100, rooms = 4, cellar = 30 solution price = 400 }
        case flat { problem area = 300, rooms = 9 solution price = 900 }
        case sketch { problem cellar = 10 solution price = 50 }
        retrieve 1 nearest
        rule larger { then increase price by 2 per area }
        rule no_cellar { %s %s }
        """;
    Path queries = Files.writeString(folder.resolve("queries.csv"), "area,rooms\n100,4\n100,\n");
    Path fitted =
        Files.writeString(folder.resolve("a.cw"), domain.formatted(rule, "evidence 5 of 6 pairs"));
    Path written = Files.writeString(folder.resolve("b.cw"), domain.formatted(rule, ""));
    String out = Call.of("solve", fitted, "--queries", queries, "--explain").out();
    assertTrue(out.contains("query1: price = 320") && out.contains("query2: price = 400"), out);
    assertTrue(out.contains("no_cellar: no case has all the gaps of the query"), out);
    assertTrue(
        Call.of("solve", written, "--queries", queries).out().contains("query2: price = 320"));
  }

  @Test
  void retrieveSaysWhetherRetrievalIsGuidedAndALearnedMarkDoesNot(@TempDir Path folder)
      throws IOException {
    String domain =
        """
        attribute guests: number
        attribute season: symbol weight 2
        solution attribute price: number
        case july { problem guests = 2, season = summer solution price = 400 }
        case january { problem guests = 9, season = winter solution price = 900 }
        rule cold {
          when season goes from summer to winter
          then increase price by 20
          because "It is cold."
        }
        """;
    Path queries = Files.writeString(folder.resolve("queries.csv"), "season,guests\nwinter,2\n");
    Map<String, String> sources =
        Map.of("", "july", "retrieve 1 adaptable", "july", "retrieve 1 nearest", "january");
    for (Map.Entry<String, String> way : sources.entrySet()) {
      for (String mark : List.of("", " learned")) {
        String text = domain.replace("is cold.\"", "is cold.\"" + mark) + way.getKey();
        Path file = Files.writeString(folder.resolve("lodging.cw"), text);
        String answer = Call.of("solve", file, "--queries", queries, "--format", "jsonl").out();
        assertTrue(answer.contains("\"sources\":[\"" + way.getValue()), text + answer);
      }
    }
  }

  @Test
  void anImpossibleQueryIsAnErrorThatKeepsTheOthersInPlace(@TempDir Path folder)
      throws IOException {
    Path domain =
        Files.writeString(
            folder.resolve("strict.cw"), DOMAIN + "axiom season = winter implies guests < 3\n");
    Path queries =
        Files.writeString(folder.resolve("queries.csv"), "season,guests\nwinter,3\nsummer,4\n");
    Call call = Call.of("solve", domain, "--queries", queries, "--format", "jsonl");
    assertEquals(1, call.status());
    assertTrue(
        call.err().contains("queries.csv: error: The ontology rules out the query"), call.err());
    assertTrue(
        call.out().matches("(?s)\\{\"solution\":\\{\\},[^\n]*\n[^\n]*\"price\":800.*"), call.out());
  }

  @Test
  void equivalentSolutionsVoteTogether(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("beds.csv"),
        "soil,plant\n" + "clay,Ivy\n".repeat(3) + "clay,Oak\nclay,Quercus\n".repeat(2));
    Path domain =
        Files.writeString(
            folder.resolve("beds.cw"),
            "concept Quercus means Oak\ncases from \"beds.csv\" solution plant\n");
    Call call =
        Call.of(
            "solve",
            domain,
            "--queries",
            Files.writeString(folder.resolve("queries.csv"), "soil\nclay\n"),
            "--format",
            "jsonl");
    assertTrue(call.out().contains("{\"plant\":\"Oak\"}"), call.out() + call.err());
  }

  @Test
  void withoutAdaptationTheSourceIsTheAnswer(@TempDir Path folder) throws IOException {
    String first =
        solve(folder, "--no-adapt", "--threshold", "0", "--format", "csv")
            .out()
            .lines()
            .toList()
            .get(1);
    assertTrue(first.contains(",400,") && !first.contains("Firewood"), first);
  }

  @Test
  void explainsWhatFiredWhatDidNotAndWhatIsLeftUnhandled(@TempDir Path folder) throws IOException {
    String text = solve(folder, "--explain").out();
    assertTrue(
        text.contains("Rule more_guests: multiply price by 1.5\n      The price is by the bed."),
        text);
    assertFalse(text.contains("multiply price by 1\n"), text);
    assertTrue(text.contains("season goes from summer to =spring, which no rule handles"), text);
    assertTrue(
        text.contains("cold: the target has season = =spring, but the rule needs season = winter"),
        text);
  }
}
