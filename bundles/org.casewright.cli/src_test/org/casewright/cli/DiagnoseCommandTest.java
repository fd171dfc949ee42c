package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnoseCommandTest {
  private static final Path EXAMPLE =
      Path.of(System.getProperty("casewright.home", "."), "examples", "greenhouse");

  private static final String CASES =
      """
      liver,edge,kidney,urine,faults,therapy
      bright,round,fine,clear,Fatty,diet
      bright,round,fine,clear,Fatty,diet
      fine,sharp,spot,red,Stone,water
      fine,sharp,spot,red,Stone; Colic,rest
      fine,sharp,fine,clear,,
      """;

  @Test
  void diagnosesTheExample() {
    Call call =
        Call.of(
            "diagnose",
            EXAMPLE.resolve("greenhouse.cw"),
            "--queries",
            EXAMPLE.resolve("queries.csv"),
            "--format",
            "jsonl");
    List<String> lines = call.out().lines().toList();
    assertEquals(6, lines.size(), call.err());
    Stream.of("SpiderMites", "Drought", "BlossomEndRot", "Sunscald")
        .forEach(
            name -> assertTrue(lines.get(0).contains("{\"diagnosis\":\"" + name + "\""), name));
    assertTrue(lines.get(0).contains("predatory mites"));
    assertTrue(lines.get(2).contains("\"unexamined\":[\"fruit\"]"));
    assertTrue(lines.get(3).startsWith("{\"solved\":true,\"diagnoses\":[],"));
    assertTrue(lines.get(4).contains("\"explains\":[\"root_smell = foul\"]"));
    assertTrue(lines.get(5).startsWith("{\"solved\":true,\"diagnoses\":[\"SpiderMites\"],"));
  }

  @Test
  void asksForTheCheapestTellingFindingUnderDeclaredKnowledge(@TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("t.csv"),
        "scan,swab,liver,lung\n"
            + "spot,red,fatty,NEG\nclear,pale,NEG,scarred\nclear,red,NEG,NEG\n".repeat(20));
    Path domain =
        Files.writeString(
            folder.resolve("d.cw"),
            """
            cases from "t.csv" solution liver, lung
            attribute scan cost 50
            attribute liver normal NEG
            attribute lung normal NEG
            partition chest { diagnoses liver, lung findings scan, swab }
            """);
    Path queries =
        Files.writeString(folder.resolve("q.csv"), "id,scan,swab\nfresh,,\nknown,spot,\n");
    Call call =
        Call.of("diagnose", domain, "--queries", queries, "--ask", "2", "--format", "jsonl");
    List<String> lines = call.out().lines().toList();
    assertEquals(2, lines.size(), call.err());
    assertTrue(lines.get(0).contains("\"ask\":[\"swab\",\"scan\"]"), lines.get(0));
    assertTrue(
        lines.get(1).startsWith("{\"solved\":true,\"diagnoses\":[\"liver = fatty\"],"),
        lines.get(1));
    assertEquals(0, Call.of("check", domain).status());
  }

  @Test
  void theWordsOfATextCountAndCanBeAskedFor(@TempDir Path folder) throws IOException {
    StringBuilder table = new StringBuilder("report,floor,jam,toner\n");
    for (int row = 0; row < 120; row++) {
      boolean jam = row % 2 == 0;
      boolean toner = row % 3 == 0;
      table.append(
          "the printer in room "
              + row
              + (jam ? " eats the paper" : " runs well")
              + (toner ? " and prints stripes" : " all day"));
      table.append(",f" + row % 5 + (jam ? ",yes" : ",no") + (toner ? ",yes\n" : ",no\n"));
    }
    Path cases = Files.writeString(folder.resolve("t.csv"), table);
    Path queries =
        Files.writeString(
            folder.resolve("q.csv"),
            "report,floor\nmy printer eats paper and prints stripes,f1\n,f2\n");
    Call call =
        Call.of(
            "diagnose",
            cases,
            "--solution",
            "jam,toner",
            "--queries",
            queries,
            "--ask",
            "1",
            "--format",
            "jsonl");
    List<String> lines = call.out().lines().toList();
    assertEquals(2, lines.size(), call.err());
    assertTrue(lines.get(0).contains("{\"diagnosis\":\"jam\""), lines.get(0));
    assertTrue(lines.get(0).contains("\"finding\":\"report has stripes\""), lines.get(0));
    assertTrue(lines.get(1).contains("\"ask\":[\"report\"]"), lines.get(1));
  }

  @Test
  void learnedPartitionsCanBeDiagnosedWith(@TempDir Path folder) throws IOException {
    Path learned = folder.resolve("learned.cw");
    assertEquals(
        0,
        Call.of(
                "partition",
                EXAMPLE.resolve("inspections.csv"),
                "--solution",
                "faults",
                "--info",
                "therapy,prognosis",
                "-o",
                learned)
            .status());
    Call call =
        Call.of(
            "diagnose",
            learned,
            "--queries",
            EXAMPLE.resolve("queries.csv"),
            "--strategy",
            "partition");
    assertTrue(
        call.err().contains("declared partitions") && call.out().contains("Whitefly, chance"),
        call.err());
    String before = Files.readString(learned);
    assertEquals(1, Call.of("partition", learned, "-o", learned).status());
    assertEquals(before, Files.readString(learned));
  }

  @Test
  void aRetainedQueryIsReused(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("cases.csv"), CASES);
    Path domain =
        Files.writeString(
            folder.resolve("cases.cw"),
            "domain scans\ncases from \"cases.csv\" solution faults info therapy\n");
    Path queries =
        Files.writeString(
            folder.resolve("queries.csv"), "liver,edge,kidney,urine\nbright,sharp,spot,clear\n");
    assertTrue(
        Call.of("retain", domain, "--queries", queries, "--as", "Faty")
            .err()
            .contains("Did you mean \"Fatty\"?"));
    assertEquals(1, Call.of("retain", domain, "--queries", queries).status());
    assertEquals(
        0, Call.of("retain", domain, "--queries", queries, "--as", "Fatty,Colic").status());
    assertTrue(
        Call.of("retain", domain, "--queries", queries, "--as", "Fatty,Colic")
            .err()
            .contains("is the same as case"));
    String answer = Call.of("diagnose", domain, "--queries", queries).out();
    assertTrue(
        answer.contains("Reused case")
            && answer.contains("Colic, chance")
            && answer.contains("Fatty, chance"),
        answer);
    assertEquals(CASES, Files.readString(table));
    assertEquals(
        0,
        Call.of(
                "retain",
                table,
                "--solution",
                "faults",
                "--info",
                "therapy",
                "--queries",
                queries,
                "--as",
                "Fatty,Colic")
            .status());
    assertEquals(CASES + "bright,sharp,spot,clear,Colic;Fatty,\n", Files.readString(table));
  }

  @Test
  void evaluatesEveryStrategy(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("cases.csv"), CASES);
    Call call =
        Call.of(
            "evaluate",
            table,
            "--solution",
            "faults",
            "--info",
            "therapy",
            "--test",
            table,
            "--format",
            "csv");
    assertEquals(
        List.of("strategy", "no knowledge", "plain", "partition", "covering", "combined", "auto"),
        call.out().lines().map(line -> line.split(",")[0]).toList(),
        call.err());
  }

  @Test
  void refusesWhatIsNoDiagnosis(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("trips.csv"), "place,price\nsea,310.5\nhills,220.5\nsea,99.9\n");
    assertTrue(
        Call.of("diagnose", table, "--solution", "price", "--queries", table)
            .err()
            .contains("[numeric-diagnosis]"));
    assertEquals(
        2,
        Call.of("diagnose", table, "--solution", "place", "--queries", table, "--threshold", "70")
            .status());
  }

  @Test
  void theOrderOfTheRowsDecidesNothing(@TempDir Path folder) throws IOException {
    List<String> lines =
        new ArrayList<>(Files.readAllLines(EXAMPLE.resolve("inspections.csv")).subList(0, 81));
    Set<String> answers = new HashSet<>();
    for (int seed = 0; seed < 3; seed++) {
      Collections.shuffle(lines.subList(1, lines.size()), new Random(seed));
      Path table = Files.write(folder.resolve("cases.csv"), lines);
      Call call =
          Call.of(
              "diagnose",
              table,
              "--solution",
              "faults",
              "--info",
              "therapy,prognosis",
              "--queries",
              EXAMPLE.resolve("queries.csv"),
              "--format",
              "jsonl");
      assertEquals(6, call.out().lines().count(), call.err());
      answers.add(call.out());
    }
    assertEquals(1, answers.size());
  }

  @Test
  void equivalentConceptsAreOneDiagnosis(@TempDir Path folder) throws IOException {
    assertEquals(
        "Stone",
        diagnosed(
            folder,
            "concept Calculus means Stone",
            "faults",
            "kidney,faults\n"
                + "spot,Stone\n".repeat(3)
                + "spot,Calculus\n".repeat(2)
                + "spot,Cyst\n".repeat(4),
            "kidney\nspot\n"));
  }

  @Test
  void oneCaseWithTwoDisjointDiagnosesVoidsNothing(@TempDir Path folder) throws IOException {
    String cases =
        "liver,kidney,skin,faults\n"
            + "bright,fine,fine,Fatty\nfine,spot,fine,Stone\nfine,fine,red,Rash\nfine,fine,fine,\n"
                .repeat(3);
    String query = "liver,kidney,skin\nbright,spot,fine\n";
    String axioms = "solution attribute faults: set\ndisjoint Fatty, Stone, Rash";
    assertEquals(1, diagnosed(folder, axioms, "faults", cases, query).split("; ").length);
    String broken = cases + "bright,fine,red,Fatty;Rash\n";
    assertEquals(1, diagnosed(folder, axioms, "faults", broken, query).split("; ").length);
  }

  @Test
  void evaluateSaysWhenFoldsWentUntested(@TempDir Path folder) throws IOException {
    StringBuilder cases = new StringBuilder("level,faults\n");
    Random random = new Random(1);
    for (int row = 0; row < 16_000; row++) {
      int level = random.nextInt(4000);
      cases.append(level).append(level < 2000 ? ",Low\n" : ",High;Hot\n");
    }
    Path table = Files.writeString(folder.resolve("t.csv"), cases);
    Call call = Call.of("evaluate", table, "--solution", "faults", "--strategy", "plain");
    assertTrue(call.out().contains(" in 2 of 10 folds"), call.out() + call.err());
    assertTrue(call.out().contains("the other 8 folds were only learned from"), call.out());
  }

  @Test
  void eachOfSeveralSymbolsGetsOneValue(@TempDir Path folder) throws IOException {
    String named =
        diagnosed(
            folder,
            "",
            "cause, grade",
            "liver,kidney,cause,grade\n"
                + "bright,fine,fat,mild\nfine,spot,stone,mild\nfine,fine,none,nil\n".repeat(3),
            "liver,kidney\nbright,spot\n");
    assertTrue(named.matches("grade = mild; cause = (fat|stone)"), named);
  }

  /** The diagnoses of the one query. */
  private static String diagnosed(
      Path folder, String knowledge, String solution, String cases, String query)
      throws IOException {
    Files.writeString(folder.resolve("cases.csv"), cases);
    Path domain =
        Files.writeString(
            folder.resolve("cases.cw"),
            knowledge + "\ncases from \"cases.csv\" solution " + solution);
    Call call =
        Call.of(
            "diagnose",
            domain,
            "--queries",
            Files.writeString(folder.resolve("queries.csv"), query),
            "--threshold",
            "0",
            "--format",
            "csv");
    assertEquals(0, call.status(), call.err());
    return call.out().lines().toList().get(1).split(",")[2];
  }

  @Test
  void partitionsHoldTheValuesOfSeveralSymbols(@TempDir Path folder) throws IOException {
    String cases =
        "echo,urine,liver,kidney\n"
            + "bright,clear,fatty,well\nfine,red,well,stone\nfine,clear,well,well\n".repeat(3);
    String query = "echo,urine\nbright,red\n";
    String declared =
        """
        partition a { diagnoses fatty, "liver = well" findings echo }
        partition b { diagnoses stone, "kidney = well" findings urine }""";
    assertEquals(
        Set.of("liver = fatty", "kidney = stone"),
        Set.of(diagnosed(folder, declared, "liver, kidney", cases, query).split("; ")));

    Path learned = folder.resolve("learned.cw");
    Call.of("partition", folder.resolve("cases.csv"), "--solution", "liver,kidney", "-o", learned);
    Call check = Call.of("check", learned);
    assertEquals(List.of(0, ""), List.of(check.status(), check.out()), check.err());
  }

  @Test
  void definedConceptsGuideTheAnswerButNeedNoExplaining(@TempDir Path folder) throws IOException {
    String knowledge =
        """
        attribute age: number
        attribute smoker: yes or no
        solution attribute faults: set
        concept Old means age >= 70
        concept AtRisk means Old and smoker
        partition lung { diagnoses Emphysema findings AtRisk }""";
    String cases = "age,smoker,faults\n" + "80,yes,Emphysema\n75,no,\n69,yes,\n".repeat(3);
    assertEquals(
        "Emphysema", diagnosed(folder, knowledge, "faults", cases, "age,smoker\n70,yes\n"));
    String text =
        Call.of("diagnose", folder.resolve("cases.cw"), "--queries", folder.resolve("queries.csv"))
            .out();
    assertTrue(text.contains("explains  AtRisk") && !text.contains("Old"), text);
  }

  @Test
  void aQueryFindsAConceptThatHasTwoSpellings(@TempDir Path folder) throws IOException {
    assertEquals(
        "Stone",
        diagnosed(
            folder,
            "concept Kidney, Liver is Organ",
            "faults",
            "site,faults\n" + "liver,Fatty\n".repeat(3) + "kidney,Stone\n".repeat(2),
            "site\nKIDNEY\n"));
  }
}
