package org.casewright.core.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * What the words of a problem can point to: each symbol of a solution, and each stretch of a number
 * between its cuts.
 *
 * @param byRow each case's labels, as positions among the names
 */
public record SolutionLabels(List<String> names, int[][] byRow) {

  public static SolutionLabels of(CaseBase cases) {
    List<Attribute> attributes = cases.vocabulary().attributes(Side.SOLUTION);
    List<List<String>> own =
        IntStream.range(0, cases.size()).<List<String>>mapToObj(row -> new ArrayList<>()).toList();
    for (Attribute attribute : attributes) {
      Column column = cases.column(attribute.name());
      List<Double> cuts =
          column instanceof NumberColumn numbers
              ? CutPoints.choose(attribute, numbers.points())
              : List.of();
      for (int row = 0; row < cases.size(); row++) {
        Optional<Value> value = column.value(row);
        if (value.isPresent() && value.get() instanceof Symbols symbols) {
          for (String name : symbols.names()) {
            own.get(row).add(attributes.size() == 1 ? name : attribute.describe(Symbols.of(name)));
          }
        } else if (value.isPresent()) {
          own.get(row).add(attribute.describe(stretch(cuts, ((Range) value.get()).middle())));
        }
      }
    }
    Map<String, Integer> numbers = new LinkedHashMap<>();
    int[][] byRow =
        own.stream()
            .map(
                labels ->
                    labels.stream()
                        .mapToInt(name -> numbers.computeIfAbsent(name, fresh -> numbers.size()))
                        .toArray())
            .toArray(int[][]::new);
    return new SolutionLabels(List.copyOf(numbers.keySet()), byRow);
  }

  /** Only the most frequent labels, and only those that enough cases have. */
  public SolutionLabels commonest(int most, int leastCases) {
    int[] counts = new int[names.size()];
    Arrays.stream(byRow).flatMapToInt(Arrays::stream).forEach(label -> counts[label]++);
    List<Integer> kept =
        IntStream.range(0, counts.length)
            .filter(label -> counts[label] >= leastCases)
            .boxed()
            .sorted(Comparator.comparingInt(label -> -counts[label]))
            .limit(most)
            .toList();
    return new SolutionLabels(
        kept.stream().map(names::get).toList(),
        Arrays.stream(byRow)
            .map(labels -> Arrays.stream(labels).map(kept::indexOf).filter(at -> at >= 0).toArray())
            .toArray(int[][]::new));
  }

  private static Range stretch(List<Double> cuts, double point) {
    int above = (int) cuts.stream().filter(cut -> cut <= point).count();
    return Range.from(
        above == 0 ? Double.NEGATIVE_INFINITY : cuts.get(above - 1),
        above == cuts.size() ? Double.POSITIVE_INFINITY : cuts.get(above));
  }
}
