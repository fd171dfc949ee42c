package org.casewright.domain.decisions;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * A block from a spreadsheet, laid over cases.
 *
 * @param texts by case and attribute
 * @param strangers the headings that name no attribute, whose cells are left out
 */
public record PastedCells(Map<String, Map<String, String>> texts, List<String> strangers) {
  /**
   * If the block's first row names attributes, these place its columns. Rows beyond the last case
   * become new cases.
   *
   * @param ids the cases from the block's top down
   * @param attributes those from its left edge on
   * @throws InputException if the block is too wide
   */
  public static PastedCells of(
      List<List<String>> block, List<String> ids, List<String> attributes, CaseSheet sheet) {
    Vocabulary vocabulary = sheet.cases().vocabulary();
    List<String> first = block.stream().limit(1).flatMap(List::stream).map(String::strip).toList();
    List<String> strangers = first.stream().filter(name -> vocabulary.indexOf(name) < 0).toList();
    boolean hasHeadings = block.size() > 1 && 2 * strangers.size() < first.size();
    List<String> columns = hasHeadings ? first : attributes;
    List<List<String>> rows = block.subList(hasHeadings ? 1 : 0, block.size());
    Iterator<String> names =
        Stream.concat(ids.stream(), sheet.freeNames(rows.size()).stream()).iterator();
    Map<String, Map<String, String>> texts = new LinkedHashMap<>();
    for (List<String> row : rows) {
      if (row.size() > columns.size()) {
        throw new InputException(
            "block-too-wide",
            Place.NOWHERE,
            "Nothing was pasted, since a row has "
                + row.size()
                + " cells and there is room for "
                + columns.size()
                + ".",
            "Start further left, or copy the headings too.");
      }
      Map<String, String> cells = new LinkedHashMap<>();
      IntStream.range(0, row.size())
          .filter(column -> vocabulary.indexOf(columns.get(column)) >= 0)
          .forEach(column -> cells.put(columns.get(column), row.get(column)));
      texts.put(names.next(), cells);
    }
    return new PastedCells(texts, hasHeadings ? strangers : List.of());
  }
}
