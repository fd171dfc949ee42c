package org.casewright.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.InputException;
import org.casewright.tables.options.OptionStyle;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;

/** The options that settle what a table leaves ambiguous. */
final class ReadingFlags {
  private final Map<String, Supplier<List<String>>> flags = new LinkedHashMap<>();
  private final OptionStyle style;

  /** For the cases' file. */
  ReadingFlags(Arguments syntax) {
    this(syntax, OptionStyle.FLAG);
  }

  /** In any other style, help explains them once and does not list them again. */
  ReadingFlags(Arguments syntax, OptionStyle style) {
    this.style = style;
    for (ReadingOption option : ReadingOption.values()) {
      flags.put(
          option.key(),
          syntax.rare(style.name(option.key()), option.label(), option.description()));
    }
  }

  /** The given options by key. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    for (Map.Entry<String, Supplier<List<String>>> flag : flags.entrySet()) {
      for (String value : flag.getValue().get()) {
        ReadingOption.put(given, flag.getKey(), value);
      }
    }
    try {
      ReadingOptions.parse(given, style);
    } catch (InputException e) {
      throw new UsageException(e.diagnostics().get(0).text());
    }
    return given;
  }

  /** The page that {@code casewright help reading} prints. */
  static String help() {
    List<List<Object>> rows =
        Stream.of(ReadingOption.values())
            .map(
                option ->
                    List.<Object>of(
                        "--" + option.key() + " " + option.label(), option.description()))
            .toList();
    return "Tables are read as people save them. Where one is ambiguous, these options settle it.\n"
        + "For a query file, write "
        + OptionStyle.QUERY_FLAG.name("separator")
        + " and so on.\n\n"
        + new ResultTable("", List.of("Option", "Meaning"), rows).toText();
  }
}
