package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.casewright.tables.Samples.column;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.options.ReadingOptions;
import org.junit.jupiter.api.Test;

class ColumnRolesTest extends SampleTest {
  private static String rows(String header, int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private static List<ColumnRole> roles(Table table) {
    return table.columns().stream().map(ColumnSummary::role).toList();
  }

  @Test
  void identifiersNameTheCasesButDistinctNumbersDescribeThem() {
    Table table =
        files.csv(
            rows("tag,THYROID,fix", 25, row -> "t" + (row * 7) + "x," + (100 + 3 * row) + ",a"));
    assertEquals(
        List.of(ColumnRole.IDENTIFIER, ColumnRole.PROBLEM, ColumnRole.SOLUTION), roles(table));
    assertEquals("t7x", table.cases().id(1));
    assertEquals(List.of("default-solution", "identifier"), codes(table));
  }

  @Test
  void listedIdentifiersHoldWhateverTheRowsLookLike() {
    Path file = files.write("a.csv", rows("lot,tag,fix", 25, row -> "L,t" + row * 7 + "x,a"));
    Function<String, Table> listing =
        value ->
            Tables.read(
                TableSource.of(file).with(ReadingOptions.parse(Map.of("identifiers", value))),
                Progress.NONE);
    assertEquals(List.of("tag"), Tables.read(TableSource.of(file), Progress.NONE).identifiers());
    assertEquals("case2", listing.apply("none").cases().id(1));
    assertEquals(ColumnRole.PROBLEM, roles(listing.apply("none")).get(1));
    assertEquals("L (2)", listing.apply("lot").cases().id(1));
    assertEquals("t7x", listing.apply("tag,lot").cases().id(1));
    assertEquals(ColumnRole.IDENTIFIER, roles(listing.apply("tag,lot")).get(0));
    assertThrows(InputException.class, () -> listing.apply("tog"));
  }

  @Test
  void aCountThatStartsAgainIsAMeasurement() {
    String hours =
        IntStream.range(0, 30)
            .mapToObj(row -> row % 24 + "," + row % 7 + ",a\n")
            .collect(Collectors.joining("", "hour,load,fix\n", ""));
    assertEquals(ColumnRole.PROBLEM, files.csv(hours).columns().get(0).role());
    Table levels = files.csv("level,size,fix\nL1,1,a\nL2,2,a\nL3,8,b\nL1,9,b\n");
    assertEquals(ColumnRole.PROBLEM, levels.columns().get(0).role());
  }

  @Test
  void distinctConceptsOfAnOntologyAreNoIdentifiers() {
    Path file =
        files.write("a.csv", rows("food,fix", 25, row -> "food " + (char) ('a' + row) + ",zest"));
    Map<String, List<String>> parents = new HashMap<>();
    IntStream.range(0, 25)
        .forEach(row -> parents.put("Food" + (char) ('A' + row), List.of("Fruit")));
    Table table =
        Tables.read(
            TableSource.of(file),
            new Vocabulary(List.of(), new Taxonomy(parents, List.of())),
            Progress.NONE);
    assertEquals(ColumnRole.PROBLEM, roles(table).get(0));
  }

  @Test
  void columnsAreChosenByNamePositionOrRun() {
    String text = "a,b,Tumor size,d,e\nx,x,x,x,x\n";
    assertEquals(
        List.of(
            ColumnRole.IGNORED,
            ColumnRole.PROBLEM,
            ColumnRole.INFO,
            ColumnRole.SOLUTION,
            ColumnRole.SOLUTION),
        roles(files.csv(text, "solution", "d..last", "ignore", "1", "info", "tumor_size")));
    assertRefused(
        "unknown-column",
        0,
        "Did you mean \"Tumor size\"",
        () -> files.csv(text, "solution", "Tumour size"));
    assertRefused("two-roles", 0, "\"e\"", () -> files.csv(text, "solution", "e", "ignore", "e"));
  }

  @Test
  void severalYesNoSolutionsAreOneSet() {
    Table table =
        files.csv(
            "smoke,belt,pump,fuse\nblue,1,0,0\nnone,0,0,0\nblack,1,1,0\nblue,,,\n",
            "solution",
            "belt..fuse");
    assertEquals("SET belt||belt, pump|?", column(table, Attribute.DECISIONS));
    assertEquals(
        List.of("belt", "pump", "fuse"),
        table.cases().vocabulary().attribute(Attribute.DECISIONS).levels());
    assertEquals(
        "SET belt||pump",
        column(
            files.csv("smoke,belt,pump\nblue,x,\nnone,,\nblack,,x\n", "solution", "belt,pump"),
            Attribute.DECISIONS));
  }

  @Test
  void aSolutionThatListsDiagnosesIsASet() {
    assertEquals(
        "SET belt, pump||?|fuse",
        column(
            files.csv(
                "smoke,faults\nblue,pump;belt\nnone,\nred,?\nblack,fuse\n", "solution", "faults"),
            "faults"));
  }

  @Test
  void aColumnThatGivesTheSolutionAwayIsReported() {
    Table table =
        files.csv(
            rows("noise,bill,fix", 60, row -> "n" + row % 5 + ",b" + row % 3 + ",f" + row % 3),
            "solution",
            "fix");
    assertEquals(List.of("gives-solution-away"), codes(table));
    assertTrue(table.diagnostics().get(0).message().contains("bill"));
  }

  @Test
  void declarationsWinOverLooks() {
    Vocabulary declared =
        new Vocabulary(
            List.of(
                Attribute.of("zip", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("age", Kind.NUMBER, Side.SOLUTION),
                Attribute.of("pain", Kind.SYMBOL, Side.PROBLEM)
                    .withLevels(List.of("mild", "severe"))),
            Taxonomy.EMPTY);
    Function<String, Table> read =
        text -> Tables.read(TableSource.of(files.write("a.csv", text)), declared, Progress.NONE);
    Table table = read.apply("Age,ZIP,pain\n45-70,1010,Mild\n");
    assertEquals(List.of("zip = 1010, pain = mild -> age in [45, 70]"), Samples.shown(table));
    assertEquals("SYMBOL 1010", column(table, "zip"));
    assertRefused(
        "unfit-cell", 3, "\"old\"", () -> read.apply("age,zip,pain\n4,1,mild\nold,2,mild\n"));
    assertRefused(
        "unfit-cell", 2, "Did you mean \"severe\"", () -> read.apply("age,zip,pain\n4,1,sever\n"));
  }

  @Test
  void aPreviewShowsTheFirstRowsAsWritten() {
    Preview preview =
        Tables.preview(
            TableSource.of(files.write("a.csv", "id;size;fix\nk;1,5;a\nm;2;b\nn;3;a\n")),
            2,
            Progress.NONE);
    assertEquals(List.of(List.of("k", "1,5", "a"), List.of("m", "2", "b")), preview.rows());
    assertEquals(
        new ColumnSummary("size", Kind.NUMBER, ColumnRole.PROBLEM, Optional.of("size")),
        preview.table().columns().get(1));
  }
}
