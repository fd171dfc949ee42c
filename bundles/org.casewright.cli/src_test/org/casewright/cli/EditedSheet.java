package org.casewright.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.casewright.runtime.Progress;
import org.casewright.tables.Tables;

/** The first sheet of a review workbook, as a colleague edits it in another program. */
final class EditedSheet {
  final List<String> header;
  final List<List<String>> rows = new ArrayList<>();
  private String reviewer = "Ann";

  EditedSheet(Path file) {
    List<List<String>> all =
        Tables.readCells(file, Progress.NONE).sheets().get(0).rows().values().stream()
            .dropWhile(row -> !row.contains("Verdict"))
            .toList();
    header = new ArrayList<>(all.get(0));
    for (List<String> row : all.subList(1, all.size())) {
      List<String> cells = new ArrayList<>(row);
      while (cells.size() < header.size()) {
        cells.add("");
      }
      rows.add(cells);
    }
  }

  String get(int row, String column) {
    return rows.get(row).get(header.indexOf(column));
  }

  EditedSheet set(int row, String column, String text) {
    rows.get(row).set(header.indexOf(column), text);
    return this;
  }

  EditedSheet by(String name) {
    reviewer = name;
    return this;
  }

  /** On this day of March 2026. The header is then in row 2. */
  void save(Path file, int day) throws IOException {
    List<List<String>> all = new ArrayList<>(List.of(List.of("Your name:", reviewer), header));
    all.addAll(rows);
    Map<String, String> parts =
        Map.of(
            "_rels/.rels",
            "<Relationships><Relationship Id='a' Type='/core-properties' Target='core.xml'/></Relationships>",
            "core.xml",
            "<coreProperties><modified>2026-03-0" + day + "T09:30:00Z</modified></coreProperties>",
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='Review' id='a'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='a' Type='/worksheet' Target='sheet.xml'/></Relationships>",
            "xl/sheet.xml",
            all.stream()
                .map(EditedSheet::xml)
                .collect(Collectors.joining("", "<sheetData>", "</sheetData>")));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private static String xml(List<String> row) {
    return row.stream()
        .map(cell -> "<c t='inlineStr'><is><t><![CDATA[" + cell + "]]></t></is></c>")
        .collect(Collectors.joining("", "<row>", "</row>"));
  }
}
