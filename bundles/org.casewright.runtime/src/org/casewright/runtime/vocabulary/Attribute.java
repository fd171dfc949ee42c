package org.casewright.runtime.vocabulary;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;

/**
 * One thing that cases tell. A nested role is named by its path, as in {@code tumor.size}.
 *
 * @param notation of a number, whether it stands for a time; of a symbol, whether it is free text
 * @param levels of an ordered attribute, its symbols from low to high; of another symbolic one, the
 *     values that it declares, if any
 * @param cuts ascending; none if they are still to be chosen
 * @param weight empty unless declared or learned
 * @param abnormalities where some are given, a value that none lists is fully abnormal
 * @param cost of finding out its value, in any unit; empty unless declared
 * @param bounds of a solution, what an answer can be; empty unless declared
 * @param directions of a solution, how it is declared to go with attributes of the problem
 * @param widening of a solution, how much wider its intervals must be for cases that learning has
 *     not seen; empty unless learning has measured it
 * @param learnedWeight whether learning chose the weight, and so may choose it again; likewise the
 *     similarity
 */
public record Attribute(
    String name,
    Kind kind,
    Notation notation,
    Side side,
    List<String> levels,
    List<Double> cuts,
    OptionalDouble weight,
    LocalSimilarity similarity,
    Scoring scoring,
    List<Abnormality> abnormalities,
    OptionalDouble cost,
    Optional<Range> bounds,
    Map<String, Direction> directions,
    OptionalDouble widening,
    boolean learnedWeight,
    boolean learnedSimilarity) {

  /** The set of classes that a problem itself belongs to, such as {@code Patient}. */
  public static final String CLASSES = "classes";

  /** The set of decisions or diagnoses of a solution that has no attribute of its own for them. */
  public static final String DECISIONS = "decisions";

  private static final double TEXT_WEIGHT = 5;

  public static Attribute of(String name, Kind kind, Side side) {
    return new Attribute(
        name,
        kind,
        Notation.PLAIN,
        side,
        List.of(),
        List.of(),
        OptionalDouble.empty(),
        LocalSimilarity.DEFAULT,
        Scoring.DEFAULT,
        List.of(),
        OptionalDouble.empty(),
        Optional.empty(),
        Map.of(),
        OptionalDouble.empty(),
        false,
        false);
  }

  /** Whether its members are written alone, without the attribute's name. */
  public boolean isBare() {
    return kind == Kind.SET && name.equals(side == Side.SOLUTION ? DECISIONS : CLASSES);
  }

  public Attribute withNotation(Notation other) {
    return changed(copy -> copy.notation = other);
  }

  /** Whether its values are plain numbers, and neither dates nor times. */
  public boolean isPlainNumber() {
    return kind == Kind.NUMBER && notation == Notation.PLAIN;
  }

  /** Whether its values are free text, of which a condition names words. */
  public boolean isText() {
    return notation == Notation.TEXT && side == Side.PROBLEM;
  }

  /**
   * Its weight unless one is declared or learned. A near text and a far one differ by only a fifth
   * or so in their similarity, so a text needs more to count as much as another attribute.
   */
  public double usualWeight() {
    return isText() && scoring.isAveraged() ? TEXT_WEIGHT : 1;
  }

  /** Whether a value can have several unrelated things at once: members, or words. */
  public boolean hasMembers() {
    return kind == Kind.SET || isText();
  }

  /** What a difference between two of its dates or times counts. */
  public Optional<String> unit() {
    if (kind == Kind.DATE || notation == Notation.TIMESTAMP) {
      return Optional.of("day");
    }
    return notation == Notation.TIME ? Optional.of("hour") : Optional.empty();
  }

  public Attribute withSide(Side other) {
    return changed(copy -> copy.side = other);
  }

  public Attribute withLevels(List<String> others) {
    return changed(copy -> copy.levels = List.copyOf(others));
  }

  public Attribute withCuts(List<Double> others) {
    return changed(copy -> copy.cuts = List.copyOf(new TreeSet<>(others)));
  }

  public Attribute withWeight(double other) {
    return changed(copy -> copy.weigh(OptionalDouble.of(other), false));
  }

  public Attribute withSimilarity(LocalSimilarity other) {
    return changed(copy -> copy.compare(other, false));
  }

  public Attribute withScoring(Scoring other) {
    return changed(copy -> copy.scoring = other);
  }

  public Attribute withAbnormalities(List<Abnormality> others) {
    return changed(copy -> copy.abnormalities = List.copyOf(others));
  }

  public Attribute withCost(double other) {
    return changed(copy -> copy.cost = OptionalDouble.of(other));
  }

  public Attribute withBounds(Range other) {
    return changed(copy -> copy.bounds = Optional.of(other));
  }

  public Attribute withDirection(String attribute, Direction direction) {
    Map<String, Direction> all = new LinkedHashMap<>(directions);
    all.put(attribute, direction);
    return changed(copy -> copy.directions = Collections.unmodifiableMap(all));
  }

  public Attribute withWidening(double factor) {
    return changed(copy -> copy.widening = OptionalDouble.of(factor));
  }

  public Attribute withLearnedWeight(double other) {
    return changed(copy -> copy.weigh(OptionalDouble.of(other), true));
  }

  public Attribute withLearnedSimilarity(LocalSimilarity other) {
    return changed(copy -> copy.compare(other, true));
  }

  /** Only what the analyst declared. */
  public Attribute unlearned() {
    return changed(
        copy -> {
          copy.weigh(learnedWeight ? OptionalDouble.empty() : weight, false);
          copy.compare(learnedSimilarity ? LocalSimilarity.DEFAULT : similarity, false);
          copy.widening = OptionalDouble.empty();
        });
  }

  /** The level's position, from 0. */
  public int rank(String level) {
    int rank = levels.indexOf(level);
    if (rank < 0) {
      throw new InputException(
          "unknown-level",
          Place.NOWHERE,
          "\"" + level + "\" is not a level of " + name + ".",
          Spelling.suggest(level, levels));
    }
    return rank;
  }

  /** The levels that an interval of ranks holds. */
  public List<String> levelsIn(Range ranks) {
    return IntStream.range(0, levels.size()).filter(ranks::contains).mapToObj(levels::get).toList();
  }

  /** A point as people write it: a number, a time, an ISO date, or a level. */
  public String show(double point) {
    if (kind == Kind.DATE) {
      return LocalDate.ofEpochDay(Math.round(point)).toString();
    }
    boolean isLevel = kind == Kind.ORDERED && point >= 0 && point <= levels.size() - 1;
    return isLevel ? levels.get((int) Math.round(point)) : notation.show(point);
  }

  /** The number, time or date that {@link #show(double)} writes so, or NaN. */
  public double read(String text) {
    return kind == Kind.DATE ? Math.floor(Notation.TIMESTAMP.read(text)) : notation.read(text);
  }

  /** A value without the attribute's name: {@code foul}, {@code < 4}, {@code [45, 70)}. */
  public String show(Value value) {
    return show(value, this::show);
  }

  private static String show(Value value, DoubleFunction<String> point) {
    if (!(value instanceof Range range)) {
      return value.toString();
    }
    if (range.isPoint()) {
      return point.apply(range.low());
    }
    if (Double.isInfinite(range.low())) {
      return Double.isInfinite(range.high())
          ? "any"
          : (range.highClosed() ? "<= " : "< ") + point.apply(range.high());
    }
    if (Double.isInfinite(range.high())) {
      return (range.lowClosed() ? ">= " : "> ") + point.apply(range.low());
    }
    return (range.lowClosed() ? "[" : "(")
        + point.apply(range.low())
        + ", "
        + point.apply(range.high())
        + (range.highClosed() ? "]" : ")");
  }

  /** A value with the attribute's name: {@code odor = foul}, {@code age in [45, 70)}. */
  public String describe(Value value) {
    return describe(value, this::show);
  }

  /**
   * @param point spells a number, such as with its unit
   */
  public String describe(Value value, DoubleFunction<String> point) {
    if (isBare()) {
      return show(value);
    }
    String link = kind == Kind.SET ? " has " : " = ";
    if (value instanceof Range range && !range.isPoint()) {
      link = Double.isFinite(range.low()) && Double.isFinite(range.high()) ? " in " : " ";
    }
    return name + link + show(value, point);
  }

  private Attribute changed(Consumer<AttributeCopy> change) {
    AttributeCopy copy = new AttributeCopy();
    change.accept(copy);
    return copy.attribute();
  }

  /** The components that can change, each starting as this attribute's. */
  private final class AttributeCopy {
    Notation notation = notation();
    Side side = side();
    List<String> levels = levels();
    List<Double> cuts = cuts();
    OptionalDouble weight = weight();
    LocalSimilarity similarity = similarity();
    Scoring scoring = scoring();
    List<Abnormality> abnormalities = abnormalities();
    OptionalDouble cost = cost();
    Optional<Range> bounds = bounds();
    Map<String, Direction> directions = directions();
    OptionalDouble widening = widening();
    boolean learnedWeight = learnedWeight();
    boolean learnedSimilarity = learnedSimilarity();

    void weigh(OptionalDouble other, boolean learned) {
      weight = other;
      learnedWeight = learned;
    }

    void compare(LocalSimilarity other, boolean learned) {
      similarity = other;
      learnedSimilarity = learned;
    }

    Attribute attribute() {
      return new Attribute(
          name,
          kind,
          notation,
          side,
          levels,
          cuts,
          weight,
          similarity,
          scoring,
          abnormalities,
          cost,
          bounds,
          directions,
          widening,
          learnedWeight,
          learnedSimilarity);
    }
  }
}
