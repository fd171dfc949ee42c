package org.casewright.tables;

import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;

/** Random tables, saved in random ways, against their clean twins. */
class RandomTablesTest extends SampleTest {
  private static final List<String> WORDS =
      List.of(
          "pale", "dark", "very dark", "flat", "total", "average", "#2 rye", "cut, twice", "d'or");
  private static final List<String> ABOVE =
      List.of("", "Loaves\n", "# left, right; top\n", "Loaves of week 3\nBy Ida\n\n");
  private static final List<String> BELOW =
      List.of("", "\n\n", "\nSource: our bakery\n", "# end\n");

  private final Random random = new Random(11);

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<List<String>> rows(int width) {
    boolean[] isNumber = new boolean[width];
    for (int column = 0; column < width; column++) {
      isNumber[column] = random.nextInt(3) == 0;
    }
    return Stream.generate(
            () ->
                IntStream.range(0, width)
                    .mapToObj(column -> isNumber[column] ? random.nextInt(90) + ".5" : any(WORDS))
                    .toList())
        .limit(6 + random.nextInt(12))
        .toList();
  }

  private static String text(
      List<List<String>> rows, String separator, UnaryOperator<String> spelling) {
    return rows.stream()
        .map(
            row ->
                row.stream()
                    .map(spelling)
                    .map(cell -> cell.contains(separator) ? '"' + cell + '"' : cell)
                    .collect(Collectors.joining(separator, "", "\n")))
        .collect(Collectors.joining());
  }

  @Test
  void howATableIsSavedChangesNoCase() {
    for (int round = 0; round < 150; round++) {
      int width = 2 + random.nextInt(5);
      List<List<String>> rows = new ArrayList<>(rows(width));
      rows.add(0, List.of("fix", "crust", "crumb", "oven", "flour", "shape").subList(0, width));
      String separator = any(List.of(",", ";", "\t", "|"));
      char decimal = any(List.of('.', ','));
      String saved =
          (any(ABOVE)
                  + text(
                      rows, separator, cell -> cell.replace('.', decimal) + any(List.of("", " ")))
                  + any(BELOW))
              .replace("\n", any(List.of("\n", "\r\n", "\r")));
      List<String> clean = shown(files.csv(text(rows, ",", cell -> cell), "solution", "fix"));
      assertEquals(rows.size() - 1, clean.size(), saved);
      assertEquals(
          clean,
          shown(assertDoesNotThrow(() -> files.csv(saved, "solution", "FIX"), saved)),
          saved);
    }
  }

  @Test
  void aFirstCaseThatSharesAValueIsNeverTakenForAHeader() {
    for (int round = 0; round < 150; round++) {
      List<List<String>> rows = new ArrayList<>(rows(3 + random.nextInt(3)));
      List<String> last = new ArrayList<>(rows.get(1));
      last.set(0, rows.get(0).get(0));
      rows.add(last);
      String saved = text(rows, "\t", cell -> cell);
      try {
        assertEquals(rows.size(), files.csv(saved).cases().size(), saved);
      } catch (InputException refusal) {
        assertEquals("ambiguous-header", refusal.diagnostics().get(0).code(), saved);
      }
    }
  }
}
