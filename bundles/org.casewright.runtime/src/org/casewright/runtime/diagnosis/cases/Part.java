package org.casewright.runtime.diagnosis.cases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.LinearScan;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;

/**
 * The case base of one partition class: every case cut down to the class's findings and diagnoses.
 * Subcases keep the row of their case. Diagnoses are also numbered locally, from 0.
 */
public final class Part {
  /** The name of the part that is not cut at all. */
  public static final String WHOLE = "";

  /** Unless told, a subcase needs this share of the findings that an ill one usually has. */
  private static final double LEAST_SHARE = 0.25;

  /** A query is partial if it states less than all but this share of the subcases do. */
  private static final double EMPTIEST = 0.05;

  private final String name;
  private final Projection projection;
  private final CaseBase subcases;
  private final BitSet scope;
  private final int[] diagnoses;
  private final int[] localOf;
  private final int[][] local;
  private final int[] healthy;
  private final int[][] holders;
  private final int leastFindings;
  private final int[] rows;

  private final boolean leastIsDeclared;
  private final Map<Compared, LinearScan> scans = new ConcurrentHashMap<>();
  private final Similarity similarity;
  private final double usualWeight;
  private final double usualCount;

  /** The findings that are mostly known only where the part was examined. */
  private final Set<String> own = new HashSet<>();

  private final Patterns patterns;

  /**
   * @param scope the diagnoses that the partition holds
   * @param leastFindings what a subcase needs to be kept; derived from the cases if empty
   * @param keepHealthy whether subcases without a diagnosis are kept
   */
  public Part(
      DiagnosedCases cases,
      Partition partition,
      BitSet scope,
      Optional<Integer> leastFindings,
      boolean keepHealthy) {
    name = partition.name();
    projection = new Projection(partition, cases.cases().vocabulary());
    subcases = projection.cut(cases.cases());
    this.scope = scope;
    diagnoses = scope.stream().toArray();
    healthy = new int[] {diagnoses.length};
    localOf = new int[cases.names().size()];
    IntStream.range(0, diagnoses.length).forEach(number -> localOf[diagnoses[number]] = number);
    local = new int[cases.size()][];
    Arrays.setAll(local, row -> localOf(cases.diagnoses(row)));
    int[] known = knownByRow(subcases);
    leastIsDeclared = leastFindings.isPresent();
    this.leastFindings = leastFindings.orElseGet(() -> usualLeast(known));
    rows =
        IntStream.range(0, cases.size())
            .filter(
                row ->
                    (known[row] >= this.leastFindings || subcases.isGeneral(row))
                        && (keepHealthy || local[row].length > 0))
            .toArray();
    BitSet kept = BitSets.of(rows);
    holders =
        Arrays.stream(diagnoses)
            .mapToObj(
                diagnosis ->
                    BitSets.and(BitSet.valueOf(cases.holders(diagnosis)), kept).stream().toArray())
            .toArray(int[][]::new);
    similarity = new Similarity(subcases, Compared.KNOWN_TO_EITHER);
    patterns = new Patterns(rows, local, diagnoses);
    findOwn(BitSets.where(known.length, row -> known[row] >= this.leastFindings));
    usualWeight = usuallyStated(Measure::weight);
    usualCount = usuallyStated(measure -> 1);
  }

  public static Part whole(DiagnosedCases cases) {
    return new Part(cases, uncut(cases), BitSets.all(cases.names().size()), Optional.of(1), true);
  }

  /** The partition that holds everything. */
  public static Partition uncut(DiagnosedCases cases) {
    List<Partition.FindingSelector> findings =
        cases.cases().vocabulary().attributes(Side.PROBLEM).stream()
            .map(attribute -> new Partition.FindingSelector(attribute.name(), Optional.empty()))
            .toList();
    return new Partition(WHOLE, cases.names(), findings);
  }

  /** The diagnoses that the partition holds. */
  public static BitSet scopeOf(Partition partition, DiagnosedCases cases) {
    Solutions solutions = new Solutions(cases.cases().vocabulary());
    return BitSets.where(
        cases.names().size(), diagnosis -> solutions.isIn(partition, cases.names().get(diagnosis)));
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

  /** The same, but a healthy subcase has the one number past them all. Not to be changed. */
  public int[] states(int row) {
    return local[row].length == 0 ? healthy : local[row];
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

  /** Whether a few findings show that the part was looked at, unless the user has set a least. */
  boolean isTouched(Description cutProblem) {
    return rows.length > 0
        && !leastIsDeclared
        && !Collections.disjoint(own, cutProblem.values().keySet());
  }

  /**
   * The share that a query lacks of the findings that subcases usually have, by weight or by
   * number. A few telling findings can outweigh all that a poorly examined case has.
   */
  public double lack(Description cutProblem) {
    double weight = 0;
    int count = 0;
    for (Measure measure : similarity.measures()) {
      if (cutProblem.values().containsKey(measure.attribute().name())) {
        weight += measure.weight();
        count++;
      }
    }
    return Math.max(
        weight < usualWeight ? 1 - weight / usualWeight : 0,
        count < usualCount ? 1 - count / usualCount : 0);
  }

  /** Equation (2). */
  public Similarity similarity() {
    return similarity;
  }

  public LinearScan scan(Compared compared) {
    return scans.computeIfAbsent(compared, fresh -> new LinearScan(subcases, compared));
  }

  private int[] localOf(int[] all) {
    int[] held = new int[all.length];
    int count = 0;
    for (int diagnosis : all) {
      if (scope.get(diagnosis)) {
        held[count++] = localOf[diagnosis];
      }
    }
    return Arrays.copyOf(held, count);
  }

  private void findOwn(BitSet examined) {
    for (Measure measure : similarity.measures()) {
      Column column = subcases.column(measure.attribute().name());
      int lead = 0;
      for (int row = 0; row < column.size(); row++) {
        if (column.isKnown(row)) {
          lead += examined.get(row) ? 1 : -1;
        }
      }
      if (lead > 0) {
        own.add(measure.attribute().name());
      }
    }
  }

  /** What nearly all subcases state at least, with each finding counting for so much. */
  private double usuallyStated(ToDoubleFunction<Measure> worth) {
    double[] stated = new double[subcases.size()];
    for (Measure measure : similarity.measures()) {
      Column column = subcases.column(measure.attribute().name());
      double amount = worth.applyAsDouble(measure);
      for (int row = 0; row < stated.length; row++) {
        stated[row] += column.isKnown(row) ? amount : 0;
      }
    }
    double[] ofKept = Arrays.stream(rows).mapToDouble(row -> stated[row]).toArray();
    Arrays.sort(ofKept);
    return ofKept.length == 0 ? 0 : ofKept[(int) (EMPTIEST * ofKept.length)];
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
