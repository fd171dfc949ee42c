package org.casewright.checking.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.diff.DomainDifference.Alteration;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Pairs the cases of two versions by their values in the attributes that both have. Rows may have
 * moved, and a name may be a mere row number, so names only pair cases that are much alike.
 */
public final class CaseMatching {
  private static final int NONE = -1;

  private final CaseBase older;
  private final CaseBase newer;
  private final List<Attribute> shared;
  private final List<List<Optional<Value>>> olderValues;
  private final List<List<Optional<Value>>> newerValues;
  private final int[] olderRowOf;
  private final int[] newerRowOf;
  private final int[] olderProblems;
  private final int[] newerProblems;

  public CaseMatching(CaseBase older, CaseBase newer) {
    this.older = older;
    this.newer = newer;
    shared =
        newer.vocabulary().attributes().stream()
            .filter(one -> one.side() != Side.INFO)
            .filter(
                one ->
                    older
                        .vocabulary()
                        .find(one.name())
                        .filter(other -> other.side() == one.side())
                        .isPresent())
            .sorted(Comparator.comparing(one -> one.side() != Side.PROBLEM))
            .toList();
    olderValues = values(older);
    newerValues = values(newer);
    Map<List<Optional<Value>>, Integer> numbers = new HashMap<>();
    newerProblems = problems(newerValues, numbers);
    olderProblems = problems(olderValues, numbers);
    olderRowOf = new int[newer.size()];
    newerRowOf = new int[older.size()];
    Arrays.fill(olderRowOf, NONE);
    Arrays.fill(newerRowOf, NONE);
    BiPredicate<Integer, Integer> equal = (before, after) -> differing(before, after).isEmpty();
    pair(older::id, newer::id, equal);
    pair(olderValues::get, newerValues::get, equal);
    pair(
        older::id,
        newer::id,
        (before, after) -> 2 * differing(before, after).size() < shared.size());
    pair(row -> olderProblems[row], row -> newerProblems[row], (before, after) -> true);
  }

  /**
   * By row of the newer version, a number from 0 without gaps that cases with one problem share.
   */
  public int[] newerProblems() {
    return newerProblems.clone();
  }

  /** Whether the case has one of these problems. */
  public boolean newerHas(int row, IntPredicate problems) {
    return problems.test(newerProblems[row]);
  }

  /** Whether the case has one of these problems, or has come to have one by a correction. */
  public boolean olderHas(int row, IntPredicate problems) {
    return problems.test(olderProblems[row])
        || newerRowOf[row] != NONE && newerHas(newerRowOf[row], problems);
  }

  List<DomainDifference> differences() {
    List<DomainDifference> found = new ArrayList<>();
    for (int row = 0; row < newer.size(); row++) {
      int before = olderRowOf[row];
      if (before == NONE) {
        found.add(DomainDifference.added(DomainPart.CASE, newer.id(row), whole(newer, row)));
        continue;
      }
      List<Attribute> differing = differing(before, row);
      if (!differing.isEmpty() || older.isGeneral(before) != newer.isGeneral(row)) {
        found.add(
            new DomainDifference(
                DomainPart.CASE,
                Alteration.CHANGED,
                newer.id(row),
                older.id(before),
                words(older, before, differing),
                words(newer, row, differing)));
      }
    }
    for (int row = 0; row < older.size(); row++) {
      if (newerRowOf[row] == NONE) {
        found.add(DomainDifference.removed(DomainPart.CASE, older.id(row), whole(older, row)));
      }
    }
    return found;
  }

  private void pair(
      IntFunction<Object> olderKey,
      IntFunction<Object> newerKey,
      BiPredicate<Integer, Integer> isAlike) {
    Map<Object, Deque<Integer>> free = new HashMap<>();
    for (int row = 0; row < newerRowOf.length; row++) {
      if (newerRowOf[row] == NONE) {
        free.computeIfAbsent(olderKey.apply(row), key -> new ArrayDeque<>()).add(row);
      }
    }
    for (int row = 0; row < olderRowOf.length; row++) {
      Deque<Integer> rows = olderRowOf[row] == NONE ? free.get(newerKey.apply(row)) : null;
      if (rows != null && !rows.isEmpty() && isAlike.test(rows.getFirst(), row)) {
        olderRowOf[row] = rows.removeFirst();
        newerRowOf[olderRowOf[row]] = row;
      }
    }
  }

  private List<Attribute> differing(int before, int after) {
    return IntStream.range(0, shared.size())
        .filter(at -> !olderValues.get(before).get(at).equals(newerValues.get(after).get(at)))
        .mapToObj(shared::get)
        .toList();
  }

  /** By row, in the newer version's terms. */
  private List<List<Optional<Value>>> values(CaseBase cases) {
    List<List<Optional<Value>>> rows = new ArrayList<>();
    IntStream.range(0, cases.size()).forEach(row -> rows.add(new ArrayList<>(shared.size())));
    for (Attribute attribute : shared) {
      Column column = cases.column(attribute.name());
      Attribute own = cases.vocabulary().attribute(attribute.name());
      for (int row = 0; row < cases.size(); row++) {
        rows.get(row)
            .add(column.value(row).flatMap(value -> ValueTranslation.of(value, own, attribute)));
      }
    }
    return rows;
  }

  private int[] problems(
      List<List<Optional<Value>>> rows, Map<List<Optional<Value>>, Integer> numbers) {
    int width = (int) shared.stream().filter(one -> one.side() == Side.PROBLEM).count();
    return rows.stream()
        .mapToInt(row -> numbers.computeIfAbsent(row.subList(0, width), fresh -> numbers.size()))
        .toArray();
  }

  private static String whole(CaseBase cases, int row) {
    return (cases.isGeneral(row) ? "general: " : "")
        + cases.problem(row).with(cases.solution(row)).describe(cases.vocabulary());
  }

  private static String words(CaseBase cases, int row, List<Attribute> attributes) {
    return Stream.concat(
            cases.isGeneral(row) ? Stream.of("general") : Stream.empty(),
            attributes.stream()
                .map(Attribute::name)
                .map(
                    name ->
                        cases
                            .column(name)
                            .value(row)
                            .map(cases.vocabulary().attribute(name)::describe)
                            .orElse(name + " unknown")))
        .collect(Collectors.joining(", "));
  }
}
