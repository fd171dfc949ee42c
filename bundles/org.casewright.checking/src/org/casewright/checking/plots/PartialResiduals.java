package org.casewright.checking.plots;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * A case's number with the effects of other rules taken out: adapted by them to a typical problem.
 * What is left shows the effect of the missing rule, and all that no rule explains.
 */
final class PartialResiduals {
  private static final int MOST_CONSULTED = 1000;

  private final CaseBase cases;
  private final String solution;
  private final RuleSet rules;
  private final Description typical;

  /** The attributes that say where a trend holds. */
  private final Set<String> settings = new HashSet<>();

  private final Set<String> held;

  /**
   * @param held the attributes in which each case stays as it is
   */
  PartialResiduals(CaseBase cases, String solution, List<Rule> others, Set<String> held) {
    this.cases = cases;
    this.solution = solution;
    this.held = held;
    List<Rule> shifting =
        others.stream().filter(one -> !Shift.on(solution, one).isEmpty()).toList();
    rules = new RuleSet(cases.vocabulary(), shifting);
    shifting.stream()
        .filter(one -> Shift.by(Shift.on(solution, one).get(0)).isPresent())
        .forEach(one -> one.conditions().forEach(test -> settings.add(test.attribute())));
    int[] consulted = Sample.of(cases.size(), MOST_CONSULTED);
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      typical(cases.column(attribute.name()).select(consulted))
          .ifPresent(value -> values.put(attribute.name(), value));
    }
    typical = new Description(values);
  }

  /** NaN if the rules leave no number. */
  double of(int row) {
    Description own = cases.problem(row);
    Description end = keeping(own, held, typical);
    // A trend that holds only in the case's own setting must be undone before that is left.
    Description halfway = keeping(own, settings, end);
    Description moved = rules.adapt(own, cases.solution(row), halfway).solution();
    return (halfway.equals(end) ? moved : rules.adapt(halfway, moved, end).solution())
        .number(solution);
  }

  private static Description keeping(Description own, Set<String> names, Description other) {
    Map<String, Value> values = new LinkedHashMap<>(other.values());
    values.keySet().removeAll(names);
    names.forEach(name -> own.get(name).ifPresent(value -> values.put(name, value)));
    return new Description(values);
  }

  /** The median, or the commonest symbols. */
  private static Optional<Value> typical(Column column) {
    if (column instanceof NumberColumn numbers) {
      double median = median(Arrays.stream(numbers.points()));
      return Double.isNaN(median) ? Optional.empty() : Optional.of(Range.point(median));
    }
    Map<Value, Integer> counts = new LinkedHashMap<>();
    IntStream.range(0, column.size())
        .forEach(row -> column.value(row).ifPresent(value -> counts.merge(value, 1, Integer::sum)));
    return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }

  /** Of the finite ones; NaN if there is none. */
  static double median(DoubleStream numbers) {
    double[] sorted = numbers.filter(Double::isFinite).sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
  }
}
