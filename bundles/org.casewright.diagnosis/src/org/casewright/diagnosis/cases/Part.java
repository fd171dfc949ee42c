package org.casewright.diagnosis.cases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.Partition;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.LinearScan;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * The case base of one partition class: every case cut down to the class's findings and diagnoses.
 * Subcases keep the row of their case. Diagnoses are also numbered locally, from 0.
 */
public final class Part {
  /** The name of the part that is not cut at all. */
  public static final String WHOLE = "";

  /** Unless told, a subcase needs this share of the findings that an ill one usually has. */
  private static final double LEAST_SHARE = 0.25;

  private final String name;
  private final Projection projection;
  private final CaseBase subcases;
  private final BitSet scope;
  private final int[] diagnoses;
  private final int[] localOf;
  private final int[][] local;
  private final int[][] holders;
  private final int leastFindings;
  private final int[] rows;
  private final LinearScan scan;
  private final Patterns patterns;

  /**
   * @param leastFindings what a subcase needs to be kept; derived from the cases if empty
   * @param keepHealthy whether subcases without a diagnosis are kept
   */
  public Part(
      DiagnosedCases cases,
      Partition partition,
      Optional<Integer> leastFindings,
      boolean keepHealthy) {
    name = partition.name();
    projection = new Projection(partition, cases.cases().vocabulary());
    subcases = projection.cut(cases.cases());
    scope = scopeOf(partition, cases);
    diagnoses = scope.stream().toArray();
    localOf = new int[cases.names().size()];
    IntStream.range(0, diagnoses.length).forEach(number -> localOf[diagnoses[number]] = number);
    local =
        IntStream.range(0, cases.size())
            .mapToObj(
                row ->
                    Arrays.stream(cases.diagnoses(row))
                        .filter(scope::get)
                        .map(this::localOf)
                        .toArray())
            .toArray(int[][]::new);
    int[] known = knownByRow(subcases);
    this.leastFindings = leastFindings.orElseGet(() -> usualLeast(known));
    rows =
        IntStream.range(0, cases.size())
            .filter(
                row ->
                    (known[row] >= this.leastFindings || subcases.isGeneral(row))
                        && (keepHealthy || local[row].length > 0))
            .toArray();
    holders =
        Arrays.stream(diagnoses)
            .mapToObj(
                diagnosis -> Arrays.stream(rows).filter(row -> cases.has(row, diagnosis)).toArray())
            .toArray(int[][]::new);
    scan = new LinearScan(subcases, Compared.KNOWN_TO_EITHER);
    patterns = new Patterns(rows, local, diagnoses);
  }

  public static Part whole(DiagnosedCases cases) {
    List<Partition.FindingSelector> findings =
        cases.cases().vocabulary().attributes(Side.PROBLEM).stream()
            .map(attribute -> new Partition.FindingSelector(attribute.name(), Optional.empty()))
            .toList();
    return new Part(cases, new Partition(WHOLE, cases.names(), findings), Optional.of(1), true);
  }

  /** The diagnoses that the partition lists, or lists an ancestor of. */
  public static BitSet scopeOf(Partition partition, DiagnosedCases cases) {
    return BitSets.of(
        IntStream.range(0, cases.names().size())
            .filter(diagnosis -> holds(partition, cases.names().get(diagnosis), cases.taxonomy()))
            .toArray());
  }

  public static boolean holds(Partition partition, String diagnosis, Taxonomy taxonomy) {
    return Stream.of(diagnosis, Solutions.unqualified(diagnosis))
        .anyMatch(name -> !Collections.disjoint(taxonomy.ancestors(name), partition.diagnoses()));
  }

  public String name() {
    return name;
  }

  /** The findings of all cases, kept or not, within this part. */
  public CaseBase subcases() {
    return subcases;
  }

  /** The rows of the subcases that are kept, ascending. Not to be changed. */
  public int[] rows() {
    return rows;
  }

  /** The part's diagnoses. Not to be changed. */
  public BitSet scope() {
    return scope;
  }

  /** The part's diagnoses, by local number. Not to be changed. */
  public int[] diagnoses() {
    return diagnoses;
  }

  public int localOf(int diagnosis) {
    return localOf[diagnosis];
  }

  /** The local numbers of a subcase's diagnoses. Not to be changed. */
  public int[] local(int row) {
    return local[row];
  }

  /** The rows of the kept subcases that have the diagnosis. Not to be changed. */
  public int[] holders(int diagnosis) {
    return holders[localOf(diagnosis)];
  }

  public Patterns patterns() {
    return patterns;
  }

  public Description cut(Description problem) {
    return projection.cut(problem);
  }

  /** Whether a query's findings within this part are enough to compare it with the subcases. */
  public boolean isExamined(Description cutProblem) {
    return rows.length > 0 && cutProblem.values().size() >= leastFindings;
  }

  public LinearScan scan() {
    return scan;
  }

  private int usualLeast(int[] known) {
    int[] ofIll =
        IntStream.range(0, known.length)
            .filter(row -> local[row].length > 0)
            .map(row -> known[row])
            .sorted()
            .toArray();
    return ofIll.length == 0
        ? 1
        : Math.max(1, (int) Math.ceil(LEAST_SHARE * ofIll[ofIll.length / 2]));
  }

  private static int[] knownByRow(CaseBase subcases) {
    int[] known = new int[subcases.size()];
    for (Column column : subcases.columns()) {
      for (int row = 0; row < known.length; row++) {
        known[row] += column.isKnown(row) ? 1 : 0;
      }
    }
    return known;
  }
}
