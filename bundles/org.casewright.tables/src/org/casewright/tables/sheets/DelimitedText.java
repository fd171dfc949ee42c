package org.casewright.tables.sheets;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads CSV and its relatives. */
public final class DelimitedText extends Records {
  private final SheetBody body;
  private boolean metEnd;
  private boolean ended;
  private int lastLine;

  private DelimitedText(Dialect dialect, SheetBody body) {
    super(dialect);
    this.body = body;
  }

  public static Grid read(Replay text, ReadingContext reading) throws IOException {
    DialectGuess guess = DialectGuess.of(text.head(), reading);
    if (guess.rows().isEmpty() && text.head().length() > Limits.COLUMNS) {
      throw overlong(1, reading);
    }
    SheetLayout layout = SheetLayout.of(guess.rows(), reading);
    text.blank(layout.topLine() - 1);
    DelimitedText reader =
        new DelimitedText(guess.dialect(), new SheetBody(layout, false, reading));
    try {
      reader.parse(text, false);
    } catch (CsvParseException e) {
      if (e.getCause() instanceof InputException refusal) {
        boolean isMisfit = refusal.diagnostics().get(0).code().equals(SheetBody.MISFIT);
        throw isMisfit && !reading.expectsAll() && guess.findsNoColumns()
            ? noTable(reader.line(), reading)
            : refusal;
      }
      if (e.getCause() instanceof CancellationException cancellation) {
        throw cancellation;
      }
      if (e.getCause() instanceof OutOfMemoryError) {
        throw Limits.outOfMemory(reading.file());
      }
      throw overlong(reader.line(), reading);
    }
    if (!reader.ended) {
      throw reading.error(
          "open-quote",
          reader.lastLine,
          "A quotation mark in this row is never closed.",
          "Close it, or use "
              + reading.option(ReadingOption.QUOTE, "none")
              + " if cells are not quoted.");
    }
    Grid grid = reader.body.build();
    return grid.with(grid.hints().with(guess.dialect()));
  }

  private static InputException noTable(int line, ReadingContext reading) {
    return reading.error(
        "not-a-table",
        line,
        "This is not a table: no separator divides its lines into the same columns.",
        "Convert it to CSV, xlsx, ARFF, JSON or YAML with one case a row, or name its separator, as in "
            + reading.option(ReadingOption.SEPARATOR, "semicolon")
            + ".");
  }

  private static InputException overlong(int line, ReadingContext reading) {
    return reading.error(
        "malformed-row",
        line,
        "This row has a stray quotation mark, or passes the limit of "
            + Numbers.grouped(Limits.COLUMNS)
            + " cells or of "
            + Numbers.grouped(Limits.CHARACTERS)
            + " characters in a cell.",
        "Mend the row, or use "
            + reading.option(ReadingOption.QUOTE, "none")
            + " if cells are not quoted.");
  }

  @Override
  void cell(char[] buffer, int from, int to) {
    metEnd = to > from && buffer[to - 1] == Replay.END;
    ended = metEnd && to - from == 1;
    if (!metEnd) {
      body.cell(buffer, from, to);
    }
  }

  @Override
  boolean endRow(int line) {
    lastLine = line;
    if (!metEnd) {
      body.endRow(line);
    }
    return true;
  }
}
