package org.casewright.reports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.runtime.Numbers;

/** Rows for people to read. A cell is a {@link Number}, or text. */
public record ResultTable(String title, List<String> columns, List<List<Object>> rows) {
  private static final int SHOWN_DIGITS = 4;

  /** A cell as people read it: fractions rounded, and nothing for NaN. */
  public static String show(Object cell) {
    if (cell instanceof Double number) {
      if (number.isNaN()) {
        return "";
      }
      return Numbers.exact(
          Math.abs(number) >= 1000 ? Math.rint(number) : Numbers.round(number, SHOWN_DIGITS));
    }
    return cell.toString();
  }

  /** Whether the column is one of numbers, which are set flush right. */
  public boolean isNumeric(int column) {
    return !rows.isEmpty() && rows.stream().allMatch(row -> row.get(column) instanceof Number);
  }

  /** The title and the aligned columns, for a terminal. */
  public String toText() {
    List<List<String>> lines = new ArrayList<>(List.of(columns));
    rows.forEach(
        row ->
            lines.add(
                row.stream().map(cell -> show(cell).replaceAll("\\p{Cntrl}+", " ")).toList()));
    List<StringBuilder> text = lines.stream().map(line -> new StringBuilder()).toList();
    for (int column = 0; column < columns.size(); column++) {
      int width = 0;
      for (List<String> line : lines) {
        width = Math.max(width, line.get(column).length());
      }
      boolean numeric = isNumeric(column);
      for (int line = 0; line < lines.size(); line++) {
        String cell = lines.get(line).get(column);
        String padding = " ".repeat(width - cell.length());
        text.get(line).append(numeric ? padding + cell : cell + padding).append("  ");
      }
    }
    return text.stream()
        .map(line -> line.toString().stripTrailing() + "\n")
        .collect(Collectors.joining("", title.isEmpty() ? "" : title + "\n", ""));
  }

  public void writeCsv(Appendable out) throws IOException {
    Csv.writeRow(out, columns);
    for (List<Object> row : rows) {
      Csv.writeRow(out, row);
    }
  }
}
