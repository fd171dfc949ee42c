package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.core.axioms.ConceptNames;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.tables.Table;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;

/**
 * The problems of a query file, under a domain's vocabulary and in its spellings.
 *
 * @param cases in the file's order, each with its name and with any solution that the file gives
 * @param diagnostics the warnings and notes from reading it
 */
public record Queries(List<Case> cases, List<Description> problems, List<Diagnostic> diagnostics) {

  // How values are spelt is a habit of the user; how a file is laid out is not.
  private static final List<ReadingOption> INHERITED =
      List.of(
          ReadingOption.DECIMAL,
          ReadingOption.DATE_ORDER,
          ReadingOption.LAST_YEAR,
          ReadingOption.SHORT_TIMES,
          ReadingOption.MISSING,
          ReadingOption.NOT_MISSING,
          ReadingOption.LIST_SEPARATOR,
          ReadingOption.SPELLINGS);

  /**
   * Reads a table of any format.
   *
   * @param reading the query file's own reading options, by key
   */
  public static Queries read(
      Path file, Domain domain, Map<String, String> reading, Progress progress) {
    List<CaseSource> tables =
        domain.origins().stream().filter(source -> !Opener.isOntology(source.file())).toList();
    Map<String, String> options = new HashMap<>(reading);
    for (CaseSource source : tables) {
      for (ReadingOption option : INHERITED) {
        if (source.reading().containsKey(option.key())) {
          options.putIfAbsent(option.key(), source.reading().getOrDefault(option.key(), ""));
        }
      }
    }

    List<TableSource> origins =
        tables.stream().map(source -> TableReading.of(source, OptionStyle.FLAG)).toList();
    Table table =
        Tables.readQueries(
            file,
            ReadingOptions.parse(options, OptionStyle.QUERY_FLAG),
            domain.cases(),
            origins,
            ConceptNames.spellerOf(domain.entailment()),
            progress);
    CaseBase queries = table.cases();
    return new Queries(
        queries.cases(),
        IntStream.range(0, queries.size()).mapToObj(queries::problem).toList(),
        table.diagnostics());
  }
}
