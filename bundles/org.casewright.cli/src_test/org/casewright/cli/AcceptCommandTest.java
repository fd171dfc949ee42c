package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.model.RunFile;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptCommandTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("casewright.home"), "examples");

  private final Path folder;
  private final Path run;

  AcceptCommandTest(@TempDir Path folder) {
    this.folder = folder;
    run = folder.resolve("run.fci");
  }

  @Test
  void theBestRowsLowerTheErrorAndAreWrittenOnce() throws IOException {
    String listing = mine(copy("bread/loaves.csv"), "remedy").out();
    Call accept = Call.of("accept", run, "--best", 5);
    Path rules = folder.resolve("loaves.cw");
    String text = Files.readString(rules);

    assertTrue(accept.out().contains(listing.substring(3, listing.indexOf(';'))), accept.out());
    assertTrue(text.contains("\nretrieve 1 nearest\n"), text);
    Domain domain = Domains.open(CaseSource.of(rules), Progress.NONE);
    HeldOutAnswers answers = HeldOutAnswers.of(domain, Progress.NONE);
    assertTrue(answers.error() < 0.7 * answers.withRules(List.of(), Progress.NONE).error());
    assertTrue(
        accept.err().contains(" to " + Numbers.round(answers.error(), 4) + "."), accept.err());
    assertEquals(
        domain.knowledge().rules().size(),
        Files.readAllLines(folder.resolve("run.verdicts")).size());
    assertEquals(0, Call.of("check", rules, "--strict").status());

    assertTrue(Call.of("accept", run, "--rows", 1).out().contains("already a rule"));
    assertEquals(text, Files.readString(rules));
  }

  @Test
  void onlyAnEditByAnotherMakesTheRunStale() throws IOException {
    copy("bread/loaves.csv");
    Path rules =
        Files.writeString(
            folder.resolve("loaves.cw"), "cases from \"loaves.csv\" solution remedy\n");
    assertEquals(0, Call.of("mine", rules, "-o", run).status());

    assertTrue(Call.of("accept", run, "--rows", 1).err().contains("Wrote"));
    assertEquals(List.of(), RunFile.read(run).changedInputs());

    Files.writeString(rules, Files.readString(rules) + "// Read by the baker.\n");
    assertTrue(Call.of("accept", run, "--rows", 2).err().contains("[stale-run]"));
    assertEquals(1, RunFile.read(run).changedInputs().size());
  }

  @Test
  void aRuleOnAnUnknownValueOutlastsSaving() throws IOException {
    Random random = new Random(1);
    mine(
        table(
            "area,cellar,price",
            row -> {
              int area = 50 + random.nextInt(100);
              return area
                  + ","
                  + (row % 3 == 0 ? "," + 8 * area : random.nextInt(40) + "," + 10 * area);
            }),
        "price");
    Call again = Call.of("mine", run);
    assertTrue(again.out().contains("unknown: "), again.out());
    assertFalse(again.out().contains("new. "), again.out());

    Call accept = Call.of("accept", run, "--best", 5);
    String text = Files.readString(folder.resolve("table.cw"));
    assertTrue(text.contains("(unknown): "), text);
    assertTrue(accept.err().contains("so new ones may gain less"), accept.err());
  }

  @Test
  void aRejectedRowIsSkippedAndAReasonIsKept() throws IOException {
    mine(copy("bread/loaves.csv"), "remedy");
    ItemsetTable table = RunFile.read(run).table();
    Path verdicts = folder.resolve("run.verdicts");
    List<String> given =
        List.of(table.key(0) + "\trejected\tToo wide.", table.key(1) + "\taccepted\tSeen it.");
    Files.write(verdicts, given);

    String best = Call.of("accept", run, "--best", 1, "--format", "csv").out();

    assertTrue(best.contains("\n2,"), best);
    String link = "\trule " + best.lines().toList().get(1).split(",")[1] + "\tin loaves.cw";
    assertEquals(
        Set.of(given.get(0), given.get(1) + link), Set.copyOf(Files.readAllLines(verdicts)));
  }

  @Test
  void aHarmfulRowIsWarnedOfThenCalledHarmfulAndLeftOutOfTheFamily() throws IOException {
    mine(copy("bread/loaves.csv"), "remedy");
    Path rules = folder.resolve("bad.cw");
    int last = RunFile.read(run).table().size();

    assertTrue(
        Call.of("accept", run, "--rows", last, "-o", rules).err().contains("[harmful-rule]"));
    Call check = Call.of("check", rules, "--evidence");
    assertTrue((check.out() + check.err()).contains("[harmful]"), check.out());
    String family = Call.of("compose", rules, "--minimal").out();
    assertTrue(family.contains("is left out: it fixes") && !family.contains("\nrule "), family);
    assertEquals(Command.MISUSE, Call.of("accept", run, "--rows", last + 1).status());
  }

  @Test
  void noiseGivesNoRuleButAFileThatSolves() throws IOException {
    Random random = new Random(1);
    Path table =
        table(
            "a,b,c,y",
            row ->
                random.nextInt(50)
                    + ","
                    + random.nextInt(50)
                    + ",v"
                    + random.nextInt(4)
                    + ","
                    + (100 + random.nextInt(100)));
    Path rules = folder.resolve("none.cw");

    assertTrue(mine(table, "y").err().contains("follows no attribute"));
    assertTrue(Call.of("accept", run, "--best", 25, "-o", rules).err().contains("Added 0 rules"));
    assertEquals(200, Domains.open(CaseSource.of(rules), Progress.NONE).cases().size());
  }

  @Test
  void shuffledSymbolsAreCalledSoAndRealOnesAreNot() throws IOException {
    Random random = new Random(2);
    Path table =
        table(
            "a,b,c,y",
            row ->
                random.nextInt(50)
                    + ","
                    + random.nextInt(50)
                    + ",v"
                    + random.nextInt(4)
                    + ",k"
                    + random.nextInt(3));

    assertTrue(mine(table, "y").err().contains("[like-chance]"));
    Files.delete(run);
    assertFalse(mine(copy("bread/loaves.csv"), "remedy").err().contains("[like-chance]"));
  }

  @Test
  void aNumberFollowsEachAttributeByOneRuleWithoutACliff() throws IOException {
    Random random = new Random(3);
    Path table =
        table(
            "area,age,shop,price",
            row -> {
              int area = 30 + random.nextInt(120);
              int age = random.nextInt(60);
              return area
                  + ","
                  + age
                  + ",corner,"
                  + Math.round(area * (2000.0 - 15 * age) * (1 + 0.03 * random.nextGaussian()));
            });
    Path rules = folder.resolve("flats.cw");

    String listing = mine(table, "price").out();
    assertTrue(listing.contains("when area rises\n   then price rises"), listing);
    assertTrue(listing.contains("when age rises\n   then price falls"), listing);
    Call.of("accept", run, "--best", 25, "-o", rules);
    assertEquals(
        List.of("price_by_age", "price_by_area"),
        Pattern.compile("(?m)(?<=^rule )\\w+")
            .matcher(Files.readString(rules))
            .results()
            .map(MatchResult::group)
            .sorted()
            .toList());
    Domain domain = Domains.open(CaseSource.of(rules), Progress.NONE);
    RuleSet set = new RuleSet(domain.vocabulary(), domain.knowledge().rules());
    Description flat = domain.cases().problem(0);
    for (int area = 30; area < 400; area++) {
      double factor =
          set.adapt(
                  flat.with("area", Range.point(area)),
                  Description.EMPTY.with("price", Range.point(1)),
                  flat.with("area", Range.point(area + 1)))
              .solution()
              .number("price");
      assertTrue(factor >= 1 && factor <= 1.06, area + ": " + factor);
    }
  }

  @Test
  void rulesThatWouldCancelAreNotOffered() throws IOException {
    Random random = new Random(4);
    Path table =
        table(
            "outer,inner,load",
            row -> {
              double outer = 50 + 50 * random.nextDouble();
              double wall = 0.1 * random.nextDouble();
              return outer + "," + (outer - wall) + "," + (100 * wall - 5);
            });

    assertFalse(
        mine(table, "load")
            .out()
            .matches(
                "(?s).*when outer rises.*when inner rises.*|.*when inner rises.*when outer rises.*"));
  }

  @Test
  void aRunOfItemsetsAloneGetsItsCurvesWhenItIsAccepted() throws IOException {
    Path table = copy("cabins/bookings.csv");
    Call.of("mine", table, "--solution", "price", "--min-support", "3%", "-o", run);
    // So it is in the format of the first release.
    assertFalse(Files.readString(run).matches("(?s).*(foundRules|universal).*"));

    String accepted = Call.of("accept", run, "--best", 5).out();

    assertTrue(
        accepted.contains("price_by_nights") && accepted.contains("price_by_guests"), accepted);
  }

  @Test
  void whatEveryCaseHasIsNeitherShownNorAskedFor() throws IOException {
    Path table =
        table("oven,heat,crust", row -> "brick," + (row % 2 == 0 ? "low,pale" : "high,dark"));

    String listing =
        Call.of("mine", table, "--solution", "crust", "--min-support", "5%", "--format", "csv")
            .out();

    assertTrue(listing.contains("heat goes from") && !listing.contains("brick"), listing);
  }

  @Test
  void theErrorShownIsThatOfEvaluateThoughRowsAreRepeated() throws IOException {
    Path table =
        table(
            "depth,width,pump",
            row -> {
              Random random = new Random(7919L * (row / 2));
              int depth = random.nextInt(1000);
              boolean isLarge = depth >= 500 ^ random.nextInt(8) == 0;
              return depth + "," + random.nextInt(1000) + (isLarge ? ",large" : ",small");
            });
    mine(table, "pump");
    String accepted = Call.of("accept", run, "--rows", 1, "--format", "csv").out().strip();
    String error = accepted.substring(accepted.lastIndexOf(','));

    String evaluated =
        Call.of("evaluate", folder.resolve("table.cw"), "--folds", 200, "--format", "csv").out();

    assertTrue(Double.parseDouble(error.substring(1)) > 0, accepted);
    assertTrue(evaluated.contains("with rules" + error + ","), accepted + evaluated);
  }

  @Test
  void tooFewProblemsCannotBeEvaluated() throws IOException {
    Path table = table("depth,pump", row -> row == 0 ? "9,large" : "5,small");

    Call evaluate = Call.of("evaluate", table, "--solution", "pump", "--job", "adaptation");

    assertTrue(evaluate.err().contains("[too-few-problems]"), evaluate.err());
  }

  @Test
  void aRepeatedRunIsListedUnderTheNumbersThatAcceptTakes() throws IOException {
    mine(copy("bread/loaves.csv"), "remedy");
    Call.of("accept", run, "--best", 1);
    Path second = folder.resolve("second.fci");
    Call.of("mine", folder.resolve("loaves.cw"), "-o", second);
    Map<String, String> saved = rowsByNumber(Call.of("mine", second).out());
    assertFalse(saved.containsKey("new"));

    Call.of("accept", second, "--rows", "1,2");
    Call again = Call.of("mine", second, "--min-support", "2%");

    Map<String, String> listed = rowsByNumber(again.out());
    assertTrue(again.err().contains("[unsaved-rows]") && listed.remove("new") != null, again.err());
    assertNotEquals("1", listed.keySet().iterator().next());
    listed.forEach((number, words) -> assertEquals(saved.get(number), words, number));
    assertTrue(Call.of("mine", second, "-o", second).err().contains("have new numbers"));
    assertTrue(Call.of("mine", second).out().startsWith("1. "));
  }

  private static Map<String, String> rowsByNumber(String listing) {
    Map<String, String> rows = new LinkedHashMap<>();
    for (String row : listing.strip().split("\\R\\R")) {
      rows.put(row.substring(0, row.indexOf('.')), row.substring(row.indexOf('\n')));
    }
    return rows;
  }

  @Test
  void repeatedRowsOfNoiseAreLikeChanceAndGiveNoRule() throws IOException {
    Path table =
        table(
            "a,b,c,outcome",
            row ->
                new SplittableRandom(row / 4)
                    .ints(4, 0, 3)
                    .mapToObj(value -> "v" + value)
                    .collect(Collectors.joining(","))
                    .replaceFirst("v.", "" + (row / 4 * 37) % 101));

    assertTrue(mine(table, "outcome").err().contains("[like-chance]"));
    assertTrue(Call.of("accept", run, "--best", 5).err().contains("Added 0 rules."));
  }

  private Call mine(Path table, String solution) {
    assertEquals(0, Call.of("mine", table, "--solution", solution, "-o", run).status());
    return Call.of("mine", table, "--solution", solution);
  }

  private Path copy(String example) throws IOException {
    Path file = EXAMPLES.resolve(example);
    return Files.copy(file, folder.resolve(file.getFileName()));
  }

  private Path table(String header, IntFunction<String> row) throws IOException {
    return Files.write(
        folder.resolve("table.csv"),
        Stream.concat(Stream.of(header), IntStream.range(0, 200).mapToObj(row)).toList());
  }
}
