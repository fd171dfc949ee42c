package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.options.ReadingOptions;

/** Writes small files into a folder, and reads them as tables. */
record Samples(Path folder) {
  Path write(String name, String text) {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path write(String name, byte[] bytes) {
    try {
      return Files.write(folder.resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A ZIP file of entries, each given as a name and then a text. */
  Path zip(String name, String... entries) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int at = 0; at < entries.length; at += 2) {
        zip.putNextEntry(new ZipEntry(entries[at]));
        zip.write(entries[at + 1].getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return write(name, bytes.toByteArray());
  }

  /**
   * A workbook of sheets, each given as its rows' XML. The styles from 1 are date, percentage,
   * clock, duration, postcode and a number with words.
   */
  Path workbook(String prolog, String... sheets) {
    String relations = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    List<String> parts = new ArrayList<>();
    StringBuilder listed = new StringBuilder();
    StringBuilder linked = new StringBuilder();
    for (int number = 1; number <= sheets.length; number++) {
      listed.append("<sheet name='Sheet%d' sheetId='%<d' r:id='r%<d'/>".formatted(number));
      linked.append(
          "<Relationship Id='r%d' Type='%s/worksheet' Target='worksheets/sheet%1$d.xml'/>"
              .formatted(number, relations));
      parts.addAll(
          List.of(
              "xl/worksheets/sheet" + number + ".xml",
              prolog + "<worksheet><sheetData>" + sheets[number - 1] + "</sheetData></worksheet>"));
    }
    parts.addAll(
        List.of(
            "[Content_Types].xml",
            ("<Types><Override PartName='/xl/workbook.xml' ContentType='%ssheet.main+xml'/>"
                    + "<Override PartName='/xl/styles.xml' ContentType='%<sstyles+xml'/></Types>")
                .formatted(type),
            "xl/workbook.xml",
            "<workbook xmlns:r='%s'><sheets>%s</sheets><calcPr fullCalcOnLoad='1'/></workbook>"
                .formatted(relations, listed),
            "xl/_rels/workbook.xml.rels",
            "<Relationships>" + linked + "</Relationships>",
            "xl/styles.xml",
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0%'/><numFmt numFmtId='165' formatCode='[h]:mm'/>"
                + "<numFmt numFmtId='166' formatCode='00000'/><numFmt numFmtId='167' formatCode='0\\ &quot;days %&quot;'/></numFmts><cellXfs>"
                + IntStream.of(0, 14, 164, 20, 165, 166, 167)
                    .mapToObj(id -> "<xf numFmtId='" + id + "'/>")
                    .collect(Collectors.joining())
                + "</cellXfs></styleSheet>"));
    return zip("book.xlsx", parts.toArray(String[]::new));
  }

  /** Reads cells, given between bars, as a problem column of this name, and shows it. */
  String cells(String name, String cells, String... options) {
    String text =
        Arrays.stream(cells.split("\\|", -1))
            .map(cell -> cell + "\tz\n")
            .collect(Collectors.joining("", name + "\tclass\n", ""));
    String[] all =
        Stream.concat(Stream.of("solution", "class"), Stream.of(options)).toArray(String[]::new);
    return column(csv(text, all), name);
  }

  Table csv(String text, String... options) {
    return read(write("cases.csv", text), options);
  }

  /**
   * The options come as keys and values in turn; {@code solution}, {@code ignore} and {@code info}
   * are among the keys.
   */
  static TableSource source(Path file, String... options) {
    Map<String, String> reading = new HashMap<>();
    Map<String, List<String>> roles = new HashMap<>();
    for (int at = 0; at < options.length; at += 2) {
      if (List.of("solution", "ignore", "info").contains(options[at])) {
        roles.put(options[at], List.of(options[at + 1].split(",")));
      } else {
        reading.put(options[at], options[at + 1]);
      }
    }
    return new TableSource(
        file,
        roles.getOrDefault("solution", List.of()),
        roles.getOrDefault("ignore", List.of()),
        roles.getOrDefault("info", List.of()),
        ReadingOptions.parse(reading));
  }

  static Table read(Path file, String... options) {
    return Tables.read(source(file, options), Progress.NONE);
  }

  /** Each case as {@code problem -> solution}. */
  static List<String> shown(Table table) {
    CaseBase cases = table.cases();
    return IntStream.range(0, cases.size())
        .mapToObj(
            row ->
                cases.problem(row).describe(cases.vocabulary())
                    + " -> "
                    + cases.solution(row).describe(cases.vocabulary()))
        .toList();
  }

  /** One attribute's kind and values, as in {@code NUMBER 1|2|?}. */
  static String column(Table table, String name) {
    Attribute attribute = table.cases().vocabulary().attribute(name);
    return attribute.kind()
        + " "
        + IntStream.range(0, table.cases().size())
            .mapToObj(row -> table.cases().column(name).value(row).map(attribute::show).orElse("?"))
            .collect(Collectors.joining("|"));
  }

  static List<String> codes(Table table) {
    return table.diagnostics().stream().map(Diagnostic::code).toList();
  }

  static void assertRefused(String code, int line, String mention, Runnable reading) {
    Diagnostic refusal = assertThrows(InputException.class, reading::run).diagnostics().get(0);
    assertEquals(
        code + " at " + line, refusal.code() + " at " + refusal.place().line(), refusal.toString());
    assertTrue(refusal.text().contains(mention), refusal.toString());
  }
}
