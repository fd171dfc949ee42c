package org.casewright.tables.options;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Settles what a table leaves ambiguous; see {@link ReadingOption}. What is empty is taken from the
 * file.
 *
 * @param prefix what stands before an option's key where the user writes it, for messages
 */
public record ReadingOptions(
    Optional<Character> separator,
    Optional<Character> quote,
    Optional<Boolean> header,
    OptionalInt skip,
    List<String> columns,
    boolean padsShortRows,
    Optional<Charset> encoding,
    Optional<String> sheet,
    Optional<Character> decimal,
    Optional<DateOrder> dateOrder,
    Map<String, ColumnType> types,
    List<String> missing,
    List<String> notMissing,
    Optional<Character> listSeparator,
    boolean keepsSpellings,
    String prefix) {
  /** Stands for "cells are never quoted": Unicode promises that no text holds it. */
  public static final char NO_QUOTE = '\uFFFE';

  public static final ReadingOptions NONE = parse(Map.of());

  public static ReadingOptions parse(Map<String, String> written) {
    return parse(written, "--");
  }

  /** Refuses an unknown key or a value that does not fit. */
  public static ReadingOptions parse(Map<String, String> written, String prefix) {
    OptionValues values = new OptionValues(written, prefix);
    return new ReadingOptions(
        values.character(ReadingOption.SEPARATOR),
        values.choice(ReadingOption.QUOTE, List.of('"', '\'', NO_QUOTE)),
        values.choice(ReadingOption.HEADER, List.of(true, false)),
        values.count(ReadingOption.SKIP),
        values.list(ReadingOption.COLUMNS),
        values.choice(ReadingOption.SHORT_ROWS, List.of(false, true)).orElse(false),
        values.encoding(),
        values.text(ReadingOption.SHEET),
        values.choice(ReadingOption.DECIMAL, List.of('.', ',')),
        values.choice(ReadingOption.DATE_ORDER, List.of(DateOrder.values())),
        values.types(),
        values.list(ReadingOption.MISSING),
        values.list(ReadingOption.NOT_MISSING),
        values.character(ReadingOption.LIST_SEPARATOR),
        values.choice(ReadingOption.SPELLINGS, List.of(false, true)).orElse(false),
        prefix);
  }

  /** For a file without header or quotation marks whose layout another file gives. */
  public ReadingOptions laidOut(char between, List<String> names) {
    return new ReadingOptions(
        Optional.of(separator.orElse(between)),
        Optional.of(quote.orElse(NO_QUOTE)),
        Optional.of(header.orElse(false)),
        skip,
        names,
        padsShortRows,
        encoding,
        sheet,
        decimal,
        dateOrder,
        types,
        missing,
        notMissing,
        listSeparator,
        keepsSpellings,
        prefix);
  }

  /** An option with a value, as the user would write it. */
  public String spell(ReadingOption option, String value) {
    boolean needsQuotes = value.contains(" ") || value.contains("<");
    return prefix + option.key() + " " + (needsQuotes ? '"' + value + '"' : value);
  }
}
