package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.options.ReadingOptions;

/** The distinct texts of a column, cleaned, with the rows that have them. */
public final class Cells {
  private final RawColumn raw;
  private final int[] lines;
  private final int[] counts;
  private final String[] texts;
  private final List<Integer> known = new ArrayList<>();
  private final MissingMarks marks;

  public Cells(RawColumn raw, Grid grid, ReadingOptions options) {
    this.raw = raw;
    this.lines = grid.lines();
    this.marks = options.missingMarks();
    this.counts = new int[raw.texts().size()];
    this.texts = new String[counts.length];
    for (int code : raw.codes()) {
      counts[code]++;
    }
    Set<String> levels =
        raw.declared().isPresent() ? new HashSet<>(raw.declared().get().levels()) : Set.of();
    for (int code = 0; code < texts.length; code++) {
      String text = CellWords.unwrapped(CellWords.clean(raw.texts().get(code)));
      texts[code] = text;
      // A value that the file declares is one, even if it is spelt NA.
      boolean isLevel =
          levels.contains(text) && !text.equals("?") && !options.missing().contains(text);
      if (counts[code] > 0 && (isLevel || !marks.isMissing(text))) {
        known.add(code);
      }
    }
  }

  private Cells(Cells whole, int rows) {
    this.raw = whole.raw.withCodes(Arrays.copyOf(whole.raw.codes(), rows));
    this.lines = Arrays.copyOf(whole.lines, rows);
    this.marks = whole.marks;
    this.texts = whole.texts;
    this.counts = new int[texts.length];
    for (int code : raw.codes()) {
      counts[code]++;
    }
    whole.known.stream().filter(code -> counts[code] > 0).forEach(known::add);
  }

  /** The column as it was when it had only so many rows. */
  public Cells first(int rows) {
    return new Cells(this, rows);
  }

  public String name() {
    return raw.name();
  }

  public RawColumn raw() {
    return raw;
  }

  public int rows() {
    return lines.length;
  }

  /** How many codes there are. */
  public int size() {
    return texts.length;
  }

  /** The codes that some row has, and that do not mark a missing value. */
  public List<Integer> known() {
    return known;
  }

  /** The known codes, without the words that mark a missing number or date. */
  public List<Integer> quantities() {
    List<Integer> quantities = new ArrayList<>(known.size());
    for (Integer code : known) {
      if (!marks.isMissingQuantity(texts[code])) {
        quantities.add(code);
      }
    }
    return quantities;
  }

  List<String> quantityTexts() {
    List<String> quantities = new ArrayList<>();
    for (int code : quantities()) {
      quantities.add(texts[code]);
    }
    return quantities;
  }

  public String text(int code) {
    return texts[code];
  }

  /** Whether its format has typed it as a number. */
  public boolean isTyped(int code) {
    return !Double.isNaN(raw.number(code));
  }

  public int count(int code) {
    return counts[code];
  }

  public int count(List<Integer> codes) {
    int count = 0;
    for (int code : codes) {
      count += counts[code];
    }
    return count;
  }

  public MissingMarks marks() {
    return marks;
  }

  /** The line of the first row that has the code. */
  public int line(int code) {
    return lines[firstRow(code)];
  }

  public int firstRow(int code) {
    int row = 0;
    while (raw.codes()[row] != code) {
      row++;
    }
    return row;
  }

  /** The start of a message about a cell. */
  public String describe(int code) {
    return CellWords.quote(texts[code].replace(RawColumn.LIST, ' ').strip())
        + " in column "
        + CellWords.quote(name());
  }
}
