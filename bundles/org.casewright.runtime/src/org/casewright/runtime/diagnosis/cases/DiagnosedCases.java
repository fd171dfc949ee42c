package org.casewright.runtime.diagnosis.cases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A case base whose solutions are sets of diagnoses, each diagnosis known by its number. */
public final class DiagnosedCases {
  private final CaseBase cases;
  private final int[] origins;
  private final List<String> names;
  private final int[][] diagnoses;
  private final Implications implications;
  private final long[][] holders;
  private final int[] counts;

  /**
   * @param origins by row, the case's row in the base that it was taken from
   * @param diagnoses by row, the numbers of the case's diagnoses, ascending
   */
  public DiagnosedCases(
      CaseBase cases,
      int[] origins,
      List<String> names,
      int[][] diagnoses,
      Implications implications) {
    this.implications = implications;
    this.cases = cases;
    this.origins = origins;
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

  private DiagnosedCases(CaseBase cases, DiagnosedCases same) {
    this.cases = cases;
    origins = same.origins;
    names = same.names;
    diagnoses = same.diagnoses;
    implications = same.implications;
    holders = same.holders;
    counts = same.counts;
  }

  /** By row, the case's row in the base that it was taken from. Not to be changed. */
  public int[] origins() {
    return origins;
  }

  public Implications implications() {
    return implications;
  }

  /** The diagnosis, and those that it brings whatever the findings. */
  public Set<String> impliedBy(String diagnosis) {
    return implications.closure(List.of(diagnosis), Description.EMPTY, taxonomy()).diagnoses();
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

  /** The diagnoses' names, by number. */
  public List<String> names() {
    return names;
  }

  /** In alphabetical order. */
  public List<String> names(BitSet numbers) {
    return numbers.stream().mapToObj(names::get).sorted().toList();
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
        Arrays.stream(rows).map(row -> origins[row]).toArray(),
        names,
        Arrays.stream(rows).mapToObj(row -> diagnoses[row]).toArray(int[][]::new),
        implications);
  }

  public DiagnosedCases with(Vocabulary vocabulary) {
    return new DiagnosedCases(cases.withVocabulary(vocabulary), this);
  }
}
