package org.casewright.domain.attributes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** The values that the cases have for one attribute, and values as people type them. */
public final class AttributeValues {
  private static final int SAMPLED_PAIRS = 20_000;
  private static final long SEED = 1;

  private AttributeValues() {}

  /** How many cases have each value or member. Declared values come first, in their order. */
  public static Map<String, Integer> counts(Attribute attribute, CaseBase cases) {
    Column column = cases.column(attribute.name());
    Map<String, Integer> counts = new LinkedHashMap<>();
    attribute.levels().forEach(level -> counts.put(level, 0));
    if (column instanceof SymbolColumn symbols) {
      int[] byCode = symbols.counts();
      for (int code = 0; code < byCode.length; code++) {
        for (String name :
            byCode[code] > 0 ? symbols.dictionary().get(code).names() : List.<String>of()) {
          counts.merge(name, byCode[code], Integer::sum);
        }
      }
    } else {
      IntStream.range(0, cases.size())
          .mapToObj(column::value)
          .flatMap(Optional::stream)
          .forEach(value -> counts.merge(attribute.show(value), 1, Integer::sum));
    }
    return counts;
  }

  /** As {@link #counts}, but only levels keep their order. */
  public static Map<String, Integer> commonestFirst(Attribute attribute, CaseBase cases) {
    Map<String, Integer> sorted = new LinkedHashMap<>();
    counts(attribute, cases).entrySet().stream()
        .sorted(
            Comparator.comparingInt(
                entry -> attribute.kind() == Kind.ORDERED ? 0 : -entry.getValue()))
        .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted;
  }

  /** The values in a first order for the user to correct: numbers by size, others as they come. */
  public static List<String> firstOrder(Attribute attribute, CaseBase cases) {
    List<String> values = new ArrayList<>(counts(attribute, cases).keySet());
    if (attribute.kind() != Kind.ORDERED
        && values.stream().map(attribute::read).allMatch(Double::isFinite)) {
      values.sort(Comparator.comparingDouble(attribute::read));
    }
    return values;
  }

  /** One case's number minus another's, for a fixed sample of pairs. */
  public static double[] differences(Attribute attribute, CaseBase cases) {
    double[] known =
        Arrays.stream(((NumberColumn) cases.column(attribute.name())).points())
            .filter(Double::isFinite)
            .toArray();
    double[] differences = new double[known.length < 2 ? 0 : SAMPLED_PAIRS];
    SplittableRandom random = new SplittableRandom(SEED);
    for (int at = 0; at < differences.length; at += 2) {
      int first = random.nextInt(known.length);
      int second = (first + 1 + random.nextInt(known.length - 1)) % known.length;
      differences[at] = known[first] - known[second];
      differences[at + 1] = -differences[at];
    }
    return differences;
  }

  /** The normal values, as {@link #read} takes them. */
  public static String normal(Attribute attribute) {
    return attribute.abnormalities().stream()
        .filter(one -> one.degree() == 0)
        .map(one -> attribute.show(one.value()))
        .collect(Collectors.joining("; "));
  }

  /** Symbols, points or intervals, with semicolons between them. */
  public static List<Value> read(Attribute attribute, String typed) {
    return Arrays.stream(typed.split(";"))
        .map(String::strip)
        .filter(text -> !text.isEmpty())
        .<Value>map(text -> attribute.kind().isRanged() ? range(attribute, text) : Symbols.of(text))
        .toList();
  }

  /** A point, an interval, or {@code any}. */
  public static Range range(Attribute attribute, String typed) {
    boolean isOrdered = attribute.kind() == Kind.ORDERED;
    Intervals.Bounds bounds =
        text ->
            !isOrdered
                ? attribute.read(text)
                : attribute.levels().contains(text) ? attribute.rank(text) : Double.NaN;
    double point = bounds.read(typed);
    if (!Double.isNaN(point)) {
      return Range.point(point);
    }
    String example = attribute.kind() == Kind.DATE ? "2024-01-31" : attribute.notation().example();
    return Intervals.parse(typed, bounds)
        .or(() -> Optional.of(Range.ALL).filter(all -> typed.equals(attribute.show(all))))
        .orElseThrow(
            () ->
                new InputException(
                    "not-a-value",
                    Place.NOWHERE,
                    "\"" + typed + "\" is no value or interval of " + attribute.name() + ".",
                    isOrdered
                        ? Spelling.suggest(typed, attribute.levels())
                        : "Write LOW..HIGH, or as in >= " + example + "."));
  }
}
