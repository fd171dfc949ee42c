package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Learning into an existing file keeps what still serves, and else is as into a new one. */
class RelearningTest {
  private static final String BY_HAND = "rule mine { then increase fee by 1 per km }\n";

  private static WorkingFolder rides(Path path) throws IOException {
    StringBuilder table = new StringBuilder("km,zone,night,tip,fee\n");
    for (int row = 1; row <= 30; row++) {
      int fee = row % 7 == 0 ? -999 : 3 * row + row % 3;
      table.append(
          row * 2
              + ","
              + (1 + row % 4)
              + ","
              + (row % 3 == 0 ? "yes" : "no")
              + ","
              + (row + row % 5)
              + ","
              + fee
              + "\n");
    }
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("rides.csv", table);
    return folder;
  }

  private static String answers(WorkingFolder folder, String file) {
    return folder.run("solve " + file + " --queries rides.csv --format csv").out();
  }

  /** A noisy rent that grows by the given amount for each square metre, and falls with age. */
  private static StringBuilder flats(int size, double perMetre) {
    Random random = new Random(3);
    StringBuilder table = new StringBuilder("area,age,district,rent\n");
    for (int row = 0; row < size; row++) {
      int area = 30 + random.nextInt(90);
      int age = random.nextInt(60);
      int district = random.nextInt(3);
      double rent = 900 + perMetre * area - 5 * age + 120 * district + 40 * random.nextGaussian();
      table.append(area + "," + age + "," + "ABC".charAt(district) + "," + (int) rent + "\n");
    }
    return table;
  }

  private static WorkingFolder learnedFlats(Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("flats.csv", flats(200, 8));
    folder.run("learn flats.csv --solution rent -o flats.cw");
    return folder;
  }

  private static List<String> knowledge(String text) {
    return text.lines()
        .filter(line -> line.matches("(rule|  then|retrieve|attribute) .*"))
        .toList();
  }

  private static void assertLearnsAfresh(WorkingFolder folder) throws IOException {
    String before = folder.read("flats.cw");
    folder.write("copy.cw", before);
    folder.run("learn flats.csv -o flats.cw");
    folder.run("learn flats.csv --afresh -o copy.cw");
    assertEquals(folder.read("copy.cw"), folder.read("flats.cw"));
    assertNotEquals(knowledge(before), knowledge(folder.read("flats.cw")));
  }

  @Test
  void aFewMoreCasesChangeOnlyTheEvidence(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    String before = folder.read("flats.cw");
    folder.write("more.csv", flats(204, 8));
    String told = folder.run("learn more.csv --solution rent -o flats.cw").err();
    assertTrue(told.contains("no clear gain") && told.contains("Kept 3 learned rules"), told);
    assertEquals(knowledge(before), knowledge(folder.read("flats.cw")));
    assertNotEquals(before.replace("flats.csv", "more.csv"), folder.read("flats.cw"));

    folder.run("learn more.csv --afresh -o flats.cw");
    assertNotEquals(knowledge(before), knowledge(folder.read("flats.cw")));
  }

  @Test
  void aDisabledRuleIsNeitherReportedNorAReasonToLearnAfresh(@TempDir Path path)
      throws IOException {
    WorkingFolder folder = learnedFlats(path);
    folder.write(
        "flats.cw",
        folder
            .read("flats.cw")
            .replaceFirst("(?s)rule rent_by_area (.*?pairs learned)", "rule mine $1 disabled"));

    String told = folder.run("learn flats.csv -o flats.cw").err();
    assertTrue(told.contains("no clear gain") && told.contains("Kept 2 learned rules"), told);
  }

  @Test
  void aRealChangeInTheCasesIsFollowed(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    folder.write("flats.csv", flats(200, 12));
    assertLearnsAfresh(folder);
  }

  @Test
  void aNewDirectionIsObeyedThoughItAnswersWorse(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    String learned = folder.read("flats.cw");
    String rent = "attribute rent: number";
    folder.write("flats.cw", learned.replace(rent, rent + " falls with age"));
    folder.run("learn flats.csv -o flats.cw");
    assertEquals(
        knowledge(learned), knowledge(folder.read("flats.cw").replace(" falls with age", "")));

    folder.write("flats.cw", learned.replace(rent, rent + " rises with age"));
    assertLearnsAfresh(folder);
  }

  @Test
  void aRuleByHandTakesThePlaceOfTheLearnedOne(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    folder.write(
        "flats.cw", folder.read("flats.cw") + "rule mine { then increase rent by 0.1 per area }\n");
    assertLearnsAfresh(folder);
  }

  @Test
  void aNewColumnIsWeighed(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    String table = folder.read("flats.csv");
    folder.write(
        "flats.csv", table.replaceAll("(?m)^(\\d)", "$1,$1").replace("area", "floor,area"));
    assertLearnsAfresh(folder);
  }

  @Test
  void fewerAllowedRulesAreObeyed(@TempDir Path path) throws IOException {
    WorkingFolder folder = learnedFlats(path);
    String told = folder.run("learn flats.csv --max-rules 1 -o flats.cw").err();
    assertTrue(told.contains("Learned 1 rule "), told);
  }

  @Test
  void otherOptionsAreRecordedAndTakeEffect(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    for (String options :
        List.of(
            "--solution fee --missing=-999",
            "--solution fee --ignore km",
            "--solution fee --info tip",
            "--solution fee --types zone=symbol",
            "--solution km",
            "--solution night",
            "--solution 4")) {
      Files.deleteIfExists(path.resolve("new.cw"));
      Files.deleteIfExists(path.resolve("old.cw"));
      folder.run("learn rides.csv --solution fee -o old.cw");
      folder.write("old.cw", "// Mine.\n" + folder.read("old.cw"));
      folder.run("learn rides.csv " + options + " -o old.cw");
      folder.run("learn rides.csv " + options + " -o new.cw");
      assertEquals(answers(folder, "new.cw"), answers(folder, "old.cw"), options);
      String once = folder.read("old.cw");
      assertTrue(once.startsWith("// Mine.\n"));
      folder.run("learn rides.csv -o old.cw");
      assertEquals(once, folder.read("old.cw"), options);
    }
  }

  @Test
  void anIgnoredColumnCanBecomeTheSolution(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    folder.run("learn rides.csv --solution fee --ignore tip -o old.cw");
    folder.run("learn rides.csv --solution tip -o old.cw");
    folder.run("learn rides.csv --solution tip -o new.cw");
    assertEquals(answers(folder, "new.cw"), answers(folder, "old.cw"));
  }

  @Test
  void aRuleByHandForTheOldSolutionStopsIt(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    String text = "cases from \"rides.csv\" solution fee\n" + BY_HAND;
    folder.write("own.cw", text);
    folder.assertRefuses("learn rides.csv --solution tip -o own.cw", "unfit-output");
    assertEquals(text, folder.read("own.cw"));
  }

  @Test
  void importedFilesKeepTheirCases(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    folder.write("base.cw", "cases from \"rides.csv\" solution fee\n");
    folder.write("top.cw", "import \"base.cw\"\n" + BY_HAND);
    folder.assertRefuses("learn rides.csv --missing=-999 -o top.cw", "options-elsewhere");
    folder.run("learn top.cw -o base.cw");
    assertTrue(folder.read("base.cw").startsWith("cases from \"rides.csv\""));
    folder.run("solve top.cw --queries rides.csv");
  }
}
