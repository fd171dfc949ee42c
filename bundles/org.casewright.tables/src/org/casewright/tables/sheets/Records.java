package org.casewright.tables.sheets;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.Limits;
import org.eclipse.jdt.annotation.Nullable;

/** Takes the cells of delimited text straight from the parser's buffer. */
abstract class Records extends AbstractBaseCsvCallbackHandler<Boolean> {
  private final Dialect dialect;

  Records(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The first rows, as far as they can be parsed in this dialect. */
  static List<SheetRow> sample(String text, Dialect dialect, int skipped) {
    FirstRecords sample = new FirstRecords(dialect);
    try {
      sample.parse(new StringReader(Replay.blanked(text, skipped)), true);
      return sample.rows;
    } catch (IOException | CsvParseException e) {
      return sample.rows;
    }
  }

  abstract void cell(char[] buffer, int from, int to);

  /** Returns whether to go on. */
  abstract boolean endRow(int line);

  /**
   * @param lenient whether text may follow a closing quotation mark, which can hide a lost row
   */
  final void parse(Reader text, boolean lenient) throws IOException {
    try (CsvReader<Boolean> reader =
        CsvReader.builder()
            .fieldSeparator(dialect.separator())
            .quoteCharacter(dialect.quote())
            .trimWhitespacesAroundQuotes(dialect.spaced())
            .allowExtraCharsAfterClosingQuote(lenient && !dialect.spaced())
            .skipEmptyLines(false)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .maxBufferSize(Limits.CHARACTERS)
            .build(this, text)) {
      for (Boolean goesOn : reader) {
        if (!goesOn) {
          return;
        }
      }
    }
  }

  final int line() {
    return (int) getStartingLineNumber();
  }

  @Override
  protected final void handleField(
      int index, char @Nullable [] buffer, int offset, int length, boolean quoted) {
    if (index > Limits.COLUMNS) {
      throw new CsvParseException("too many cells");
    }
    if (length > 0 || quoted || dialect.separator() != ' ') {
      cell(Objects.requireNonNull(buffer), offset, offset + length);
    }
  }

  @Override
  protected final Boolean buildRecord() {
    return endRow(line());
  }

  private static final class FirstRecords extends Records {
    private final List<SheetRow> rows = new ArrayList<>();

    private List<String> cells = new ArrayList<>();
    private int candidates;

    FirstRecords(Dialect dialect) {
      super(dialect);
    }

    @Override
    void cell(char[] buffer, int from, int to) {
      cells.add(CellWords.clean(new String(buffer, from, to - from)));
    }

    @Override
    boolean endRow(int line) {
      SheetRow row = new SheetRow(line, cells);
      cells = new ArrayList<>();
      if (row.filled() > 0) {
        rows.add(row);
        candidates += row.startsLikeComment() ? 0 : 1;
      }
      return candidates < SheetRow.SAMPLED;
    }
  }
}
