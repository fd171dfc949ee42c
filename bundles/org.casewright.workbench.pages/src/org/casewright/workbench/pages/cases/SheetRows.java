package org.casewright.workbench.pages.cases;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.workbench.kit.Rows;

/** A sheet's cases for searching and sorting: the name, then the attributes in their own order. */
record SheetRows(CaseSheet sheet, List<Attribute> attributes, List<String> columns)
    implements Rows {
  static SheetRows of(CaseSheet sheet) {
    List<Attribute> attributes = sheet.cases().vocabulary().attributes();
    return new SheetRows(
        sheet,
        attributes,
        Stream.concat(Stream.of("Case"), attributes.stream().map(Attribute::name)).toList());
  }

  /** The attributes' names. */
  List<String> names() {
    return columns.subList(1, columns.size());
  }

  @Override
  public int size() {
    return sheet.cases().size();
  }

  /** Dates and levels sort by their own order, and not by their spelling. */
  @Override
  public Object cell(int row, int column) {
    return column > 0
            && sheet.cases().column(columns.get(column)).value(row).orElse(Symbols.NONE)
                instanceof Range range
        ? range.low()
        : text(row, column);
  }

  @Override
  public String text(int row, int column) {
    return column == 0 ? sheet.cases().id(row) : sheet.text(row, columns.get(column));
  }

  @Override
  public void writeCsv(int[] listed, Writer out) throws IOException {
    new CaseRows(sheet.cases(), IntStream.range(0, size()).toArray()).writeCsv(listed, out);
  }
}
