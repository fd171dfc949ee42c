package org.casewright.workbench.kit;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.Progress;

/** Searches and sorts any rows by their cells. */
final class Arranger {
  private Arranger() {}

  private record Keyed(int row, Object key) {}

  static int[] arrange(Rows rows, Rows.Arrangement wanted, Progress progress) {
    String search = wanted.search().strip().toLowerCase(Locale.ROOT);
    List<String> words = search.isEmpty() ? List.of() : List.of(search.split("\\s+"));
    IntStream found =
        IntStream.range(0, rows.size())
            .filter(row -> words.isEmpty() || mentions(rows, row, words, progress));
    if (wanted.column().isEmpty()) {
      return found.toArray();
    }
    Comparator<Keyed> order = (first, second) -> compare(first.key(), second.key());
    return found
        .mapToObj(row -> new Keyed(row, rows.cell(row, wanted.column().getAsInt())))
        .sorted(
            Comparator.<Keyed, Boolean>comparing(keyed -> isBlank(keyed.key()))
                .thenComparing(wanted.descending() ? order.reversed() : order))
        .mapToInt(Keyed::row)
        .toArray();
  }

  private static boolean mentions(Rows rows, int row, List<String> words, Progress progress) {
    progress.checkCancelled();
    String text =
        IntStream.range(0, rows.columns().size())
            .mapToObj(column -> rows.text(row, column))
            .collect(Collectors.joining("\t"))
            .toLowerCase(Locale.ROOT);
    return words.stream().allMatch(text::contains);
  }

  private static boolean isBlank(Object cell) {
    return cell instanceof Double number ? number.isNaN() : "".equals(cell);
  }

  private static int compare(Object first, Object second) {
    if (first instanceof Number left && second instanceof Number right) {
      return Double.compare(left.doubleValue(), right.doubleValue());
    }
    int numbersFirst = Boolean.compare(second instanceof Number, first instanceof Number);
    return numbersFirst != 0
        ? numbersFirst
        : String.CASE_INSENSITIVE_ORDER.compare(first.toString(), second.toString());
  }
}
