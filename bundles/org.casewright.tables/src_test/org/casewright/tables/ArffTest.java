package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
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
      ?,"miller's own",?,rest,{2}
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
            "oven heat = 0, flour = NA -> fix = knead",
            "oven heat = 0, flour = rye, dark -> fix = rest"),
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
}
