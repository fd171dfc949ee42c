package org.casewright.checking.plots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.sampling.Sample;
import org.casewright.reports.Plot;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * A numeric change among the {@link PartialResiduals} of the cases that it applies to. A change
 * only says how numbers differ, so it is drawn at the height that leaves half of the cases above
 * it.
 */
final class EffectPlot {
  private static final int MOST_DOTS = 400;
  private static final int MOST_GROUPS = 15;
  private static final int CURVE_STEPS = 80;

  /** The bulk of the dots is all but this share at each end of an axis. */
  private static final double TAIL = 0.02;

  /** How far dots are spread on each side of their group's position. */
  private static final double SPREAD = 0.28;

  private final CaseMatcher matcher;
  private final CaseBase cases;
  private final Rule rule;
  private final Change change;
  private final PartialResiduals residuals;
  private final String title;

  /**
   * A case in the plot.
   *
   * @param effect the factor or the amount that the change gives its position
   */
  private record CaseDot(int row, double position, double effect, double residual) {}

  /** The cases that the change gives one effect. */
  private record EffectGroup(String name, double effect, BitSet rows) {}

  EffectPlot(CaseMatcher matcher, Rule rule, Change change, List<Rule> others) {
    this.matcher = matcher;
    this.cases = matcher.cases();
    this.rule = rule;
    this.change = change;
    Set<String> held = new HashSet<>();
    rule.conditions().forEach(condition -> held.add(condition.attribute()));
    Shift.by(change).ifPresent(held::remove);
    residuals = new PartialResiduals(cases, change.attribute(), others, held);
    title =
        change.attribute()
            + Shift.by(change).map(by -> " by " + by).orElse("")
            + (others.stream().allMatch(other -> Shift.on(change.attribute(), other).isEmpty())
                ? ""
                : ", less the other rules");
  }

  /** Empty if it applies to no solved case. */
  Optional<Plot> plot() {
    Optional<Attribute> by = Shift.by(change).map(cases.vocabulary()::attribute);
    if (by.isEmpty()) {
      return byGroup("", sides());
    }
    if (Shift.asksOnlyIfKnown(change)) {
      return byGroup(
          by.get().name(),
          List.of(
              byKnowing("known", Shift.neutral(change), true),
              byKnowing("unknown", Shift.unknownEntry(change).orElseThrow(), false)));
    }
    return change instanceof Change.BySymbol table
        ? byGroup(table.by(), entries(table))
        : overNumber(by.get());
  }

  private Optional<Plot> overNumber(Attribute by) {
    double[] positions = ShiftColumns.numbers(by.name(), cases);
    BitSet rows = solved(BitSets.or(matcher.targets(rule), sourcesIfTested(by)));
    List<CaseDot> dots =
        Arrays.stream(Sample.of(rows.stream().toArray(), MOST_DOTS))
            .mapToObj(
                row ->
                    new CaseDot(
                        row, positions[row], effectAt(by, positions[row]), residuals.of(row)))
            .toList();
    dots = withoutOutliers(withoutOutliers(dots, CaseDot::position), CaseDot::residual);
    if (dots.isEmpty()) {
      return Optional.empty();
    }
    double[] x = dots.stream().mapToDouble(CaseDot::position).toArray();
    double low = Arrays.stream(x).min().orElseThrow();
    double high = Arrays.stream(x).max().orElseThrow();
    DoubleStream knots =
        change instanceof Change.ByCurve curve
            ? curve.knots().stream().mapToDouble(Change.Knot::at)
            : DoubleStream.empty();
    double[] steps =
        DoubleStream.concat(
                knots.filter(at -> low < at && at < high),
                IntStream.rangeClosed(0, CURVE_STEPS)
                    .mapToDouble(step -> low + (high - low) * step / CURVE_STEPS))
            .sorted()
            .toArray();
    DoubleUnaryOperator height = height(dots);
    double[] heights = Arrays.stream(steps).map(at -> effectAt(by, at)).map(height).toArray();
    return Optional.of(scatter(ValueAxes.of(by.name(), by, x), dots, rows, steps, heights, false));
  }

  /** Where the rule tests the attribute that it reads, its sources lie elsewhere on the axis. */
  private BitSet sourcesIfTested(Attribute by) {
    return rule.conditions().stream().anyMatch(test -> test.attribute().equals(by.name()))
        ? matcher.sources(rule)
        : new BitSet();
  }

  private double effectAt(Attribute by, double position) {
    double term = Shift.term(change, by, position, cases.vocabulary().taxonomy());
    return Shift.size(change, Shift.multiplies(change) ? 1 : 0, term);
  }

  /** A fixed step leads from the cases that can be its source to those that can be its target. */
  private List<EffectGroup> sides() {
    return List.of(
        new EffectGroup(
            side(Subject.SOURCE), Shift.multiplies(change) ? 1 : 0, solved(matcher.sources(rule))),
        new EffectGroup(
            side(Subject.TARGET), Shift.size(change, 1, 1), solved(matcher.targets(rule))));
  }

  private String side(Subject subject) {
    List<Condition> own =
        rule.conditions().stream().filter(one -> one.subject() == subject).toList();
    return (subject == Subject.SOURCE ? "from " : "to ")
        + (own.isEmpty()
            ? "any case"
            : new RuleWords(cases.vocabulary()).demands(own.subList(0, 1)));
  }

  private EffectGroup byKnowing(String name, double effect, boolean isKnown) {
    Column column = cases.column(Shift.by(change).orElseThrow());
    BitSet rows = BitSets.where(cases.size(), row -> column.isKnown(row) == isKnown);
    return new EffectGroup(name, effect, solved(BitSets.and(matcher.targets(rule), rows)));
  }

  /** The commonest entries, the greatest first. */
  private List<EffectGroup> entries(Change.BySymbol table) {
    return Stream.concat(
            table.eachMember() ? members(table) : symbols(table),
            table.unknown().stream().mapToObj(effect -> byKnowing("unknown", effect, false)))
        .sorted(Comparator.comparingInt(group -> -group.rows().cardinality()))
        .limit(MOST_GROUPS)
        .sorted(Comparator.comparingDouble(group -> -group.effect()))
        .toList();
  }

  /** A case stands under each member that it has. */
  private Stream<EffectGroup> members(Change.BySymbol table) {
    BitSet rows = solved(matcher.targets(rule));
    Function<Constraint, BitSet> meeting = one -> BitSets.and(rows, matcher.rows(table.by(), one));
    Constraint none = new Constraint.NoneOf(List.copyOf(table.entries().keySet()));
    return Stream.concat(
        Stream.of(new EffectGroup("none of these", Shift.neutral(table), meeting.apply(none))),
        table.entries().entrySet().stream()
            .map(
                one ->
                    new EffectGroup(
                        one.getKey(),
                        one.getValue(),
                        meeting.apply(Constraint.has(one.getKey())))));
  }

  /** A case belongs to the one entry that it reads. */
  private Stream<EffectGroup> symbols(Change.BySymbol table) {
    List<String> names = List.copyOf(table.entries().keySet());
    Map<String, Double> numbered = new LinkedHashMap<>();
    names.forEach(name -> numbered.put(name, (double) numbered.size()));
    double[] entryOf =
        ShiftColumns.terms(new Change.AmountTable(table.attribute(), table.by(), numbered), cases);
    List<BitSet> rows = names.stream().map(name -> new BitSet()).toList();
    solved(matcher.targets(rule)).stream()
        .filter(row -> !Double.isNaN(entryOf[row]))
        .forEach(row -> rows.get((int) entryOf[row]).set(row));
    return IntStream.range(0, names.size())
        .mapToObj(
            at ->
                new EffectGroup(
                    names.get(at),
                    table.entries().getOrDefault(names.get(at), Double.NaN),
                    rows.get(at)));
  }

  private Optional<Plot> byGroup(String label, List<EffectGroup> groups) {
    Random random = new Random(1);
    List<CaseDot> dots = new ArrayList<>();
    BitSet all = new BitSet();
    for (int at = 0; at < groups.size(); at++) {
      EffectGroup group = groups.get(at);
      all.or(group.rows());
      for (int row : Sample.of(group.rows().stream().toArray(), MOST_DOTS / groups.size())) {
        dots.add(
            new CaseDot(
                row,
                at + random.nextDouble(-SPREAD, SPREAD),
                group.effect(),
                residualIn(group, row)));
      }
    }
    dots = withoutOutliers(dots, CaseDot::residual);
    if (dots.isEmpty()) {
      return Optional.empty();
    }
    int values = change instanceof Change.BySymbol table ? table.freeNumbers() + 1 : groups.size();
    return Optional.of(
        scatter(
            ValueAxes.of(
                label
                    + (groups.size() < values ? " (" + groups.size() + " of " + values + ")" : ""),
                groups.stream().map(EffectGroup::name).toList()),
            dots,
            label.isEmpty() ? all : solved(matcher.targets(rule)),
            IntStream.range(0, groups.size()).asDoubleStream().toArray(),
            groups.stream().mapToDouble(EffectGroup::effect).map(height(dots)).toArray(),
            true));
  }

  /** Under one member, a case is shown without what its other members add. */
  private double residualIn(EffectGroup group, int row) {
    if (!(change instanceof Change.BySymbol table && table.eachMember())) {
      return residuals.of(row);
    }
    double size =
        Shift.size(
            change, Shift.term(change, cases.problem(row), cases.vocabulary()), group.effect());
    return Shift.multiplies(change) ? residuals.of(row) * size : residuals.of(row) + size;
  }

  private Plot scatter(
      Plot.PlotAxis axis, List<CaseDot> dots, BitSet all, double[] x, double[] y, boolean grouped) {
    double[] values = dots.stream().mapToDouble(CaseDot::residual).toArray();
    Attribute solution = cases.vocabulary().attribute(change.attribute());
    return new Plot.Scatter(
        title,
        axis,
        ValueAxes.of(solution.name(), solution, values),
        List.of(
            new Plot.Series(
                ValueAxes.count(
                    (int) dots.stream().mapToInt(CaseDot::row).distinct().count(),
                    all.cardinality(),
                    "case"),
                dots.stream().mapToDouble(CaseDot::position).toArray(),
                values)),
        Optional.of(new Plot.Series("the rule", x, y)),
        grouped);
  }

  /** From an effect to the number that it is drawn at. */
  private DoubleUnaryOperator height(List<CaseDot> dots) {
    boolean multiplies = Shift.multiplies(change);
    double level =
        PartialResiduals.median(
            dots.stream()
                .mapToDouble(
                    dot ->
                        multiplies
                            ? dot.residual() / dot.effect()
                            : dot.residual() - dot.effect()));
    return effect -> multiplies ? level * effect : level + effect;
  }

  /** A dot further from the bulk than that is wide would squash all the others. */
  private static List<CaseDot> withoutOutliers(
      List<CaseDot> dots, ToDoubleFunction<CaseDot> value) {
    List<CaseDot> sorted =
        dots.stream()
            .filter(dot -> Double.isFinite(value.applyAsDouble(dot)))
            .sorted(Comparator.comparingDouble(value))
            .toList();
    if (sorted.isEmpty()) {
      return sorted;
    }
    int tail = (int) (TAIL * sorted.size());
    double low = value.applyAsDouble(sorted.get(tail));
    double high = value.applyAsDouble(sorted.get(sorted.size() - 1 - tail));
    double reach = low < high ? high - low : Double.POSITIVE_INFINITY;
    return sorted.stream()
        .filter(
            dot ->
                low - reach <= value.applyAsDouble(dot) && value.applyAsDouble(dot) <= high + reach)
        .toList();
  }

  private BitSet solved(BitSet rows) {
    double[] numbers = ShiftColumns.numbers(change.attribute(), cases);
    return BitSets.where(cases.size(), row -> rows.get(row) && !Double.isNaN(numbers[row]));
  }
}
