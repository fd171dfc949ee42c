package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Function;
import org.casewright.runtime.Progress;
import org.casewright.tables.options.ReadingOptions;
import org.junit.jupiter.api.Test;

class QueriesTest extends SampleTest {
  private static final List<String> ONE = List.of("crust = pale, weight = 2.5 -> ");

  private Table ask(String name, String text) {
    return ask(
        Samples.source(
            files.write("cases.csv", "id,crust,weight,bake,cool\nk1,pale,5,1,0\nk2,dark,7,0,1\n"),
            "solution",
            "bake,cool"),
        name,
        text);
  }

  private Table ask(String cases, String name, String text) {
    return ask(Samples.source(files.write("cases.csv", cases), "solution", "fix"), name, text);
  }

  private Table ask(TableSource source, String name, String text) {
    return Tables.readQueries(
        files.write(name, text),
        ReadingOptions.NONE,
        Tables.read(source, Progress.NONE).cases(),
        List.of(source),
        Progress.NONE);
  }

  @Test
  void columnsMayComeInAnyOrderSpellingAndFormat() {
    assertEquals(ONE, shown(ask("q.csv", "WEIGHT;Crust\n2,5;Pale\n")));
    assertEquals(ONE, shown(ask("q.json", "{\"weight\": 2.5, \"crust\": \"pale\"}")));
    assertEquals(ONE, shown(ask("q.yaml", "- {weight: 2.5, crust: pale}")));
    assertEquals(
        List.of("weight = 2.5 -> ", "weight = 3.5 -> "), shown(ask("q.csv", "weight\n2,5\n3,5\n")));
  }

  @Test
  void withoutAHeaderTheyAreThoseOfTheCases() {
    assertEquals(ONE, shown(ask("q.csv", "pale,2.5\n")));
    assertEquals(ONE, shown(ask("q.csv", "mine,pale,2.5\n")));
    assertRefused("column-count", 0, "--columns", () -> ask("q.csv", "pale,2.5,3,4,5,6,7\n"));
  }

  @Test
  void namesAndSolutionsAreKept() {
    Table queries = ask("q.csv", "id,crust,cool,bake\nmine,dark,yes,no\n");
    assertEquals(List.of("crust = dark -> cool"), shown(queries));
    assertEquals(List.of("mine"), queries.cases().ids());
  }

  @Test
  void anUnseenValueIsKeptAndNoted() {
    Table queries = ask("q.csv", "crust\nburnt\n");
    assertEquals(List.of("crust = burnt -> "), shown(queries));
    assertEquals(List.of("unseen-value"), codes(queries));
  }

  @Test
  void noColumnIsSilentlyIgnored() {
    assertRefused(
        "unknown-column",
        0,
        "Did you mean \"weight\"",
        () -> ask("q.csv", "crust,wieght\npale,2\n"));
    assertEquals(
        List.of("unknown-column"), codes(ask("q.csv", "crust,weight,baker\npale,2,Ida\n")));
    assertEquals(List.of("unknown-column"), codes(ask("q.json", "{\"weight\": 2, \"Weight\": 9}")));
    assertRefused("unfit-cell", 2, "\"heavy\"", () -> ask("q.csv", "crust,weight\npale,heavy\n"));
  }

  @Test
  void aRowWithoutValuesKeepsItsPlace() {
    List<String> three = List.of("weight = 2 -> ", " -> ", "weight = 3 -> ");
    for (String text :
        List.of(
            "crust,weight\n,2\n,\n\n,3\n,\n",
            "crust,weight\n,2\n#N/A,\n,3\n",
            "weight\n2\n\n3\n\n")) {
      assertEquals(three, shown(ask("q.csv", text)), text);
    }
    assertEquals(3, ask("q.csv", "crust,weight\n-,-\npale,2\ndark,3\n").cases().size());
    assertEquals(List.of("empty-query"), codes(ask("q.csv", "crust,weight\n,\npale,2\n")));
    assertRefused("unfit-cell", 2, "\"heavy\"", () -> ask("q.csv", "weight\nheavy\n2\n3\n"));
  }

  @Test
  void anObjectOfSetsAndDemandsIsOneQuery() {
    Table cases = files.csv("seeds,weight,fix\nrye|oat,1,a\nrye,2,b\noat,3,a\n");
    String where = ", \"where\": [\"weight > 1\", \"weight < 3\"]}";
    Function<String, Table> ask =
        text ->
            Tables.readQueries(
                files.write("q.json", text),
                ReadingOptions.NONE,
                cases.cases(),
                List.of(),
                Progress.NONE);
    Table one = ask.apply("{\"seeds\": [\"rye\", \"oat\"]" + where);
    assertEquals(1, one.cases().size());
    assertEquals(List.of("weight > 1", "weight < 3"), one.demands().get(0).texts());
    assertEquals(2, ask.apply("{\"weight\": [1, 2]" + where).cases().size());
  }

  @Test
  void aUnitMustBeThatOfTheCellsOrOfTheHeading() {
    for (String heading : List.of("weight (kg)", "weight [in kg]", "net_weight_kg", "weightKg")) {
      String cases = heading + ",fix\n5,a\n7,b\n";
      assertEquals(
          List.of(heading + " = 12 -> "), shown(ask(cases, "q.csv", heading + "\n12 kg\n")));
      assertRefused("unfit-cell", 2, "\"g\"", () -> ask(cases, "q.csv", heading + "\n12 g\n"));
    }
    for (String heading : List.of("weight", "weight (1000 kg)", "price per kg")) {
      assertRefused(
          "unfit-cell",
          2,
          "bare number",
          () -> ask(heading + ",fix\n5,a\n7,b\n", "q.csv", heading + "\n12 kg\n"));
    }
  }

  @Test
  void percentsAreSharesUnlessTheHeadingNamesThem() {
    assertEquals(
        List.of("salt = 0.02 -> "), shown(ask("salt,fix\n0.5,a\n0.7,b\n", "q.csv", "salt\n2%\n")));
    assertEquals(
        List.of("salt (%) = 2 -> "),
        shown(ask("salt (%),fix\n0.5,a\n0.7,b\n", "q.csv", "salt (%)\n2%\n")));
  }

  @Test
  void otherQueriesDoNotOverruleTheCases() {
    String cases = "weight,day,fix\n1.5,24/12/2031,a\n7,25/12/2031,b\n";
    assertRefused(
        "ambiguous-number",
        3,
        "decimal",
        () -> ask(cases, "q.json", "[{'weight': '2,5'},\n\n{'weight': '1.250'}]"));
    assertRefused(
        "ambiguous-date",
        3,
        "date-order",
        () -> ask(cases, "q.csv", "day\n12/24/2031\n01/02/2031\n"));
    // Alone, 1,250 has no value, so the file may give it one.
    assertEquals(
        List.of("weight = 2.5 -> ", "weight = 1.25 -> "),
        shown(ask(cases, "q.csv", "weight\n2,5\n1,250\n")));
  }

  @Test
  void aProblemMayBeNested() {
    assertEquals(ONE, shown(ask("q.json", "[{'problem': {'weight': 2.5, 'crust': 'pale'}}]")));
  }
}
