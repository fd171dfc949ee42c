package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.Printer;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreeTextTest {
  private static final Path DESK =
      Path.of(System.getProperty("casewright.home"), "examples/helpdesk");
  private static final String CHANCE = "\"chance\":\\{\"class\":([\\d.]+)";

  @TempDir Path folder = Path.of("");

  @Test
  void aBareTableIsAnsweredByItsSentences() throws IOException {
    List<String> answers =
        solve(DESK.resolve("tickets.csv"), "FORGOT my pasword\nPapér is stuck\nqqq zzz");
    assertTrue(answers.get(0).contains("\"fix\":\"reset password\""), answers.get(0));
    assertTrue(answers.get(1).contains("\"fix\":\"clear the paper path\""), answers.get(1));
    assertTrue(answers.get(2).contains("No case resembles the query in description"));
  }

  @Test
  void aDemandAsksForAWord() throws IOException {
    Path domain = DESK.resolve("helpdesk.cw");
    String query = "The printer jams";
    assertTrue(
        solve(domain, query, "--where", "description has Cartridge").get(0).contains("toner"));
    assertFalse(
        solve(domain, "Forgot my password", "--where", "description lacks password")
            .get(0)
            .contains("T113"));
    Call misspelt =
        Call.of("solve", domain, "--queries", queries(query), "--where", "description lacks tonr");
    assertTrue(misspelt.err().contains("No case has these words"), misspelt.err());
  }

  @Test
  void minedWordsBecomeConditions() throws IOException {
    Path run = folder.resolve("desk.fci");
    Path rules = folder.resolve("desk.cw");
    Call.of("mine", DESK.resolve("tickets.csv"), "--solution", "fix", "-o", run);
    Call accept = Call.of("accept", run, "--rows", "1,2,3", "-o", rules);
    assertEquals(0, accept.status(), accept.err());
    assertTrue(Files.readString(rules).contains("target has description including "));
    assertEquals(0, Call.of("check", rules).status());
  }

  @Test
  void learnedTopicsReadBackAndAreReplaced() throws IOException {
    Path file = folder.resolve("learned.cw");
    Call.of("learn", table(true), "--max-rules", 0, "-o", file);
    String text = Files.readString(file);
    assertTrue(text.contains("similarity words {\n    a: {toner: "), text);
    assertEquals(0, Call.of("format", "--check", file).status());
    assertEquals(0, Call.of("learn", file, "--max-rules", 0, "-o", file).status());
    assertEquals(text, Files.readString(file));
  }

  /** The solutions are coin tosses, which topics fit well and cannot foresee. */
  @Test
  void topicsThatFitNoiseFlatterNoChanceAndNoEvaluation() throws IOException {
    Path table = table(false);
    CaseBase cases = Opener.open(CaseSource.of(table), Progress.NONE).cases();
    Attribute fitted =
        TopicLearner.learn(cases, Progress.NONE).apply(cases.vocabulary().attribute("description"));
    String text =
        "cases from \"cases.csv\" solution class\nretrieve 9 nearest\n" + Printer.attribute(fitted);
    Path marked = Files.writeString(folder.resolve("marked.cw"), text);
    Path kept = Files.writeString(folder.resolve("kept.cw"), text.replace("} learned", "}"));
    assertTrue(meanChance(kept) > 0.75 && error(kept) < 0.3, meanChance(kept) + " " + error(kept));
    assertTrue(meanChance(marked) < 0.65, "chance " + meanChance(marked));
    assertTrue(error(marked) > 0.4, "error " + error(marked));
  }

  @Test
  void topicsFlatterNoPartialQuery() throws IOException {
    Random random = new Random(5);
    Path table =
        table("description,size,class", row -> filler(random) + "," + row % 7 + toss(random));
    CaseBase cases = Opener.open(CaseSource.of(table), Progress.NONE).cases();
    Attribute text = cases.vocabulary().attribute("description");
    Attribute fitted = TopicLearner.learn(cases, Progress.NONE).apply(text.unlearned());
    Path file =
        Files.writeString(
            folder.resolve("partial.cw"),
            "cases from \"cases.csv\" solution class\nretrieve 9 nearest\n"
                + Printer.attribute(fitted.withWeight(50)));
    assertTrue(meanChance(file) < 0.65, "chance " + meanChance(file));
  }

  @Test
  void aSentenceIsHeldOutWithItsOtherSpellings() throws IOException {
    Path table =
        table(
            "description,class",
            row -> {
              Random random = new Random(7919L * (row / 2));
              String text = filler(random);
              return (row % 2 == 0 ? text : text.toUpperCase(Locale.ROOT) + "!") + toss(random);
            });
    assertTrue(meanChance(table) < 0.65, "chance " + meanChance(table));
  }

  @Test
  void aTextFarFromAllCasesGetsALowChanceThoughTheyAreAllAnsweredRightly() throws IOException {
    Path table =
        table(
            "description,class",
            row ->
                (row % 2 == 0
                    ? "the toner is low " + row + ",a"
                    : "my cable is loose " + row + ",b"));
    List<String> answers = solve(table, "the toner is low\nis");
    assertTrue(number(answers.get(0), CHANCE) > 0.9, answers.get(0));
    assertTrue(number(answers.get(1), CHANCE) < 0.5, answers.get(1));
  }

  @Test
  void idleRemarksChangeNoAnswerAndGiveNoProperty() throws IOException {
    Random random = new Random(6);
    Path table =
        table(
            "description,note,size,class",
            row ->
                filler(random)
                    + ","
                    + filler(random)
                    + ","
                    + row * 7 % 400
                    + ",c"
                    + row * 7 % 400 / 20);
    Path queries =
        Files.writeString(
            folder.resolve("queries.csv"), "description,size\n" + filler(random) + ",130.5\n");
    Call plain = Call.of("solve", table, "--queries", queries);
    assertTrue(plain.err().contains("The text \"note\" is not compared"), plain.err());
    assertEquals(
        Call.of("solve", table, "--queries", queries, "--info", "description,note").out(),
        plain.out());
    assertFalse(Call.of("mine", table).out().contains("description"));
    Path learned = folder.resolve("learned.cw");
    Call.of("learn", table, "--max-rules", 0, "-o", learned);
    assertTrue(Files.readString(learned).contains("description: text weight 0 learned"));
  }

  @Test
  void weightsThatWereLearnedWithoutATextHoldWithoutIt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("old.cw"),
            "cases from \"tickets.csv\" solution fix\n"
                + "attribute location: symbol weight 0.4 learned\n"
                + "attribute device: symbol weight 1 learned\n");
    Files.copy(DESK.resolve("tickets.csv"), folder.resolve("tickets.csv"));
    Path queries = DESK.resolve("queries.csv");
    Call old = Call.of("solve", file, "--queries", queries);
    assertTrue(old.err().contains("the weights were learned without it"), old.err());
    assertTrue(old.out().contains("(similarity 1:"), old.out());
    Call.of("learn", file, "--max-rules", 0, "-o", file);
    assertTrue(solve(file, "Forgot my password").get(0).contains("reset password"));
  }

  @Test
  void aDraftOfFewTicketsDeclaresTheirTextAndListsNone() throws IOException {
    List<String> few = Files.readAllLines(DESK.resolve("tickets.csv")).subList(0, 15);
    Call init = Call.of("init", Files.write(folder.resolve("few.csv"), few));
    assertTrue(init.out().contains("attribute description: text"), init.out());
  }

  private Path table(String header, IntFunction<String> line) throws IOException {
    return Files.write(
        folder.resolve("cases.csv"),
        Stream.concat(Stream.of(header), IntStream.range(0, 400).mapToObj(line)).toList());
  }

  private static String toss(Random random) {
    return random.nextBoolean() ? ",a" : ",b";
  }

  private double meanChance(Path domain) throws IOException {
    Random random = new Random(9);
    String queries =
        Stream.generate(() -> filler(random)).limit(30).collect(Collectors.joining("\n"));
    return solve(domain, queries).stream()
        .mapToDouble(line -> number(line, CHANCE))
        .average()
        .orElseThrow();
  }

  private static double error(Path domain) {
    return number(
        Call.of("evaluate", domain, "--folds", 3, "--job", "adaptation").out(),
        "retrieval alone +([\\d.]+)");
  }

  private static double number(String text, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertTrue(found.find(), text);
    return Double.parseDouble(found.group(1));
  }

  private Path table(boolean isTelling) throws IOException {
    Random random = new Random(1);
    return table(
        "description,class",
        row -> {
          boolean isFirst = random.nextBoolean();
          String telling = isFirst ? "toner " : "cable ";
          return (isTelling ? telling : "") + filler(random) + (isFirst ? ",a" : ",b");
        });
  }

  private static String filler(Random random) {
    return random
        .ints(15, 0, 26 * 26)
        .mapToObj(word -> "" + (char) ('a' + word / 26) + (char) ('a' + word % 26))
        .collect(Collectors.joining(" "));
  }

  private Path queries(String lines) throws IOException {
    return Files.writeString(folder.resolve("queries.csv"), "description\n" + lines + "\n");
  }

  private List<String> solve(Path domain, String lines, String... options) throws IOException {
    Stream<Object> call =
        Stream.of("solve", domain, "--queries", queries(lines), "--format", "jsonl");
    return Call.of(Stream.concat(call, Stream.of(options)).toArray()).out().lines().toList();
  }
}
