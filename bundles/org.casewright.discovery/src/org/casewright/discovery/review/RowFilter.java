package org.casewright.discovery.review;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.mining.Items;

/**
 * Narrows the rows that are shown, without mining again.
 *
 * @param search words that must each occur in some item's property, in any case; one that starts
 *     with {@code !} must occur in none
 * @param minSupport from 0 to 1, like the confidence
 */
public record RowFilter(String search, double minSupport, double minConfidence, double minLift) {
  public static final RowFilter NONE = new RowFilter("", 0, 0, 0);

  public static RowFilter searching(String words) {
    return new RowFilter(words, 0, 0, 0);
  }

  /** Those of the rows that pass, in their order. */
  public int[] apply(ItemsetTable table, int[] rows) {
    IntStream passing =
        Arrays.stream(rows)
            .filter(
                row ->
                    table.share(row) >= minSupport
                        && (minConfidence <= 0 || table.score(row).confidence() >= minConfidence)
                        && (minLift <= 0 || table.score(row).lift() >= minLift));
    // Spaces around a comparison bind, so that "odor = foul" is one word.
    for (String word : squeeze(search).strip().split("\\s+")) {
      boolean wanted = !word.startsWith("!");
      String text = wanted ? word : word.substring(1);
      if (!text.isEmpty()) {
        boolean[] mentions = mentions(table.catalogue(), text);
        passing = passing.filter(row -> table.itemsets().hasAny(row, mentions) == wanted);
      }
    }
    return passing.toArray();
  }

  private static boolean[] mentions(Catalogue catalogue, String word) {
    boolean[] mentions = new boolean[catalogue.items()];
    for (int item = 0; item < mentions.length; item += Items.MARKS) {
      Arrays.fill(
          mentions,
          item,
          item + Items.MARKS,
          squeeze(catalogue.property(item).label()).contains(word));
    }
    return mentions;
  }

  private static String squeeze(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("\\s*([<>=]+)\\s*", "$1");
  }
}
