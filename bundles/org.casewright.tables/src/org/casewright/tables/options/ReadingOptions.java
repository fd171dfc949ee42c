package org.casewright.tables.options;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.MissingMarks;

/**
 * Settles what a table leaves ambiguous; see {@link ReadingOption}. What is empty is taken from the
 * file.
 *
 * @param style where the user writes them, for messages
 */
public record ReadingOptions(
    Optional<Character> separator,
    Optional<Character> quote,
    Optional<Boolean> header,
    OptionalInt headerRows,
    OptionalInt skip,
    List<String> columns,
    boolean padsShortRows,
    Optional<Boolean> skipsMarkedRows,
    boolean ignoresRowWeights,
    Optional<Charset> encoding,
    Optional<String> sheet,
    Optional<Character> decimal,
    Optional<DateOrder> dateOrder,
    OptionalInt lastYear,
    Optional<Boolean> startsWithMinutes,
    Map<String, ColumnType> types,
    Optional<List<String>> identifiers,
    List<String> missing,
    List<String> notMissing,
    Optional<Character> listSeparator,
    boolean keepsSpellings,
    boolean approximatesSimilarities,
    OptionStyle style) {
  /** Stands for "cells are never quoted": Unicode promises that no text holds it. */
  public static final char NO_QUOTE = '\uFFFE';

  public static final ReadingOptions NONE = parse(Map.of());

  public static ReadingOptions parse(Map<String, String> written) {
    return parse(written, OptionStyle.FLAG);
  }

  /** Refuses an unknown key or a value that does not fit. */
  public static ReadingOptions parse(Map<String, String> written, OptionStyle style) {
    OptionValues values = new OptionValues(written, style);
    return new ReadingOptions(
        values.character(ReadingOption.SEPARATOR),
        values.choice(ReadingOption.QUOTE, List.of('"', '\'', NO_QUOTE)),
        values.choice(ReadingOption.HEADER, List.of(true, false)),
        values.count(ReadingOption.HEADER_ROWS, 1),
        values.count(ReadingOption.SKIP, 0),
        values.list(ReadingOption.COLUMNS),
        values.choice(ReadingOption.SHORT_ROWS, List.of(false, true)).orElse(false),
        values.choice(ReadingOption.MARKED_ROWS, List.of(false, true)),
        values.choice(ReadingOption.ROW_WEIGHTS, List.of(false, true)).orElse(false),
        values.encoding(),
        values.text(ReadingOption.SHEET),
        values.choice(ReadingOption.DECIMAL, List.of('.', ',')),
        values.choice(ReadingOption.DATE_ORDER, List.of(DateOrder.values())),
        values.year(ReadingOption.LAST_YEAR),
        values.choice(ReadingOption.SHORT_TIMES, List.of(false, true)),
        values.types(),
        values.text(ReadingOption.IDENTIFIERS).map(IdentifierList::parse),
        values.list(ReadingOption.MISSING),
        values.list(ReadingOption.NOT_MISSING),
        values.character(ReadingOption.LIST_SEPARATOR),
        values.choice(ReadingOption.SPELLINGS, List.of(false, true)).orElse(false),
        values.choice(ReadingOption.SIMILARITIES, List.of(false, true)).orElse(false),
        style);
  }

  /** For a file without header whose columns another file names. */
  public ReadingOptions laidOut(List<String> names) {
    return new ReadingOptions(
        separator,
        quote,
        Optional.of(false),
        headerRows,
        skip,
        names,
        padsShortRows,
        skipsMarkedRows,
        ignoresRowWeights,
        encoding,
        sheet,
        decimal,
        dateOrder,
        lastYear,
        startsWithMinutes,
        types,
        identifiers,
        missing,
        notMissing,
        listSeparator,
        keepsSpellings,
        approximatesSimilarities,
        style);
  }

  /** An option as the user would write it. For a list that grows, the value is one item. */
  public String spell(ReadingOption option, String value) {
    if (!option.accumulates()) {
      return style.spell(option.key(), value);
    }
    List<String> items = new ArrayList<>();
    if (style == OptionStyle.QUERY_FLAG && option != ReadingOption.TYPES) {
      // A query file's own marks replace those that it inherits.
      items.addAll(option == ReadingOption.MISSING ? missing : notMissing);
    }
    items.add(value);
    items.replaceAll(CommaList::item);
    return style.spell(option.key(), String.join(",", items));
  }

  public MissingMarks missingMarks() {
    return new MissingMarks(missing(), notMissing());
  }
}
