package org.casewright.domain.open;

import java.util.List;
import java.util.Set;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.ColumnSummary;
import org.casewright.tables.options.OptionStyle;

/** Tells what became of each column of a domain's tables, also of those that it leaves out. */
public final class TableColumnRoles {
  private static final ContentCache<List<Object>, List<ColumnSummary>> COLUMNS =
      new ContentCache<>(columns -> List.of());

  private TableColumnRoles() {}

  /** In the table's order. The domain's vocabulary has their types, which are left open here. */
  public static List<ColumnSummary> of(CaseSource table, Domain domain, Progress progress) {
    // Any cell fits a symbol, and so a change of type or weight need not read the table again.
    List<Attribute> known =
        domain.stated().vocabulary().attributes().stream()
            .map(
                one ->
                    one.isBare()
                        ? Attribute.of(one.name(), Kind.SET, one.side()).withLevels(one.levels())
                        : Attribute.of(one.name(), Kind.SYMBOL, one.side()))
            .toList();
    Vocabulary declared = new Vocabulary(known, Taxonomy.EMPTY);
    return COLUMNS.get(
        List.of(table, Set.copyOf(known)),
        List.of(table.file()),
        () -> TableReading.read(table, OptionStyle.CLAUSE, declared, progress).columns());
  }
}
