package org.casewright.discovery.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.casewright.checking.gain.Gain;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Rating;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.reports.Csv;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Side;

/** Rows of itemsets as a table of figures and words, for CSV. */
public final class ItemsetReport {
  public static final List<String> COLUMNS =
      List.of(
          "rank",
          "problem",
          "solution",
          "confidence",
          "confirmed",
          "fired",
          "lift",
          "support",
          "pairs",
          "mirrored");

  /** Those that a review adds. */
  public static final List<String> GAIN_COLUMNS = List.of("fixes", "breaks", "gain", "rule");

  private static final int DIGITS = 4;

  private ItemsetReport() {}

  public static List<Object> cells(ItemsetTable table, int row) {
    ItemsetScore score = table.score(row);
    return List.of(
        row + 1,
        table.side(row, Side.PROBLEM),
        table.side(row, Side.SOLUTION),
        Numbers.round(score.confidence(), DIGITS),
        score.confirmed(),
        score.fired(),
        Numbers.round(score.lift(), DIGITS),
        Numbers.round(table.share(row), DIGITS),
        table.support(row),
        table.hasMirror(row) ? "yes" : "no");
  }

  public static List<Object> gainCells(GainReview review, int row) {
    Optional<Gain> gain = measuredGain(review, row);
    return List.of(
        gain.<Object>map(Gain::fixed).orElse(""),
        gain.<Object>map(Gain::broken).orElse(""),
        gain.<Object>map(known -> Numbers.round(known.share(), DIGITS)).orElse(""),
        rule(review, row));
  }

  /** Empty where it is only estimated. */
  public static Optional<Gain> measuredGain(GainReview review, int row) {
    Rating rating = review.rating(row);
    return rating.gain().filter(gain -> rating.standing() != Standing.ESTIMATED);
  }

  /** A rated row's rule as a sentence; else an empty text. */
  public static String rule(GainReview review, int row) {
    return review.rating(row).standing() == Standing.UNRATED
        ? ""
        : review
            .draft(row, Progress.NONE)
            .map(new RuleWords(review.domain().vocabulary())::rule)
            .orElse("");
  }

  /** As {@link #rule}, but only where the words of the itemset say less. */
  public static String ruleBeyondItemset(GainReview review, int row) {
    return review.rating(row).standing() != Standing.UNRATED && review.saysMoreThanItemset(row)
        ? rule(review, row)
        : "";
  }

  /**
   * @param numbers by row, the number that it is accepted by, if it has one
   */
  public static void writeCsv(
      GainReview review, int[] rows, IntFunction<OptionalInt> numbers, Appendable out)
      throws IOException {
    Csv.writeRow(out, Stream.concat(COLUMNS.stream(), GAIN_COLUMNS.stream()).toList());
    for (int row : rows) {
      List<Object> cells = new ArrayList<>(cells(review.table(), row));
      OptionalInt number = numbers.apply(row);
      cells.set(0, number.isPresent() ? number.getAsInt() : "");
      cells.addAll(gainCells(review, row));
      Csv.writeRow(out, cells);
    }
  }
}
