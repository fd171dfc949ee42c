package org.casewright.conformance;

import static org.casewright.conformance.Launch.casewright;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file format brings libraries of its own, which the derived class path must hold. */
class ClassPathTest {
  private static final List<String> ROWS =
      List.of(
          "colour,size,grade",
          "red,big,high",
          "red,tiny,low",
          "green,big,high",
          "blue,tiny,low",
          "blue,big,low");

  private static Path table(Path folder) throws IOException {
    return Files.write(folder.resolve("cases.csv"), ROWS);
  }

  private static String itemsets(Path cases, String... more) throws Exception {
    List<String> call =
        new ArrayList<>(
            List.of("mine", cases.toString(), "--min-support", "10%", "--format", "jsonl"));
    if (!cases.toString().endsWith(".cw")) {
      call.addAll(List.of("--solution", "grade"));
    }
    call.addAll(List.of(more));
    return casewright(cases.getParent(), call.toArray(String[]::new)).result();
  }

  private static void assertMinesLikeTheTable(Path cases) throws Exception {
    String expected = itemsets(table(cases.getParent()));
    assertTrue(expected.contains("grade = high"), expected);
    assertEquals(expected, itemsets(cases));
  }

  @Test
  void readsJsonLines(@TempDir Path folder) throws Exception {
    String line = "{\"colour\": \"$1\", \"size\": \"$2\", \"grade\": \"$3\"}";
    assertMinesLikeTheTable(
        Files.write(
            folder.resolve("cases.jsonl"),
            ROWS.stream().skip(1).map(row -> row.replaceFirst("(.*),(.*),(.*)", line)).toList()));
  }

  @Test
  void readsAWorkbook(@TempDir Path folder) throws Exception {
    assertMinesLikeTheTable(workbook(folder.resolve("cases.xlsx")));
  }

  @Test
  void readsTheLanguage(@TempDir Path folder) throws Exception {
    casewright(folder, "init", table(folder).toString(), "--solution", "grade", "-o", "domain.cw")
        .result();
    assertMinesLikeTheTable(folder.resolve("domain.cw"));
  }

  @Test
  void reasonsWithAnOntology(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("colours.ttl"),
        """
        @prefix : <urn:colours#> .
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        :red a owl:Class . :green a owl:Class . :blue a owl:Class .
        :bright a owl:Class ; owl:equivalentClass [ owl:unionOf (:red :green) ] .
        """);
    String itemsets = itemsets(table(folder), "--ontology", "colours.ttl");
    assertTrue(itemsets.contains("bright"), itemsets);
  }

  @Test
  void savesAMiningRun(@TempDir Path folder) throws Exception {
    casewright(folder, "mine", table(folder).toString(), "--solution", "grade", "-o", "run.fci")
        .result();
    assertTrue(Files.readString(folder.resolve("run.fci")).contains("grade"));
  }

  private static Path workbook(Path file) throws IOException {
    StringBuilder sheet = new StringBuilder();
    for (int row = 1; row <= ROWS.size(); row++) {
      sheet.append("<row r='%d'>".formatted(row));
      char column = 'A';
      for (String cell : ROWS.get(row - 1).split(",")) {
        sheet.append(
            "<c r='%s%d' t='inlineStr'><is><t>%s</t></is></c>".formatted(column++, row, cell));
      }
      sheet.append("</row>");
    }
    String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/workbook.xml' ContentType='%1$s.sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='%1$s.styles+xml'/></Types>"
                .formatted("application/vnd.openxmlformats-officedocument.spreadsheetml"),
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/></cellXfs></styleSheet>",
            "xl/workbook.xml",
            "<workbook xmlns:r='%s'><sheets><sheet name='Cases' sheetId='1' r:id='s'/></sheets></workbook>"
                .formatted(relations),
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='s' Type='%s/worksheet' Target='sheet.xml'/></Relationships>"
                .formatted(relations),
            "xl/sheet.xml",
            "<worksheet><sheetData>" + sheet + "</sheetData></worksheet>");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }
}
