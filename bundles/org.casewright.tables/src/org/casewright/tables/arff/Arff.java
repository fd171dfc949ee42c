package org.casewright.tables.arff;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.DatePattern;

/** Reads ARFF, dense and sparse. */
public final class Arff {
  private static final Pattern ISO = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d:\\d\\d");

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
    ArffRows rows = new ArffRows(builder, reading);
    for (Optional<ArffLine> next = lines.next(); next.isPresent(); next = lines.next()) {
      rows.add(next.get());
    }
    Grid grid = builder.build();
    List<RawColumn> columns = new ArrayList<>();
    for (ArffAttribute attribute : header.attributes()) {
      RawColumn column = grid.columns().get(columns.size());
      if (attribute.declared().isPresent()
          && !attribute.levels().contains(ArffLine.QUESTION_MARK)) {
        // Some writers quote every value, the missing ones too.
        List<String> texts = new ArrayList<>(column.texts());
        Collections.replaceAll(texts, ArffLine.QUESTION_MARK, "?");
        column = column.withTexts(texts);
      }
      if (!attribute.datePattern().isEmpty()) {
        column = column.withTexts(isoDates(column, grid.lines(), attribute, reading));
      }
      columns.add(attribute.declared().map(column::declaredAs).orElse(column));
    }
    return grid.with(columns).with(Labels.of(header, reading).withRowNumbers(rows.numbers()));
  }

  private static List<String> isoDates(
      RawColumn column, int[] lines, ArffAttribute attribute, ReadingContext reading) {
    DatePattern pattern =
        DatePattern.of(attribute.datePattern())
            .orElseThrow(
                () ->
                    reading.error(
                        "malformed-arff",
                        attribute.line(),
                        CellWords.quote(attribute.datePattern()) + " is not a date pattern.",
                        "Write one like yyyy-MM-dd."));
    List<String> dates = column.texts().stream().map(pattern::toIso).toList();
    MissingMarks marks = reading.options().missingMarks();
    for (int row = 0; row < lines.length; row++) {
      String date = dates.get(column.codes()[row]);
      // Guessing at the rest could take the day for the month in some rows only.
      if (date.equals(column.text(row))
          && !marks.isMissingQuantity(date)
          && !ISO.matcher(date).lookingAt()) {
        throw reading.error(
            "unfit-cell",
            lines[row],
            CellWords.quote(date)
                + " does not follow the pattern "
                + CellWords.quote(attribute.datePattern())
                + " of "
                + CellWords.quote(attribute.name())
                + ".",
            "Correct the one or the other.");
      }
    }
    return dates;
  }
}
