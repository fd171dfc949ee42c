package org.casewright.workbench.pages.cases;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.workbench.kit.Rows;

/**
 * Some cases as their files state them, the solution first. A native table cannot bear hundreds of
 * columns, so beyond a limit each side is shown as one; the CSV still has them all.
 */
public final class CaseRows implements Rows {
  private static final int MOST_COLUMNS = 50;
  private static final List<Side> SIDES = List.of(Side.SOLUTION, Side.PROBLEM, Side.INFO);

  private final CaseBase cases;
  private final int[] rows;
  private final List<List<Attribute>> groups;
  private final List<String> titles = new ArrayList<>(List.of("Case"));

  public CaseRows(CaseBase cases, int[] rows) {
    this(cases, rows, MOST_COLUMNS);
  }

  private CaseRows(CaseBase cases, int[] rows, int mostColumns) {
    this.cases = cases;
    this.rows = rows;
    groups =
        SIDES.stream()
            .map(cases.vocabulary()::attributes)
            .flatMap(
                side -> side.size() > mostColumns ? Stream.of(side) : side.stream().map(List::of))
            .toList();
    groups.forEach(
        group -> titles.add(group.size() == 1 ? group.get(0).name() : group.get(0).side().word()));
  }

  @Override
  public List<String> columns() {
    return titles;
  }

  @Override
  public int size() {
    return rows.length;
  }

  @Override
  public Object cell(int row, int column) {
    if (column == 0) {
      return cases.id(rows[row]);
    }
    List<Attribute> group = groups.get(column - 1);
    if (group.size() > 1) {
      return group.stream()
          .flatMap(
              one ->
                  value(one, row)
                      .filter(value -> !value.equals(Symbols.NO))
                      .map(value -> value.equals(Symbols.YES) ? one.name() : one.describe(value))
                      .stream())
          .collect(Collectors.joining(", "));
    }
    Attribute attribute = group.get(0);
    return value(attribute, row)
        .<Object>map(
            value ->
                attribute.isPlainNumber() && value instanceof Range range && range.isPoint()
                    ? range.low()
                    : attribute.show(value))
        .orElse("");
  }

  /** A stated number is never rounded. */
  @Override
  public String text(int row, int column) {
    Object cell = cell(row, column);
    return cell instanceof Double number ? Numbers.exact(number) : cell.toString();
  }

  @Override
  public void writeCsv(int[] listed, Writer out) throws IOException {
    CaseRows whole = new CaseRows(cases, rows, Integer.MAX_VALUE);
    Rows.of(whole.columns(), size(), whole::cell).writeCsv(listed, out);
  }

  private Optional<Value> value(Attribute attribute, int row) {
    return cases.column(attribute.name()).value(rows[row]);
  }
}
