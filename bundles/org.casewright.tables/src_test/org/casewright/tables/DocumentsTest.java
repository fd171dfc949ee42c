package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.junit.jupiter.api.Test;

class DocumentsTest extends SampleTest {
  @Test
  void eachYamlDocumentIsACaseOrHoldsCases() {
    for (String text :
        List.of(
            "x: 2\ny: a\n---\nx: 3\ny: b\n---\n",
            "- {x: 2, y: a}\n---\n- {x: 3, y: b}\n",
            "version: 1\ncases: [{x: 2, y: a}]\n---\nversion: 1\ncases: [{x: 3, y: b}]\n")) {
      assertEquals(
          List.of("x = 2 -> y = a", "x = 3 -> y = b"),
          Samples.shown(Samples.read(files.write("a.yaml", text))),
          text);
    }
    Samples.assertRefused(
        "not-a-case",
        1,
        "Other documents",
        () -> Samples.read(files.write("a.yaml", "title: t\n---\n- {x: 2, y: a}\n")));
  }

  @Test
  void aTypedNumberKeepsItsValueInEveryLayout() {
    Map<String, String> documents =
        Map.of(
            "a.json",
                "[{'x': 1.234e-05, 'y': 'a'}, {'x': 1.250, 'y': 'b'}, {'x': '2,5', 'y': 'b'}]",
            "b.json", "[['x', 'y'], [1.234E-5, 'a'], [1.250, 'b'], [2.500, 'b']]",
            "c.yaml", "x: [1.234e-05, 1.250, 2.5]\ny: [a, b, b]",
            "d.arff",
                "@relation r\n@attribute x real\n@attribute y {a,b}\n@data\n1.234e-05,a\n1.250,b\n2.5,b");
    documents.forEach(
        (name, text) -> {
          Table table = Samples.read(files.write(name, text), "decimal", "comma");
          assertArrayEquals(
              new double[] {1.234e-5, 1.25, 2.5},
              ((NumberColumn) table.cases().column("x")).points(),
              name);
        });
  }

  private static final String FIRST = "{'oven': {'heat': 1.234}, 'fix': 'rest'}";
  private static final String SECOND = "{'oven': null, 'fix': 'knead'}";
  private static final List<String> CASES =
      List.of("oven.heat = 1.234 -> fix = rest", " -> fix = knead");

  private Table json(String text, String... options) {
    return Samples.read(files.write("a.json", text.replace('\'', '"')), options);
  }

  @Test
  void readsEveryUsualShapeOfJson() {
    for (String shape :
        List.of(
            "[%s, %s]",
            "// ours\n[%s, %s,]",
            "%s\n%s\n",
            "{'k1': %s, 'k2': %s}",
            "{'version': 2, 'cases': [%s, %s]}",
            "{'casebase': {'k1': %s, 'k2': %s}}",
            "{'oven.heat': [1.234, null], 'fix': ['rest', 'knead']}",
            "{'oven.heat': {'0': 1.234, '1': null}, 'fix': {'0': 'rest', '1': 'knead'}}",
            "[['oven.heat', 'fix'], [1.234, 'rest'], [null, 'knead']]",
            "{'columns': ['oven.heat', 'fix'], 'data': [[1.234, 'rest'], [null, 'knead']]}")) {
      assertEquals(
          CASES,
          shown(json(shape.formatted(FIRST, SECOND), "solution", "fix", "decimal", "comma")),
          shape);
    }
  }

  @Test
  void keysNameTheCasesAndArraysAreSets() {
    Table table =
        json(
            "{'k1': {'has': [{'food': 'rye'}, {'food': 'salt'}], 'solution': {'do': ['rest']}}, 'k2': {'has': [{'food': 'rye'}], 'solution': {'do': []}}}");
    assertEquals(List.of("k1", "k2"), table.cases().ids());
    assertEquals("SET rye, salt|rye", column(table, "has.food"));
    assertEquals(Side.SOLUTION, table.cases().vocabulary().attribute("solution.do").side());
    assertEquals("SET rest|", column(table, "solution.do"));
  }

  @Test
  void faultsAreRefusedWithTheirLine() {
    assertRefused("malformed-json", 2, "Duplicate", () -> json("[{'a': 1,\n'a': 2}]"));
    assertRefused("not-a-case", 2, "object", () -> json("[{'a': 1},\n7]"));
    assertRefused(
        "ambiguous-sheet",
        0,
        "--sheet",
        () -> json("{'old': [%s], 'new': [%s]}".formatted(FIRST, SECOND)));
    assertRefused(
        "malformed-yaml",
        2,
        "YAML",
        () -> Samples.read(files.write("a.yaml", "- a: 1\n  b: c: d\n")));
  }

  @Test
  void yamlAliasesAreCopied() {
    Table table =
        Samples.read(
            files.write(
                "a.yaml",
                "- &first\n  oven: &hot {heat: 250}\n  fix: rest\n- oven: *hot\n  fix: ~\n- <<: *first\n  fix: knead\n"));
    assertEquals("NUMBER 250|250|250", column(table, "oven.heat"));
    assertEquals("SYMBOL rest|?|knead", column(table, "fix"));
  }

  @Test
  void taxonomiesAreNamedNodesOrNestedNames() {
    for (String text :
        List.of(
            "name: Grain\nweight: 0\nchildren:\n  - rye\n  - name: Wheat\n    children: [spelt]\n",
            "Grain:\n  rye:\n  Wheat: [spelt]\n")) {
      Taxonomy taxonomy = Taxonomies.read(files.write("t.yaml", text));
      assertEquals(List.of("spelt", "Wheat", "Grain"), List.copyOf(taxonomy.ancestors("spelt")));
      assertEquals(Set.of("Grain", "Wheat", "rye", "spelt"), taxonomy.concepts());
    }
  }

  @Test
  void casesMayLieDeepDifferInLetterCaseOrBeLinesOfArrays() {
    for (String text :
        List.of(
            "{'ok': true, 'result': {'count': 2, 'items': [{'size': 3, 'fix': 'rest'}, {'size': 4, 'fix': 'fold'}]}}",
            "[{'size': 3, 'fix': 'rest'}, {'Size': 4, 'FIX': 'fold'}]",
            "['size', 'fix']\n[3, 'rest']\n[4, 'fold']")) {
      assertEquals(
          List.of("size = 3 -> fix = rest", "size = 4 -> fix = fold"),
          shown(Samples.read(files.write("a.json", text))),
          text);
    }
    assertEquals(
        3,
        Samples.read(files.write("a.json", "[{'t': 3, 'T': 4, 'fix': 'rest'}]")).columns().size());
  }
}
