package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.casewright.runtime.vocabulary.Attribute;
import org.junit.jupiter.api.Test;

class ArffTest extends SampleTest {
  static final String LOAVES =
      """
      % Invented.
      @RELATION loaves
      @attribute 'oven heat' numeric
      @attribute flour {"rye, dark", 'miller\\'s own', NA}
      @attribute baked date "dd|MM|yyyy"
      @attribute fix {rest,knead}
      @data
      200, 'rye, dark', 03|02|2031, knead % first
      ?,"miller's own",?,rest,{1}
      {1 NA,3 knead}
      {}
      """;
  private static final String FAULTS =
      """
      @relation 'faults: %s'
      @attribute a {0,1}
      @attribute b {0,1}
      @attribute c {0,1}
      @attribute d {0,1}
      @data
      1,0,1,1
      """;

  private Table read(String text) {
    return Samples.read(files.write("a.arff", text));
  }

  @Test
  void readsQuotedDenseAndSparseRows() {
    assertEquals(
        List.of(
            "oven heat = 200, flour = rye, dark, baked = 2031-02-03 -> fix = knead",
            "flour = miller's own -> fix = rest",
            "oven heat = 0, flour = NA, baked = 1970-01-01 -> fix = knead",
            "oven heat = 0, flour = rye, dark, baked = 1970-01-01 -> fix = rest"),
        shown(read(LOAVES)));
  }

  @Test
  void faultsAreRefusedWithTheirLine() {
    assertRefused("unfit-cell", 12, "Did you mean \"rest\"", () -> read(LOAVES + "1,NA,?,rust\n"));
    assertRefused("malformed-arff", 12, "2 values", () -> read(LOAVES + "1,NA\n"));
    assertRefused("malformed-arff", 12, "more values", () -> read(LOAVES + "1,NA,?,rest,rest\n"));
    assertRefused("malformed-arff", 12, "0 to 3", () -> read(LOAVES + "{4 1}\n"));
  }

  @Test
  void mekaCountsLabelsFromEitherEnd() {
    assertEquals("SET a", column(read(FAULTS.formatted("-C 2")), Attribute.DECISIONS));
    assertEquals("SET c, d", column(read(FAULTS.formatted("-C -3 -split 5")), Attribute.DECISIONS));
  }

  @Test
  void mulanLabelsBeatAWrongCount() {
    Path labels =
        files.write(
            "a.xml",
            "<labels xmlns='http://mulan.sourceforge.net/labels'><label name='c'><label name='d'/></label></labels>");
    Table table = read(FAULTS.formatted("-C 2"));
    assertEquals("SET c, d", column(table, Attribute.DECISIONS));
    assertEquals(List.of("c"), table.cases().vocabulary().taxonomy().parents("d"));
    assertEquals(labels, table.inputs().get(1));
  }

  @Test
  void nominalNumbersStaySymbolsUnlessTheUserSaysOtherwise() {
    Path file =
        files.write(
            "a.arff",
            "@relation r\n@attribute gain {5,3,4}\n@attribute class real\n@data\n3,1\n5,2\n");
    assertEquals("SYMBOL 3|5", column(Samples.read(file), "gain"));
    assertTrue(codes(Samples.read(file)).contains("nominal-numbers"));
    assertEquals("NUMBER 3|5", column(Samples.read(file, "types", "gain=number"), "gain"));
  }

  private static final String SHORT =
      "@relation r\n@attribute heat real {0.5}\n@attribute salt {1%,2%}\n@attribute fix {rest knead} % a, b\n@data\n";

  @Test
  void aWholeWeightCountsAsThatManyCases() {
    Table table = read(SHORT + "1,1%,rest,{2}\n2,2%,knead {0}\n{0 3, 2 knead}, {3.0}\n4,2%,rest\n");
    assertEquals("NUMBER 1|1|3|3|3|4", column(table, "heat"));
    assertEquals(OptionalDouble.of(0.5), table.cases().vocabulary().attribute("heat").weight());
  }

  @Test
  void otherWeightsAreRefusedUnlessTheUserIgnoresThem() {
    for (String weight : List.of("0.5", "1e12")) {
      Path file = files.write("a.arff", SHORT + "1,1%,rest,{" + weight + "}\n");
      assertRefused("row-weight", 6, "--row-weights ignore", () -> Samples.read(file));
      assertEquals(1, Samples.read(file, "row-weights", "ignore").cases().size());
    }
    assertRefused("malformed-arff", 6, "not a weight", () -> read(SHORT + "1,1%,rest,{x}\n"));
    assertRefused("malformed-arff", 6, "goes on", () -> read(SHORT + "1,1%,rest,{2},2,1%,rest\n"));
  }

  @Test
  void commentsAndSpacesEndAValue() {
    for (String row :
        List.of(
            "1,1%,rest%so, so",
            "1 '1%' rest % so, so", "1 1%,rest", "1,1%,rest,", "?,?,?\n1,1%,rest")) {
      assertEquals(List.of("heat = 1, salt = 1% -> fix = rest"), shown(read(SHORT + row)), row);
    }
  }

  @Test
  void aDateMustFollowItsPattern() {
    String text =
        "@relation r\n@attribute day date MM/dd/yyyy\n@attribute n real\n@data\n01/02/2031,1\n";
    assertEquals("DATE 2031-01-02", column(read(text), "day"));
    assertRefused("unfit-cell", 6, "MM/dd/yyyy", () -> read(text + "13/02/2031,2\n"));
  }

  @Test
  void aQuotedQuestionMarkIsAValueWhereItIsDeclared() {
    Table table =
        read(
            "@relation r\n@attribute mark {'?',ok}\n@attribute n real\n@attribute fix {a,b}\n@data\n'?','?',a\n?,1.234,b\n");
    assertEquals("SYMBOL '?'|?", Samples.column(table, "mark"));
    assertEquals("NUMBER ?|1.234", Samples.column(table, "n"));
  }

  @Test
  void aWeightRenamesNoLaterCase() {
    Table table =
        read(
            "@relation r\n@attribute n real\n@attribute fix {a,b}\n@data\n1,a,{3}\n2,a,{0}\n?,?\n3,b\n");
    assertEquals(List.of("case1", "case1.2", "case1.3", "case4"), table.cases().ids());
  }
}
