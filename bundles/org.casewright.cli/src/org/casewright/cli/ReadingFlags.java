package org.casewright.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.domain.open.Queries;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.InputException;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;

/** The options that settle what a table leaves ambiguous. */
final class ReadingFlags {
  private final Map<String, Supplier<Optional<String>>> flags = new LinkedHashMap<>();
  private final String prefix;

  /** For the cases' file. */
  ReadingFlags(Arguments syntax) {
    this(syntax, "--");
  }

  /** Under any other prefix, help explains them once and does not list them again. */
  ReadingFlags(Arguments syntax, String prefix) {
    this.prefix = prefix;
    for (ReadingOption option : ReadingOption.values()) {
      flags.put(
          option.key(), syntax.rare(prefix + option.key(), option.label(), option.description()));
    }
  }

  /** The given options by key. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    for (Map.Entry<String, Supplier<Optional<String>>> flag : flags.entrySet()) {
      if (flag.getValue().get().isPresent()) {
        given.put(flag.getKey(), flag.getValue().get().get());
      }
    }
    try {
      ReadingOptions.parse(given, prefix);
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
        + Queries.OPTION_PREFIX
        + "separator and so on.\n\n"
        + new ResultTable("", List.of("Option", "Meaning"), rows).toText();
  }
}
