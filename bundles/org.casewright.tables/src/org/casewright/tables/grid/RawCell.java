package org.casewright.tables.grid;

/**
 * A cell of a format that tells numbers from texts.
 *
 * @param text what stands in messages, and for the cell if its column holds symbols
 * @param number its value if the format has typed it as a number, and else NaN
 */
public record RawCell(String text, double number) {
  public static final RawCell EMPTY = of("");

  public static RawCell of(String text) {
    return new RawCell(text, Double.NaN);
  }

  public boolean isNumber() {
    return !Double.isNaN(number);
  }
}
