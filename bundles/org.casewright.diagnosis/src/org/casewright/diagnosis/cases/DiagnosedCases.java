package org.casewright.diagnosis.cases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.axioms.Names;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A case base whose solutions are sets of diagnoses, each diagnosis known by its number. */
public final class DiagnosedCases {
  private final CaseBase cases;
  private final List<String> names;
  private final int[][] diagnoses;
  private final long[][] holders;
  private final int[] counts;

  private DiagnosedCases(CaseBase cases, List<String> names, int[][] diagnoses) {
    this.cases = cases;
    this.names = names;
    this.diagnoses = diagnoses;
    holders = new long[names.size()][(cases.size() + 63) >>> 6];
    counts = new int[names.size()];
    for (int row = 0; row < diagnoses.length; row++) {
      for (int diagnosis : diagnoses[row]) {
        holders[diagnosis][row >>> 6] |= 1L << row;
        counts[diagnosis]++;
      }
    }
  }

  /** Leaves out the cases that have no solution at all: nobody has said that they are healthy. */
  public static DiagnosedCases of(CaseBase all) {
    return of(all, List.of());
  }

  /**
   * Equivalent concepts are one diagnosis, which goes by its commonest name.
   *
   * @param preferred names that go before the commonest, such as those of the cases learned from
   */
  public static DiagnosedCases of(CaseBase all, List<String> preferred) {
    Solutions solutions = new Solutions(all.vocabulary());
    CaseBase cases = all.solved();
    List<List<String>> named =
        IntStream.range(0, cases.size())
            .mapToObj(row -> solutions.diagnosesOf(cases.solution(row)))
            .toList();
    Map<String, Long> counts =
        named.stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    Map<String, String> usual = Names.usual(counts, preferred, all.vocabulary().taxonomy());
    List<String> names = usual.values().stream().distinct().sorted().toList();
    int[][] diagnoses =
        named.stream()
            .map(
                one ->
                    one.stream()
                        .mapToInt(
                            name -> Collections.binarySearch(names, usual.getOrDefault(name, name)))
                        .distinct()
                        .sorted()
                        .toArray())
            .toArray(int[][]::new);
    return new DiagnosedCases(cases, names, diagnoses);
  }

  public CaseBase cases() {
    return cases;
  }

  public Taxonomy taxonomy() {
    return cases.vocabulary().taxonomy();
  }

  public int size() {
    return cases.size();
  }

  /** The diagnoses' names, by number and in alphabetical order. */
  public List<String> names() {
    return names;
  }

  public List<String> names(BitSet numbers) {
    return numbers.stream().mapToObj(names::get).toList();
  }

  /** The case's diagnoses, ascending. Not to be changed. */
  public int[] diagnoses(int row) {
    return diagnoses[row];
  }

  public BitSet diagnosisSet(int row) {
    return BitSets.of(diagnoses[row]);
  }

  /** The cases that have the diagnosis, one bit a row. Not to be changed. */
  public long[] holders(int diagnosis) {
    return holders[diagnosis];
  }

  public boolean has(int row, int diagnosis) {
    return (holders[diagnosis][row >>> 6] >>> row & 1) != 0;
  }

  public int count(int diagnosis) {
    return counts[diagnosis];
  }

  /** These rows; diagnoses keep their numbers even if no case is left to show them. */
  public DiagnosedCases select(int[] rows) {
    return new DiagnosedCases(
        cases.select(rows),
        names,
        Arrays.stream(rows).mapToObj(row -> diagnoses[row]).toArray(int[][]::new));
  }

  /** The same cases in an order that owes nothing to the one that they came in. */
  public DiagnosedCases inContentOrder() {
    DiagnosedCases ordered = select(ContentOrder.rows(cases));
    return new DiagnosedCases(
        ContentOrder.withSortedDictionaries(ordered.cases), names, ordered.diagnoses);
  }

  /** At most so many of the cases, the same ones on every run. */
  public DiagnosedCases sample(int most) {
    return size() <= most ? this : select(Sample.of(size(), most));
  }

  public DiagnosedCases with(Vocabulary vocabulary) {
    return new DiagnosedCases(cases.withVocabulary(vocabulary), names, diagnoses);
  }
}
