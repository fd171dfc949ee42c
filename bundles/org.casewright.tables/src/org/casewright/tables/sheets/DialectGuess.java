package org.casewright.tables.sheets;

import java.util.List;
import java.util.Optional;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.ReadingContext;

/**
 * The dialect under which the start of a text looks most like a table, and its rows under that
 * dialect.
 */
record DialectGuess(Dialect dialect, List<SheetRow> rows) {
  // A comma comes late because it also stands within numbers and phrases.
  private static final String SEPARATORS = "\t;|,";
  private static final char NO_SEPARATOR = '\u001F';
  private static final String EXCEL_HINT = "sep=";

  static DialectGuess of(String head, ReadingContext reading) {
    Optional<Character> stated = reading.options().separator();
    if (stated.isEmpty()
        && head.startsWith(EXCEL_HINT)
        && head.length() > EXCEL_HINT.length()
        && "\r\n\"'".indexOf(head.charAt(EXCEL_HINT.length())) < 0) {
      stated = Optional.of(head.charAt(EXCEL_HINT.length()));
    }
    if (stated.isPresent()) {
      return with(stated.get(), head, reading);
    }
    DialectGuess best = null;
    for (char separator : SEPARATORS.toCharArray()) {
      if (head.indexOf(separator) >= 0) {
        DialectGuess guess = with(separator, head, reading);
        best = best == null || guess.score(reading) > best.score(reading) ? guess : best;
      }
    }
    if (best != null && best.isOneNamedColumn(reading)) {
      return with(NO_SEPARATOR, head, reading);
    }
    return best != null && best.score(reading) > 0 ? best : withoutUsualSeparator(head, reading);
  }

  /** Columns aligned by spaces, or else a single column. */
  private static DialectGuess withoutUsualSeparator(String head, ReadingContext reading) {
    DialectGuess spaces = with(' ', head, reading);
    boolean aligned =
        !reading.extension().equals("csv") && spaces.score(reading) > 0
            || spaces.regularRows() > 2 && spaces.regularRows() == spaces.rows.size();
    return aligned ? spaces : with(',', head, reading);
  }

  private static DialectGuess with(char separator, String head, ReadingContext reading) {
    char quote = reading.options().quote().orElse(quote(head, separator));
    boolean spaced =
        separator != ' '
            && head.indexOf(quote) >= 0
            && (head.contains(separator + " " + quote)
                || head.contains("  " + quote)
                || head.contains(quote + " " + separator)
                || head.contains(quote + " \n")
                || head.contains(quote + " \r"));
    Dialect dialect = new Dialect(separator, quote, spaced);
    int skipped = reading.options().skip().orElse(head.startsWith(EXCEL_HINT) ? 1 : 0);
    return new DialectGuess(dialect, Records.sample(head, dialect, skipped));
  }

  /** Apostrophes are the quotation marks where they enclose more cells than the usual ones do. */
  private static char quote(String head, char separator) {
    return enclosed(head, '\'', separator) > enclosed(head, '"', separator) ? '\'' : '"';
  }

  /**
   * About how many cells the mark encloses. Apostrophes must pair up, since words have them too.
   */
  private static int enclosed(String head, char quote, char separator) {
    int opening = 0;
    int closing = 0;
    String borders = separator + "\r\n";
    for (int at = head.indexOf(quote); at >= 0; at = head.indexOf(quote, at + 1)) {
      int before = at > 1 && head.charAt(at - 1) == ' ' && separator != ' ' ? at - 2 : at - 1;
      opening += before < 0 || borders.indexOf(head.charAt(before)) >= 0 ? 1 : 0;
      closing += at + 1 == head.length() || borders.indexOf(head.charAt(at + 1)) >= 0 ? 1 : 0;
    }
    return quote == '"' || Math.abs(opening - closing) <= opening / 10
        ? Math.min(opening, closing)
        : 0;
  }

  /** Whether a lone expected name heads the rows, so that their commas belong to their values. */
  private boolean isOneNamedColumn(ReadingContext reading) {
    return !rows.isEmpty()
        && rows.get(0).cells().size() == 1
        && rows.get(0).mentions(reading) > 0
        && rows.stream().skip(1).allMatch(row -> row.mentions(reading) == 0);
  }

  /** Whether most lines hold a single value, as those of prose or of a list of fields do. */
  boolean findsNoColumns() {
    return 2 * rows.stream().filter(row -> row.filled() == 1 && !row.startsLikeComment()).count()
        > rows.size();
  }

  private int regularRows() {
    int width = SheetRow.usualWidth(rows);
    int regular = 0;
    for (SheetRow row : rows) {
      regular += width > 1 && row.cells().size() == width ? 1 : 0;
    }
    return regular;
  }

  /**
   * The rows of equal width, with a bonus for a header that names an expected column; 0 if few are.
   */
  private int score(ReadingContext reading) {
    int bonus = 0;
    int single = 0;
    int width = SheetRow.usualWidth(rows);
    for (SheetRow row : rows) {
      single += row.cells().size() == 1 && !row.startsLikeComment() ? 1 : 0;
      // A comment may list the names with commas, whatever stands between the cells.
      boolean mayBeHeader =
          row.cells().size() > 1 && (!row.startsLikeComment() || row.cells().size() == width);
      if (bonus == 0 && mayBeHeader && row.mentions(reading) > 0) {
        bonus = SheetRow.SAMPLED;
      }
    }
    return bonus + (regularRows() >= single ? regularRows() : 0);
  }
}
