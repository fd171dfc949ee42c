package org.casewright.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.casewright.tables.grid.Dialect;

/** Where the cells of one row stand in delimited text, which the CSV parser does not tell. */
final class DelimitedRow {
  private final String text;
  private final int start;
  private final Dialect dialect;
  private final List<CellExtent> cells = new ArrayList<>();
  private int at;

  /** Without the padding around it. */
  private record CellExtent(int start, int end, boolean quoted) {}

  DelimitedRow(String text, int start, Dialect dialect) {
    this.text = text;
    this.start = start;
    this.dialect = dialect;
    at = start;
    cells.add(readCell());
    while (!isAtEnd()) {
      at++;
      cells.add(readCell());
    }
  }

  /** Just before its line end. */
  int end() {
    return at;
  }

  /** The row with other texts in these columns. A cell that was quoted stays so. */
  String with(SortedMap<Integer, String> texts) {
    StringBuilder row = new StringBuilder();
    int copied = start;
    for (int column : texts.headMap(cells.size()).keySet()) {
      CellExtent cell = cells.get(column);
      row.append(text, copied, cell.start()).append(spelt(texts.get(column), cell.quoted()));
      copied = cell.end();
    }
    row.append(text, copied, at);
    // A row may leave out its last cells.
    for (int column = cells.size(); column <= texts.lastKey(); column++) {
      row.append(dialect.separator()).append(spelt(texts.getOrDefault(column, ""), false));
    }
    return row.toString();
  }

  private String spelt(String cell, boolean quoted) {
    String quote = String.valueOf(dialect.quote());
    boolean needsQuotes =
        cell.chars()
                .anyMatch(letter -> isSeparator(letter) || (quote + "\r\n").indexOf(letter) >= 0)
            || cell.isEmpty() && dialect.separator() == ' ';
    return quoted || needsQuotes ? quote + cell.replace(quote, quote + quote) + quote : cell;
  }

  private CellExtent readCell() {
    while (!isAtEnd() && isPadding(text.charAt(at))) {
      at++;
    }
    int first = at;
    boolean quoted = !isAtEnd() && text.charAt(at) == dialect.quote();
    boolean isOpen = false;
    while (at < text.length() && (isOpen || !isAtEnd() && !isSeparator(text.charAt(at)))) {
      isOpen ^= quoted && text.charAt(at) == dialect.quote();
      at++;
    }
    int last = at;
    while (last > first && isPadding(text.charAt(last - 1))) {
      last--;
    }
    return new CellExtent(first, last, quoted);
  }

  private boolean isAtEnd() {
    return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  private boolean isSeparator(int letter) {
    return letter == dialect.separator() || dialect.separator() == ' ' && letter == '\t';
  }

  private boolean isPadding(char letter) {
    return letter == ' ' || letter == '\t' && dialect.separator() != '\t';
  }
}
