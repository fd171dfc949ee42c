package org.casewright.tables.arff;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DatePattern;

/** Reads ARFF, dense and sparse. */
public final class Arff {
  private Arff() {}

  /** Whether the first line that is no comment is an ARFF declaration. */
  public static boolean starts(String head) {
    int at = 0;
    while (at < head.length() && (head.charAt(at) <= ' ' || head.charAt(at) == '%')) {
      int lineEnd = head.charAt(at) == '%' ? head.indexOf('\n', at) : at;
      at = lineEnd < 0 ? head.length() : lineEnd + 1;
    }
    return head.regionMatches(true, at, "@relation", 0, "@relation".length());
  }

  public static Grid read(Reader text, ReadingContext reading) throws IOException {
    ArffLines lines = new ArffLines(text, reading);
    ArffHeader header = ArffHeader.read(lines, reading);
    GridBuilder builder = new GridBuilder(reading);
    for (ArffAttribute attribute : header.attributes()) {
      builder.addColumn(attribute.name(), attribute.omitted());
    }
    for (Optional<ArffLine> next = lines.next(); next.isPresent(); next = lines.next()) {
      ArffLine line = next.get();
      if (line.accept('{')) {
        readSparse(line, builder);
      } else {
        readDense(line, builder);
      }
      line.accept(',');
      // What may follow a row is its weight in braces, which cases do not have.
      if (!line.isAtEnd() && !line.accept('{')) {
        throw line.error(
            "This row has more values than the "
                + Numbers.count(builder.width(), "attribute")
                + " declared.",
            "Put quotation marks around a value that holds a comma.");
      }
      builder.endRow(line.number());
    }
    Grid grid = builder.build();
    List<RawColumn> columns = new ArrayList<>();
    for (ArffAttribute attribute : header.attributes()) {
      RawColumn column = grid.columns().get(columns.size());
      if (!attribute.datePattern().isEmpty()) {
        column = column.withTexts(isoDates(column.texts(), attribute, reading));
      }
      columns.add(attribute.declared().map(column::declaredAs).orElse(column));
    }
    return grid.with(columns).with(Labels.of(header, reading));
  }

  private static List<String> isoDates(
      List<String> texts, ArffAttribute attribute, ReadingContext reading) {
    DatePattern pattern =
        DatePattern.of(attribute.datePattern())
            .orElseThrow(
                () ->
                    reading.error(
                        "malformed-arff",
                        attribute.line(),
                        CellWords.quote(attribute.datePattern()) + " is not a date pattern.",
                        "Write one like yyyy-MM-dd."));
    return texts.stream().map(pattern::toIso).toList();
  }

  private static void readDense(ArffLine line, GridBuilder builder) {
    boolean spaced = builder.width() > 1 && !line.hasCommas();
    for (int column = 0; column < builder.width(); column++) {
      if (column > 0 && !line.accept(',') && line.isAtEnd()) {
        throw line.error(
            "This row has "
                + Numbers.count(column, "value")
                + ", but "
                + Numbers.count(builder.width(), "attribute is", "attributes are")
                + " declared.",
            "Write ? for a missing value.");
      }
      builder.set(column, spaced ? line.spacedValue() : line.value());
    }
  }

  private static void readSparse(ArffLine line, GridBuilder builder) {
    while (!line.accept('}')) {
      if (line.isAtEnd()) {
        throw line.error("This sparse row is not closed.", "End it with }.");
      }
      String index = line.word();
      if (!CellWords.isDigits(index)
          || index.length() > "999999".length()
          || Integer.parseInt(index) >= builder.width()) {
        throw line.error(
            CellWords.quote(index) + " is not the index of an attribute.",
            "Indexes run from 0 to " + (builder.width() - 1) + ".");
      }
      builder.set(Integer.parseInt(index), line.value());
      line.accept(',');
    }
  }
}
