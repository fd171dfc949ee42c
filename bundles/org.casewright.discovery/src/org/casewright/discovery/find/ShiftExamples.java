package org.casewright.discovery.find;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.casewright.core.properties.CutPoints;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;

/** Tells a numeric change by example, in values that the cases have. */
final class ShiftExamples {
  /** The example's values are round ones within this share of the cases around a quartile. */
  private static final double LEEWAY = 0.1;

  private static final int MOST_STRETCHES = 3;

  private final CaseBase cases;

  /** Two values of an attribute, and the factor or the amount on the way between them. */
  private record ValueStretch(String from, String to, double size) {}

  ShiftExamples(CaseBase cases) {
    this.cases = cases;
  }

  /** As in {@code price is 62% higher when area is 200 instead of 100}. */
  String trend(Change change) {
    Attribute by = cases.vocabulary().attribute(Shift.by(change).orElseThrow());
    String known =
        change instanceof Change.BySymbol table && table.eachMember()
            ? members(table, by)
            : comparisons(change, by) + rate(change, by);
    return change.attribute()
        + " is "
        + known
        + toUnknown(change, by)
            .map(
                gap ->
                    (known.isEmpty() ? "" : ", and ")
                        + size(change, gap.size())
                        + " when "
                        + (known.isEmpty() || by.hasMembers() ? by.name() : "it")
                        + " is unknown instead of "
                        + gap.from())
            .orElse("");
  }

  private String comparisons(Change change, Attribute by) {
    List<String> parts = new ArrayList<>();
    for (ValueStretch stretch : stretches(change, by)) {
      parts.add(
          size(change, stretch.size())
              + (parts.isEmpty() ? " when " + by.name() + " is " : " when it is ")
              + stretch.to()
              + " instead of "
              + stretch.from());
    }
    return String.join(", and ", parts);
  }

  /** As in {@code 25% higher with pool in extras and 15% lower with noise}. */
  private String members(Change.BySymbol table, Attribute by) {
    DoubleUnaryOperator onScale = Shift.multiplies(table) ? Math::log : amount -> amount;
    List<Map.Entry<String, Double>> greatest =
        new TreeMap<>(table.entries())
            .entrySet().stream()
                .sorted(
                    Comparator.comparingDouble(
                        one -> -Math.abs(onScale.applyAsDouble(one.getValue()))))
                .limit(MOST_STRETCHES)
                .toList();
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, Double> entry : greatest) {
      String member = by.isText() ? "\"" + entry.getKey() + "\"" : entry.getKey();
      parts.add(
          size(table, entry.getValue())
              + " with "
              + (parts.isEmpty() ? RuleWords.members(by, member) : member));
    }
    int rest = table.entries().size() - parts.size();
    return RuleWords.series(parts, "and")
        + (rest == 0 ? "" : " (and less so with " + Numbers.count(rest, "other") + ")");
  }

  /** From an entry in the middle to that for unknown values, if there is one. */
  private Optional<ValueStretch> toUnknown(Change change, Attribute by) {
    String from = "known";
    double number = Shift.neutral(change);
    if (change instanceof Change.ByCurve curve) {
      Change.Knot middle = curve.knots().get((curve.knots().size() - 1) / 2);
      from = show(by, middle.at());
      number = middle.height();
    } else if (change instanceof Change.BySymbol table && table.eachMember()) {
      from = table.entries().isEmpty() ? from : "having none of these";
    } else if (change instanceof Change.BySymbol table && !table.entries().isEmpty()) {
      Map.Entry<String, Double> middle =
          new TreeMap<>(table.entries())
              .entrySet().stream()
                  .sorted(Map.Entry.comparingByValue())
                  .toList()
                  .get(table.entries().size() / 2);
      from = middle.getKey();
      number = middle.getValue();
    }
    OptionalDouble unknown = Shift.unknownEntry(change);
    return unknown.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ValueStretch(from, "unknown", Shift.size(change, number, unknown.getAsDouble())));
  }

  /** What a straight line comes to for each unit, as in {@code , or $12 for each 1 m2}. */
  private String rate(Change change, Attribute by) {
    if (change instanceof Change.AmountCurve line
        && line.knots().size() == 2
        && by.isPlainNumber()) {
      CurveRun run = new CurveRun(line.knots().get(0), line.knots().get(1));
      double units = run.to().at() - run.from().at();
      if (units > 1) {
        return ", or "
            + inUnit(
                Numbers.exact(Numbers.round(Math.abs(run.rise()) / units, 4)), change.attribute())
            + (unit(by.name()).isEmpty() ? " a unit" : " for each " + inUnit("1", by.name()));
      }
    }
    return "";
  }

  /** As in {@code 62% higher}, {@code 5.8 times as high} or {@code 3 days later}. */
  String size(Change change, double size) {
    if (Shift.multiplies(change)) {
      return size >= 2
          ? Numbers.exact(Numbers.round(size, 2)) + " times as high"
          : Numbers.percent(Numbers.round(Math.abs(size - 1), 2))
              + (size < 1 ? " lower" : " higher");
    }
    String amount = Numbers.exact(Numbers.round(Math.abs(size), 3));
    return cases
        .vocabulary()
        .attribute(change.attribute())
        .unit()
        .map(
            unit ->
                amount
                    + " "
                    + unit
                    + (amount.equals("1") ? "" : "s")
                    + (size < 0 ? " earlier" : " later"))
        .orElse(inUnit(amount, change.attribute()) + (size < 0 ? " lower" : " higher"));
  }

  String show(Attribute by, double point) {
    return inUnit(by.show(point), by.name());
  }

  /** As in {@code 80 kg}, {@code 15%} or {@code $5}. */
  private String inUnit(String number, String attribute) {
    String unit = unit(attribute);
    if (unit.length() == 1 && Character.getType(unit.charAt(0)) == Character.CURRENCY_SYMBOL) {
      return number.startsWith("-") ? "-" + unit + number.substring(1) : unit + number;
    }
    return unit.isEmpty() || unit.equals("%") ? number + unit : number + " " + unit;
  }

  private String unit(String attribute) {
    return cases.column(attribute) instanceof NumberColumn numbers ? numbers.unit() : "";
  }

  private List<ValueStretch> stretches(Change change, Attribute by) {
    if (Shift.asksOnlyIfKnown(change)) {
      return List.of();
    }
    if (change instanceof Change.BySymbol table) {
      Map.Entry<String, Double> low =
          Collections.min(table.entries().entrySet(), Map.Entry.comparingByValue());
      Map.Entry<String, Double> high =
          Collections.max(table.entries().entrySet(), Map.Entry.comparingByValue());
      return List.of(
          new ValueStretch(
              low.getKey(), high.getKey(), Shift.size(change, low.getValue(), high.getValue())));
    }
    if (change instanceof Change.ByCurve curve) {
      return runs(amongCases(curve)).stream()
          .map(
              run ->
                  new ValueStretch(
                      show(by, run.from().at()),
                      show(by, run.to().at()),
                      Shift.size(change, run.from().height(), run.to().height())))
          .toList();
    }
    double[] ends = usualValues(by, Shift.multiplies(change));
    return List.of(
        new ValueStretch(
            show(by, ends[0]), show(by, ends[1]), Shift.size(change, ends[0], ends[1])));
  }

  /** The ends of a curve may lie beyond all cases, and then make poor examples. */
  private List<Change.Knot> amongCases(Change.ByCurve curve) {
    DoubleSummaryStatistics seen =
        Arrays.stream(ShiftColumns.numbers(curve.by(), cases))
            .filter(Double::isFinite)
            .summaryStatistics();
    List<Change.Knot> inner =
        curve.knots().stream()
            .filter(knot -> seen.getMin() <= knot.at() && knot.at() <= seen.getMax())
            .toList();
    return inner.size() > 2 ? inner : curve.knots();
  }

  /** A part of a curve that goes one way. */
  private record CurveRun(Change.Knot from, Change.Knot to) {
    double rise() {
      return to.height() - from.height();
    }
  }

  /** The greatest, from left to right. */
  private static List<CurveRun> runs(List<Change.Knot> knots) {
    List<CurveRun> runs = new ArrayList<>();
    for (int at = 1; at < knots.size(); at++) {
      CurveRun step = new CurveRun(knots.get(at - 1), knots.get(at));
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).rise() * step.rise() > 0) {
        runs.set(last, new CurveRun(runs.get(last).from(), step.to()));
      } else if (step.rise() != 0) {
        runs.add(step);
      }
    }
    return runs.isEmpty()
        ? List.of(new CurveRun(knots.get(0), knots.get(knots.size() - 1)))
        : runs.stream()
            .sorted(Comparator.comparingDouble(run -> -Math.abs(run.rise())))
            .limit(MOST_STRETCHES)
            .sorted(Comparator.comparingDouble(run -> run.from().at()))
            .toList();
  }

  /** A usual low value and a usual high one. */
  private double[] usualValues(Attribute by, boolean positive) {
    double[] known =
        Arrays.stream(ShiftColumns.numbers(by.name(), cases))
            .filter(value -> positive ? value > 0 : Double.isFinite(value))
            .sorted()
            .toArray();
    if (known.length == 0 || known[0] == known[known.length - 1]) {
      return new double[] {1, 2};
    }
    double low = roundNear(by, known, 0.25);
    double high = roundNear(by, known, 0.75);
    return low < high ? new double[] {low, high} : new double[] {known[0], known[known.length - 1]};
  }

  private static double roundNear(Attribute by, double[] sorted, double share) {
    double low = sorted[(int) ((share - LEEWAY) * sorted.length)];
    double high = sorted[(int) ((share + LEEWAY) * sorted.length)];
    boolean isWhole = Arrays.stream(sorted).allMatch(value -> value == Math.rint(value));
    double round = low == high ? low : CutPoints.roundest(by, low, high);
    return isWhole ? Math.ceil(round) : round;
  }
}
