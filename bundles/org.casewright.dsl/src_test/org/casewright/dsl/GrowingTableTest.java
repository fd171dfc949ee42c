package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.DecisionLog;
import org.casewright.dsl.print.DomainDraft;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each row has a price of its own, by which the tests know it. */
class GrowingTableTest {
  private static final String BY_HAND = "cases from \"t.csv\" solution price\n";

  private static String title(int row) {
    return "Book" + (char) ('a' + row % 26) + (char) ('a' + row / 26);
  }

  private static List<String> books(int count) {
    return IntStream.range(0, count)
        .mapToObj(row -> title(row) + "," + row % 3 + "," + row)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static void write(Path folder, String column, List<String> rows) throws IOException {
    Files.writeString(
        folder.resolve("t.csv"), column + ",size,price\n" + String.join("\n", rows) + "\n");
  }

  private static Domain bare(Path folder) {
    return Domains.open(CaseSource.of(folder.resolve("t.csv"), "price"), Progress.NONE);
  }

  private static Domain open(Path folder, String text) {
    return Domains.open(folder.resolve("t.cw"), text, Progress.NONE);
  }

  private static String adapting(String id, int price) {
    return "test t" + price + " { adapt " + Quoting.name(id) + " expect price = " + price + " }\n";
  }

  private static void assertTestsKeepTheirCases(Domain domain, String context) {
    for (var test : domain.knowledge().tests()) {
      int row = domain.cases().ids().indexOf(test.source().orElseThrow());
      assertEquals(test.expected(), domain.cases().solution(row), context);
    }
  }

  private static List<String> codes(Domain domain) {
    return domain.diagnostics().stream().map(one -> one.code()).toList();
  }

  private static String settingAside(Path folder, String text, String id) throws IOException {
    Path file = Files.writeString(folder.resolve("t.cw"), text);
    Domain domain = open(folder, text);
    DomainFiles.record(
        domain,
        file,
        DecisionLog.draft(domain, CaseDecision.Action.SET_ASIDE, List.of(id), Map.of(), "wrong"),
        Progress.NONE);
    return Files.readString(file);
  }

  @Test
  void storedReferencesKeepTheirCasesRowByRow(@TempDir Path root) throws IOException {
    for (int seed = 0; seed < 16; seed++) {
      Random random = new Random(seed);
      Path folder = Files.createDirectory(root.resolve("s" + seed));
      String column = List.of("title", "name", "lot", "hour").get(seed % 4);
      boolean isDrafted = seed >= 12;
      int start = 3 + random.nextInt(3) * 8;
      List<String> rows = new ArrayList<>();
      String text = "";
      List<String> ids = List.of();
      for (int row = 0; row < start + 12; row++) {
        int named = row > start && random.nextInt(5) == 0 ? random.nextInt(row) : row;
        String name =
            switch (column) {
              case "lot" -> "L" + (named + 1);
              case "hour" -> String.valueOf(named + 1);
              default -> title(named);
            };
        rows.add((row > start && random.nextInt(12) == 0 ? "" : name) + "," + row % 3 + "," + row);
        write(folder, column, rows);
        if (row == start) {
          text = isDrafted ? DomainText.header(bare(folder), folder.resolve("t.cw")) : BY_HAND;
          ids = bare(folder).cases().ids();
          text = seed % 3 == 0 ? text : settingAside(folder, text, ids.get(1));
        }
        if (row >= start) {
          Domain domain = open(folder, text);
          String context = "seed " + seed + ", " + rows + "\n" + text;
          assertTestsKeepTheirCases(domain, context);
          assertEquals(rows.size() - (seed % 3 == 0 ? 0 : 1), domain.cases().size(), context);
          assertEquals(seed % 3 == 0 ? 1 : 2, domain.cases().solution(1).number("price"), context);
          if (isDrafted) {
            assertEquals(ids.get(0), domain.cases().id(0), context);
          }
          text += adapting(domain.cases().id(domain.cases().size() - 1), row);
        }
      }
    }
  }

  @Test
  void writtenFilesRecordHowTheCasesAreNamed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("t.cw");
    for (int rows : List.of(19, 20)) {
      write(folder, "title", books(rows));
      Domain domain = bare(folder);
      for (String text :
          List.of(
              DomainDraft.of(domain, file),
              DomainFiles.withLearned("", file, domain, List.of()),
              DomainFiles.withLearned(BY_HAND, file, domain, List.of()))) {
        assertTrue(text.contains("identifiers = \"" + (rows < 20 ? "none" : "title")), text);
      }
    }
  }

  @Test
  void aColumnThatTheFileUsesStaysAnAttribute(@TempDir Path folder) throws IOException {
    write(folder, "title", books(25));
    for (String use :
        List.of(
            "attribute title weight 2",
            "rule r { when target has title = Bookaa then increase price by 1 }",
            "test t { solve title = Bookaa expect price = 0 }",
            "case c { problem title = Other solution price = 99 }")) {
      Domain domain = open(folder, BY_HAND + use);
      assertTrue(domain.vocabulary().find("title").isPresent(), use);
      assertEquals("case1", domain.cases().id(0), use);
    }
  }

  @Test
  void aNameThatTwoCasesHaveHadIsWarnedOf(@TempDir Path folder) throws IOException {
    List<String> rows = books(19);
    rows.add("case3,1,19");
    write(folder, "title", rows);
    assertTrue(codes(open(folder, BY_HAND + adapting("case3", 2))).contains("ambiguous-case"));
    rows = books(25);
    rows.add(0, "Bookca,1,25");
    write(folder, "title", rows);
    String recorded = DomainText.header(bare(folder), folder.resolve("t.cw"));
    for (String text : List.of(BY_HAND, recorded)) {
      assertTrue(codes(open(folder, text + adapting("Bookca", 2))).contains("ambiguous-case"));
    }
  }

  @Test
  void theNameOfADeletedRowPassesToNoOther(@TempDir Path folder) throws IOException {
    for (String column : List.of("id", "name")) {
      write(folder, column, List.of("case2,1,0", "case3,2,1", "case5,4,2"));
      for (String gone : List.of("case1", "4")) {
        assertThrows(InputException.class, () -> open(folder, BY_HAND + adapting(gone, 0)));
      }
    }
  }

  @Test
  void aDecisionFollowsItsCaseThroughSorting(@TempDir Path folder) throws IOException {
    List<String> rows = books(19);
    write(folder, "title", rows);
    String text = settingAside(folder, BY_HAND, "case2");
    rows = books(25);
    Collections.reverse(rows);
    write(folder, "title", rows);
    assertEquals(Set.of("case24"), open(folder, text).knowledge().decided().setAside());
  }
}
