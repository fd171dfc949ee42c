package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;

/**
 * Two steps on one numeric solution attribute, as conditions on the source and one set of changes.
 */
final class ShiftSequence {
  /** Enough digits for any stated number, and few enough to hide the rounding of their products. */
  private static final int DIGITS = 14;

  private final Regions logic;
  private final Attribute attribute;
  private final String name;
  private final RuleProfile first;
  private final RuleProfile second;

  ShiftSequence(Regions logic, Attribute attribute, RuleProfile first, RuleProfile second) {
    this.logic = logic;
    this.attribute = attribute;
    this.name = attribute.name();
    this.first = first;
    this.second = second;
  }

  void addTo(List<Condition> conditions, List<Change> changes) throws CompositionException {
    List<Change> early = first.shifts(name);
    List<Change> late = second.shifts(name);
    requireNoRoundingBetween(early, late);
    for (Condition condition : second.conditions(Subject.SOLUTION, name)) {
      conditions.add(early.isEmpty() ? condition : beforeFirstStep(condition, early));
    }
    double lateFactor = fixed(late, true);
    List<Change> open = new ArrayList<>(late);
    List<Change> all = new ArrayList<>();
    for (Change change : early) {
      if (!Shift.multiplies(change)
          && late.stream()
              .anyMatch(other -> Shift.multiplies(other) && Shift.by(other).isPresent())) {
        throw new CompositionException(
            () ->
                second.name()
                    + " would scale what "
                    + first.name()
                    + " adds to "
                    + name
                    + " by a factor that varies.");
      }
      Change scaled = scaled(change, lateFactor);
      // The same change in both steps leads from source to target, whatever lies between.
      boolean telescopes = Shift.by(scaled).isPresent() && open.remove(scaled);
      all.add(telescopes ? scaled : settled(scaled, true, conditions));
    }
    for (Change change : open) {
      all.add(settled(change, false, conditions));
    }
    all.stream().filter(change -> Shift.by(change).isPresent()).forEach(changes::add);
    boolean varies = changes.stream().anyMatch(change -> change.attribute().equals(name));
    if (fixed(all, true) != 1) {
      changes.add(new Change.Factor(name, fixed(all, true)));
    }
    if (fixed(all, false) != 0 || fixed(all, true) == 1 && !varies) {
      changes.add(new Change.Amount(name, fixed(all, false)));
    }
  }

  private void requireNoRoundingBetween(List<Change> early, List<Change> late)
      throws CompositionException {
    if (first.edit(name).isPresent() || second.edit(name).isPresent()) {
      throw new CompositionException(() -> "The steps both set and shift " + name + ".");
    }
    boolean follows =
        !early.isEmpty()
            && !(late.isEmpty() && second.conditions(Subject.SOLUTION, name).isEmpty());
    if (!attribute.kind().isWhole() || !follows) {
      return;
    }
    boolean whole =
        Stream.concat(early.stream(), late.stream())
            .allMatch(change -> change instanceof Change.Amount amount && amount.amount() % 1 == 0);
    boolean clamped =
        attribute.kind() == Kind.ORDERED
            && (fixed(early, false) * fixed(late, false) < 0
                || !second.conditions(Subject.SOLUTION, name).isEmpty());
    if (!whole || clamped) {
      throw new CompositionException(
          () -> name + " is rounded to its scale between the steps, which one rule cannot repeat.");
    }
  }

  private Condition beforeFirstStep(Condition condition, List<Change> early)
      throws CompositionException {
    double factor = fixed(early, true);
    double amount = fixed(early, false);
    if (!(condition.constraint() instanceof Constraint.Within within)
        || factor <= 0
        || early.stream().anyMatch(change -> Shift.by(change).isPresent())) {
      throw new CompositionException(
          () ->
              second.name()
                  + " tests "
                  + name
                  + ", whose value after "
                  + first.name()
                  + " is undetermined.");
    }
    Range after = within.range();
    return new Condition(
        Subject.SOLUTION,
        name,
        new Constraint.Within(
            new Range(
                (after.low() - amount) / factor,
                after.lowClosed(),
                (after.high() - amount) / factor,
                after.highClosed())));
  }

  /**
   * The change as the composite can make it: unchanged if the other step leaves its attribute
   * alone.
   */
  private Change settled(Change change, boolean isEarly, List<Condition> conditions)
      throws CompositionException {
    Optional<String> by = Shift.by(change);
    if (by.isEmpty() || !(isEarly ? second : first).mentions(by.get())) {
      return change;
    }
    Subject end = isEarly ? Subject.SOURCE : Subject.TARGET;
    Optional<Range> outer = point((isEarly ? first : second).footprint().region(end, by.get()));
    Optional<Range> middle =
        point(
            Stream.of(
                    first.footprint().region(Subject.TARGET, by.get()),
                    second.footprint().region(Subject.SOURCE, by.get()))
                .flatMap(Optional::stream)
                .reduce(logic::meet));
    if (outer.isEmpty() || middle.isEmpty()) {
      throw new CompositionException(
          () ->
              (isEarly ? first : second).name()
                  + " changes "
                  + name
                  + " according to "
                  + by.get()
                  + ", whose value between the steps is undetermined.");
    }
    conditions.add(new Condition(end, by.get(), new Constraint.Within(outer.get())));
    double outerTerm =
        Shift.term(change, new Description(Map.of(by.get(), outer.get())), logic.vocabulary());
    double middleTerm =
        Shift.term(change, new Description(Map.of(by.get(), middle.get())), logic.vocabulary());
    double size =
        isEarly
            ? Shift.size(change, outerTerm, middleTerm)
            : Shift.size(change, middleTerm, outerTerm);
    return Shift.multiplies(change) ? new Change.Factor(name, size) : new Change.Amount(name, size);
  }

  private static Optional<Range> point(Optional<Region> region) {
    return region
        .filter(known -> known.attribute().kind().isRanged())
        .map(Region::range)
        .filter(Range::isPoint);
  }

  private static Change scaled(Change change, double factor) {
    if (change instanceof Change.Amount amount) {
      return new Change.Amount(change.attribute(), amount.amount() * factor);
    }
    if (factor == 1) {
      return change;
    }
    DoubleUnaryOperator times = amount -> Numbers.round(amount * factor, DIGITS);
    OptionalDouble unknown = Shift.unknownEntry(change).stream().map(times).findFirst();
    if (change instanceof Change.AmountTable table) {
      Map<String, Double> entries = new LinkedHashMap<>(table.entries());
      entries.replaceAll((symbol, amount) -> times.applyAsDouble(amount));
      return new Change.AmountTable(
          change.attribute(), table.by(), entries, unknown, table.eachMember());
    }
    if (change instanceof Change.AmountCurve curve) {
      return new Change.AmountCurve(
          change.attribute(),
          curve.by(),
          curve.knots().stream()
              .map(knot -> new Change.Knot(knot.at(), times.applyAsDouble(knot.height())))
              .toList(),
          unknown);
    }
    return change instanceof Change.PerUnit perUnit
        ? new Change.PerUnit(
            change.attribute(), times.applyAsDouble(perUnit.amount()), perUnit.by())
        : change;
  }

  /** The product of the fixed factors, or the sum of the fixed amounts. */
  static double fixed(List<Change> changes, boolean factors) {
    DoubleStream sizes =
        changes.stream()
            .filter(change -> Shift.by(change).isEmpty() && Shift.multiplies(change) == factors)
            .mapToDouble(change -> Shift.size(change, 1, 1));
    return Numbers.round(
        factors ? sizes.reduce(1, (product, size) -> product * size) : sizes.sum(), DIGITS);
  }
}
