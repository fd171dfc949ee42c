package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.ConceptNames;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.DemandCell;
import org.casewright.tables.ObjectQueries;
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
 * @param stated each with its demands
 * @param diagnostics the warnings and notes from reading it
 */
public record Queries(List<Case> cases, List<StatedQuery> stated, List<Diagnostic> diagnostics) {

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
    Table table =
        Tables.readQueries(
            file,
            options(domain, reading, OptionStyle.QUERY_FLAG),
            domain.cases(),
            origins(domain),
            ConceptNames.spellerOf(domain.entailment()),
            progress);
    return of(table, demandReader(domain));
  }

  /** For queries that come without a file. Its messages advise the options of the cases. */
  public static ObjectQueries objectReader(Domain domain) {
    boolean isTable = tables(domain).anyMatch(table -> table.file().equals(domain.source().file()));
    return new ObjectQueries(
        options(domain, Map.of(), isTable ? OptionStyle.FLAG : OptionStyle.CLAUSE),
        domain.cases(),
        origins(domain),
        ConceptNames.spellerOf(domain.entailment()));
  }

  public static Queries of(Table table, DemandReader reader) {
    CaseBase queries = table.cases();
    List<StatedQuery> stated =
        new ArrayList<>(
            IntStream.range(0, queries.size())
                .mapToObj(queries::problem)
                .map(StatedQuery::of)
                .toList());
    for (DemandCell cell : table.demands()) {
      stated.set(
          cell.row(), stated.get(cell.row()).demanding(reader.read(cell.texts(), cell.place())));
    }
    return new Queries(queries.cases(), stated, table.diagnostics());
  }

  public static DemandReader demandReader(Domain domain) {
    return demandReader(domain, objectReader(domain));
  }

  /** Reads a demand's value as the given reader does a query's. */
  public static DemandReader demandReader(Domain domain, ObjectQueries reader) {
    return new DemandReader(
        domain.cases(),
        domain.knowledge().rules(),
        reader::notation,
        ConceptNames.spellerOf(domain.entailment()));
  }

  /** For work that knows no demands. It refuses a query that has any. */
  public List<Description> problems() {
    return IntStream.range(0, stated.size())
        .mapToObj(at -> stated.get(at).problemAlone(cases.get(at).id()))
        .toList();
  }

  /** How {@link #read} takes the texts of this domain's queries. */
  public static QuerySpelling spelling(Domain domain) {
    Set<String> concepts = domain.vocabulary().taxonomy().concepts();
    Map<String, List<String>> symbols = new LinkedHashMap<>();
    for (Attribute attribute : domain.vocabulary().attributes()) {
      if (attribute.side() != Side.INFO
          && !attribute.isText()
          && domain.cases().column(attribute.name()) instanceof SymbolColumn column) {
        Set<String> names = new TreeSet<>(attribute.levels());
        column.dictionary().forEach(value -> names.addAll(value.names()));
        names.removeIf(concepts::contains);
        symbols.put(attribute.name(), List.copyOf(names));
      }
    }
    ReadingOptions options = options(domain, Map.of(), OptionStyle.QUERY_FLAG);
    Map<String, String> synonyms = new TreeMap<>();
    if (domain.entailment() instanceof ConceptNames names) {
      UnaryOperator<String> speller = names.speller();
      names.spellingKeys().forEach(key -> synonyms.put(key, speller.apply(key)));
      synonyms.values().retainAll(concepts);
    }
    ObjectQueries reader = objectReader(domain);
    Map<String, ColumnNotation> notations = new LinkedHashMap<>();
    for (Attribute attribute : domain.vocabulary().attributes()) {
      if (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE) {
        notations.put(attribute.name(), reader.notation(attribute));
      }
    }
    return new QuerySpelling(
        symbols,
        synonyms,
        options.missing().stream().sorted().toList(),
        options.notMissing().stream().sorted().toList(),
        options.listSeparator().map(String::valueOf).orElse(ListedMembers.SEPARATORS),
        options.keepsSpellings(),
        notations);
  }

  private static Stream<CaseSource> tables(Domain domain) {
    return domain.origins().stream().filter(source -> !Opener.isOntology(source.file()));
  }

  private static List<TableSource> origins(Domain domain) {
    return tables(domain).map(source -> TableReading.of(source, OptionStyle.FLAG)).toList();
  }

  private static ReadingOptions options(
      Domain domain, Map<String, String> reading, OptionStyle style) {
    Map<String, String> options = new HashMap<>(reading);
    for (CaseSource source : tables(domain).toList()) {
      for (ReadingOption option : INHERITED) {
        if (source.reading().containsKey(option.key())) {
          options.putIfAbsent(option.key(), source.reading().getOrDefault(option.key(), ""));
        }
      }
    }
    return ReadingOptions.parse(options, style);
  }
}
