package org.casewright.benchmarks.upkeep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.checking.audit.Suspicion;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** A table in which each kind of fault that it can have was planted in 2% of the cases. */
final class PlantedFaults {
  private static final double SHARE = 0.02;
  private static final double[] CODES = {-999, 9999, 65_526, 99_999_999};
  private static final int LETTERS = 26;
  private static final int SHORTEST_WORD = 3;

  /** An attribute with so few values is a code, in which no slip of the decimal point is made. */
  private static final int FEWEST_NUMBERS = 10;

  private final CaseBase clean;
  private final Attribute solution;
  private final Random random;
  private final List<Case> cases;
  private final Map<Suspicion.Fault, Set<String>> planted = new TreeMap<>();
  private final List<Integer> untouched;

  PlantedFaults(CaseBase clean, long seed) {
    this.clean = clean;
    solution = clean.vocabulary().attributes(Side.SOLUTION).get(0);
    random = new Random(seed);
    cases = new ArrayList<>(clean.cases());
    untouched = new ArrayList<>(IntStream.range(0, clean.size()).boxed().toList());
    Collections.shuffle(untouched, random);
    List<Attribute> compared =
        clean.vocabulary().attributes().stream().filter(one -> one.side() != Side.INFO).toList();
    List<Attribute> numbers = compared.stream().filter(this::isMeasured).toList();
    List<Attribute> symbols =
        compared.stream()
            .filter(one -> one.kind() == Kind.SYMBOL && one.side() == Side.PROBLEM)
            .toList();
    plant(Suspicion.Fault.DUPLICATE, Optional::of);
    plant(Suspicion.Fault.CONTRADICTION, this::withOtherSolution);
    plant(Suspicion.Fault.OUTLIER, values -> pick(numbers).flatMap(one -> impossible(values, one)));
    plant(
        Suspicion.Fault.RARE_SPELLING,
        values -> pick(symbols).flatMap(one -> misspelt(values, one)));
    plant(Suspicion.Fault.DOUBTFUL_SOLUTION, this::withOtherSolution);
    Collections.shuffle(cases, random);
  }

  /** Its attributes list no symbols, as those of a CSV file do not. */
  CaseBase cases() {
    return CaseBase.of(
        clean.vocabulary().map(one -> one.kind() == Kind.SYMBOL ? one.withLevels(List.of()) : one),
        cases);
  }

  /** By fault, the names of the cases that were changed or added. */
  Map<Suspicion.Fault, Set<String>> planted() {
    return planted;
  }

  private void plant(Suspicion.Fault fault, Function<Description, Optional<Description>> spoil) {
    boolean adds = fault == Suspicion.Fault.DUPLICATE || fault == Suspicion.Fault.CONTRADICTION;
    Set<String> names = new HashSet<>();
    for (int at = untouched.size() - 1; at >= 0 && names.size() < SHARE * clean.size(); at--) {
      int row = untouched.get(at);
      Optional<Description> spoilt = spoil.apply(cases.get(row).values());
      if (spoilt.isPresent()) {
        untouched.remove(at);
        Case faulty = new Case((adds ? "copy of " : "") + clean.id(row), false, spoilt.get());
        names.add(faulty.id());
        if (adds) {
          cases.add(faulty);
        } else {
          cases.set(row, faulty);
        }
      }
    }
    if (!names.isEmpty()) {
      planted.put(fault, names);
    }
  }

  private Optional<Description> withOtherSolution(Description values) {
    Optional<Value> own = values.get(solution.name());
    Optional<Value> other = own;
    while (other.equals(own) || other.isEmpty()) {
      other = clean.column(solution.name()).value(random.nextInt(clean.size()));
    }
    return other.map(value -> values.with(solution.name(), value));
  }

  /** A lost decimal point or a code for "unknown", wherever that leaves the range of the column. */
  private Optional<Description> impossible(Description values, Attribute attribute) {
    double wrong =
        random.nextBoolean()
            ? values.number(attribute.name()) * (random.nextBoolean() ? 100 : 1000)
            : CODES[random.nextInt(CODES.length)];
    double[] points = ((NumberColumn) clean.column(attribute.name())).points();
    boolean isOutside =
        Arrays.stream(points).noneMatch(point -> point >= wrong)
            || Arrays.stream(points).noneMatch(point -> point <= wrong);
    return isOutside && !Double.isNaN(wrong)
        ? Optional.of(values.with(attribute.name(), Range.point(wrong)))
        : Optional.empty();
  }

  /** A letter dropped, doubled, replaced, or swapped with the next. */
  private Optional<Description> misspelt(Description values, Attribute attribute) {
    String right = values.symbols(attribute.name()).map(Symbols::toString).orElse("");
    if (right.length() < SHORTEST_WORD) {
      return Optional.empty();
    }
    int at = random.nextInt(right.length() - 1);
    char letter = right.charAt(at);
    StringBuilder wrong = new StringBuilder(right);
    switch (random.nextInt(4)) {
      case 0 -> wrong.deleteCharAt(at);
      case 1 -> wrong.insert(at, letter);
      case 2 -> wrong.setCharAt(at, (char) ('a' + random.nextInt(LETTERS)));
      default -> wrong.deleteCharAt(at).insert(at + 1, letter);
    }
    Symbols spelling = Symbols.of(wrong.toString());
    boolean isNew =
        !((SymbolColumn) clean.column(attribute.name())).dictionary().contains(spelling);
    return isNew && Character.isLetter(letter)
        ? Optional.of(values.with(attribute.name(), spelling))
        : Optional.empty();
  }

  private boolean isMeasured(Attribute attribute) {
    return attribute.isPlainNumber()
        && Arrays.stream(((NumberColumn) clean.column(attribute.name())).points())
                .distinct()
                .count()
            > FEWEST_NUMBERS;
  }

  private Optional<Attribute> pick(List<Attribute> attributes) {
    return attributes.isEmpty()
        ? Optional.empty()
        : Optional.of(attributes.get(random.nextInt(attributes.size())));
  }
}
