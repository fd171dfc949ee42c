package org.casewright.tables.arff;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.StringJoiner;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.DatePattern;

/** Writes one more row for an ARFF file. */
public final class ArffWriter {
  private final ArffHeader header;
  private final boolean sparse;

  public ArffWriter(String text, ReadingContext reading) throws IOException {
    ArffLines lines = new ArffLines(new StringReader(text.replace('\uFEFF', ' ')), reading);
    this.header = ArffHeader.read(lines, reading);
    this.sparse = lines.next().filter(line -> line.accept('{')).isPresent();
  }

  /**
   * The row, dense or sparse like the first. Dates are given as in ISO.
   *
   * @param lines the file's lines, in which new symbols are declared
   */
  public String row(List<String> cells, List<String> lines) {
    StringJoiner row = sparse ? new StringJoiner(",", "{", "}") : new StringJoiner(",");
    for (int column = 0; column < cells.size(); column++) {
      ArffAttribute attribute = header.attributes().get(column);
      String cell = cells.get(column).isEmpty() ? "?" : cells.get(column);
      if (attribute.levelsEnd() > 0 && !cell.equals("?") && !attribute.levels().contains(cell)) {
        String addition = (attribute.levels().isEmpty() ? "" : ",") + quoted(cell);
        lines.set(
            attribute.line() - 1,
            new StringBuilder(lines.get(attribute.line() - 1))
                .insert(attribute.levelsEnd(), addition)
                .toString());
      }
      if (!sparse || !cell.equals(attribute.omitted())) {
        row.add((sparse ? column + " " : "") + quoted(inPattern(cell, attribute)));
      }
    }
    return row.toString();
  }

  private static String inPattern(String cell, ArffAttribute attribute) {
    if (cell.equals("?")
        || attribute.declared().filter(declared -> declared.kind() == Kind.DATE).isEmpty()) {
      return cell;
    }
    String pattern =
        attribute.datePattern().isEmpty() ? "yyyy-MM-dd'T'HH:mm:ss" : attribute.datePattern();
    return DatePattern.of(pattern).orElseThrow().write(Notation.TIMESTAMP.read(cell));
  }

  private static String quoted(String value) {
    if (value.equals(ArffLine.QUESTION_MARK)
        || value.chars().noneMatch(letter -> letter <= ' ' || ",'\"%{}\\".indexOf(letter) >= 0)) {
      return value;
    }
    return "'"
        + value
            .replace("\\", "\\\\")
            .replace("'", "\\'")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
        + "'";
  }
}
