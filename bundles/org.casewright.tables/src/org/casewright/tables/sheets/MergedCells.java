package org.casewright.tables.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.casewright.tables.grid.Archives;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * Gives each row the value of a cell that is merged down over it. The workbook library passes
 * merges over.
 */
final class MergedCells {
  private static final String MARKER = "mergeCells";
  private static final Pattern RANGE =
      Pattern.compile("mergeCell\\s+ref=.([A-Z]{1,3})(\\d{1,7}):[A-Z]{1,3}(\\d{1,7})");
  private static final int LETTERS = 26;

  private record Merge(int column, int lastRow) {}

  private final Map<Integer, List<Merge>> byFirstRow;
  private final Map<Merge, String> running = new HashMap<>();

  private MergedCells(Map<Integer, List<Merge>> byFirstRow) {
    this.byFirstRow = byFirstRow;
  }

  /** Those of the sheet with this relationship id. */
  static MergedCells of(String id, ReadingContext reading) throws IOException {
    Map<Integer, List<Merge>> merges = new HashMap<>();
    try (ZipFile zip = Archives.open(reading)) {
      Optional<ZipEntry> part = part(zip, id, reading);
      Matcher range = RANGE.matcher(part.isPresent() ? tail(zip.getInputStream(part.get())) : "");
      while (range.find()) {
        int column =
            String.valueOf(range.group(1))
                    .chars()
                    .reduce(0, (sum, letter) -> sum * LETTERS + letter - 'A' + 1)
                - 1;
        merges
            .computeIfAbsent(Integer.valueOf(range.group(2)), row -> new ArrayList<>())
            .add(new Merge(column, Integer.parseInt(range.group(3))));
      }
    }
    return new MergedCells(merges);
  }

  static MergedCells none() {
    return new MergedCells(Map.of());
  }

  /** For another pass from the top. */
  MergedCells restarted() {
    return new MergedCells(byFirstRow);
  }

  /** Fills in and returns the texts of a row. Rows must come in their order. */
  List<String> fill(int row, List<String> texts) {
    running.keySet().removeIf(merge -> merge.lastRow() < row);
    running.forEach(
        (merge, text) -> {
          texts.addAll(Collections.nCopies(Math.max(0, merge.column() + 1 - texts.size()), ""));
          texts.set(merge.column(), text);
        });
    for (Merge merge : byFirstRow.getOrDefault(row, List.of())) {
      if (merge.column() < texts.size()) {
        running.put(merge, texts.get(merge.column()));
      }
    }
    return texts;
  }

  private static Optional<ZipEntry> part(ZipFile zip, String id, ReadingContext reading)
      throws IOException {
    ZipEntry links = zip.getEntry("xl/_rels/workbook.xml.rels");
    for (Element link :
        links == null
            ? List.<Element>of()
            : Xml.children(Xml.root(zip.getInputStream(links), reading.file()))) {
      if (link.getAttribute("Id").equals(id)) {
        String target = link.getAttribute("Target");
        return Optional.ofNullable(
            zip.getEntry(target.startsWith("/") ? target.substring(1) : "xl/" + target));
      }
    }
    return Optional.empty();
  }

  /** Merges are listed after all cells, which need not be parsed twice to get there. */
  private static String tail(InputStream sheet) throws IOException {
    byte[] buffer = new byte[1 << 16];
    int matched = 0;
    for (int count = sheet.read(buffer); count >= 0; count = sheet.read(buffer)) {
      for (int at = 0; at < count; at++) {
        matched =
            buffer[at] == MARKER.charAt(matched)
                ? matched + 1
                : buffer[at] == MARKER.charAt(0) ? 1 : 0;
        if (matched == MARKER.length()) {
          return new String(buffer, at, count - at, StandardCharsets.ISO_8859_1)
              + new String(sheet.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
      }
    }
    return "";
  }
}
