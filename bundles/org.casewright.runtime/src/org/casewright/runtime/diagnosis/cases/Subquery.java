package org.casewright.runtime.diagnosis.cases;

import java.util.Arrays;
import java.util.Optional;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.vocabulary.Description;

/** A query as one part sees it, compared with that part's subcases. For one thread. */
public final class Subquery {
  /** The similarity of a query's own case, which must not answer it. */
  private static final double EXCLUDED = -1;

  private final Part part;
  private final Description findings;
  private final int ownRow;
  private final boolean examined;
  private final double lack;
  private Optional<MatchingCases> matching = Optional.empty();
  private double[] similarities = new double[0];

  /**
   * @param ownRow the row of the case that is asked as a query, or -1 for a new one
   * @param mayBePartial whether findings that the query lacks may just not have been asked for yet
   */
  public Subquery(Part part, Description problem, int ownRow, boolean mayBePartial) {
    this.part = part;
    this.findings = part.cut(problem);
    this.ownRow = ownRow;
    examined =
        (part.isExamined(findings) || mayBePartial && part.isTouched(findings))
            && !(part.rows().length == 1 && part.rows()[0] == ownRow);
    lack = mayBePartial ? part.lack(findings) : 0;
  }

  /** Whether it states less than the subcases do, so that only what it states is compared. */
  public boolean isPartial() {
    return lack > 0;
  }

  /** The share that it lacks of what subcases usually state; 0 unless it is partial. */
  public double lack() {
    return lack;
  }

  public MatchingCases matching() {
    if (matching.isEmpty()) {
      matching = Optional.of(new MatchingCases(part, findings, ownRow));
    }
    return matching.get();
  }

  public Part part() {
    return part;
  }

  public Description findings() {
    return findings;
  }

  public int ownRow() {
    return ownRow;
  }

  public boolean isExamined() {
    return examined;
  }

  /** By row; negative for the query's own case. Not to be changed. */
  public double[] similarities() {
    if (similarities.length == 0) {
      similarities =
          part.scan(isPartial() ? Compared.STATED_BY_QUERY : Compared.KNOWN_TO_EITHER)
              .similarities(findings);
      if (ownRow >= 0) {
        similarities[ownRow] = EXCLUDED;
      }
    }
    return similarities;
  }

  /** Frees the similarities, which are worked out again when needed. */
  public void forget() {

    matching = Optional.empty();

    similarities = new double[0];
  }

  /** The rows of the k most similar subcases and of all that tie with the last, ascending. */
  public int[] nearest(int k) {
    double[] byRow = similarities();
    int[] top = TopRows.of(byRow, part.rows(), k);
    double bar = top.length == 0 ? 0 : Math.max(0, byRow[top[top.length - 1]]);
    int[] nearest = new int[top.length];
    int count = 0;
    for (int row : part.rows()) {
      if (byRow[row] >= bar) {
        nearest = count < nearest.length ? nearest : Arrays.copyOf(nearest, 2 * count);
        nearest[count++] = row;
      }
    }
    return Arrays.copyOf(nearest, count);
  }

  /** The most similar subcase with the pattern's diagnoses; of equals, the first. */
  public Optional<Subcase> closest(Patterns.Pattern pattern) {
    double[] byRow = similarities();
    int best = pattern.rows()[0];
    for (int row : pattern.rows()) {
      best = byRow[row] > byRow[best] ? row : best;
    }
    return best == ownRow ? Optional.empty() : Optional.of(subcase(best));
  }

  public Subcase subcase(int row) {
    return new Subcase(part, row, similarities()[row]);
  }
}
