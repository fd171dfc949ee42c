package org.casewright.tables.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The one list of reading options, from which flags and the language's keys are made. */
public enum ReadingOption {
  SEPARATOR(
      "separator",
      "CHAR",
      "What stands between cells: comma, semicolon, tab, space or any one character."),
  QUOTE("quote", "double|single|none", "The quotation mark around cells."),
  HEADER("header", "yes|no", "Whether the table starts with a row of column names."),
  HEADER_ROWS("header-rows", "N", "How many rows the header has, empty ones apart."),
  SKIP("skip", "N", "How many lines stand above the table."),
  COLUMNS("columns", "A,B", "The names of all columns, in order."),
  SHORT_ROWS("short-rows", "refuse|pad", "Whether a row may leave out its last cells."),
  MARKED_ROWS(
      "marked-rows", "cases|comments", "What the full rows are that start with #, % or //."),
  ROW_WEIGHTS(
      "row-weights",
      "count|ignore",
      "Whether an ARFF row of weight 3 counts as three cases or as one."),
  ENCODING("encoding", "NAME", "The text encoding, such as utf-8 or windows-1252."),
  SHEET("sheet", "NAME", "The workbook's sheet, JSON key or myCBR case base that holds the cases."),
  DECIMAL(
      "decimal",
      "point|comma",
      "The decimal mark of numbers like 1,234 that can be read both ways."),
  DATE_ORDER(
      "date-order",
      "dmy|mdy",
      "Whether the day or the month comes first in dates like 01/02/2024."),
  LAST_YEAR("last-year", "YEAR", "The last year that a date with a two-digit year can have."),
  SHORT_TIMES(
      "short-times", "hours|minutes", "What the first part of a duration like 25:45 counts."),
  TYPES(
      "types",
      "A=TYPE,B=TYPE",
      "Column types: symbol, text, number, date, time, timestamp, yes-no, set, id, or levels as in low < high."),
  IDENTIFIERS(
      "identifiers",
      "A,B|none",
      "The columns that are identifiers. The first names the cases; with none, their rows do."),
  MISSING("missing", "A,B", "Further marks for a missing value, such as -999."),
  NOT_MISSING(
      "not-missing",
      "A,B",
      "Usual marks for a missing value, such as NA, that are real values here."),
  LIST_SEPARATOR(
      "list-separator", "CHAR", "What stands between the members of a set within one cell."),
  SPELLINGS("spellings", "merge|keep", "Whether values like Red and red are one value."),
  SIMILARITIES(
      "similarities",
      "exact|nearest",
      "Whether a myCBR project's similarities may be replaced by the nearest that there are.");

  private final String key;
  private final String label;
  private final String description;

  ReadingOption(String key, String label, String description) {
    this.key = key;
    this.label = label;
    this.description = description;
  }

  public String key() {
    return key;
  }

  /** The form of its value, for usage texts. */
  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  public static List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (ReadingOption option : values()) {
      keys.add(option.key);
    }
    return keys;
  }

  /** Whether its value is a list to which each further mention of the option adds. */
  boolean accumulates() {
    return this == TYPES || this == MISSING || this == NOT_MISSING;
  }

  /** Records an option. If it is given twice, a list grows, and else the later value holds. */
  public static void put(Map<String, String> options, String key, String value) {
    int index = keys().indexOf(key);
    boolean grows = options.containsKey(key) && index >= 0 && values()[index].accumulates();
    options.put(key, grows ? options.get(key) + "," + value : value);
  }
}
