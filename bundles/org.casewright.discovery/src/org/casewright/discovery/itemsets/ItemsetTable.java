package org.casewright.discovery.itemsets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;

/**
 * Itemsets with their scores, one a row. Nobody may change it.
 *
 * @param pairs the number of pairs that were mined
 * @param symmetric whether a row with a change stands for its mirror too; it then reads in the
 *     direction that scores better
 */
public record ItemsetTable(
    Catalogue catalogue,
    long pairs,
    boolean symmetric,
    Itemsets itemsets,
    List<ItemsetScore> scores) {

  public int size() {
    return itemsets.size();
  }

  /** All its {@link Items}, unsimplified. */
  public int[] items(int row) {
    return itemsets.items(row);
  }

  public long support(int row) {
    return itemsets.support(row);
  }

  /** The support from 0 to 1. */
  public double share(int row) {
    return (double) support(row) / pairs;
  }

  public ItemsetScore score(int row) {
    return scores.get(row);
  }

  public boolean hasMirror(int row) {
    return symmetric && Items.hasChange(items(row));
  }

  /** The row's items, then those of its mirror if it stands for one. */
  public List<int[]> readings(int row) {
    int[] items = items(row);
    return hasMirror(row) ? List.of(items, Items.mirror(items)) : List.of(items);
  }

  /** The {@linkplain Catalogue#key key} of each reading. */
  public List<String> keys(int row) {
    return readings(row).stream().map(catalogue::key).toList();
  }

  /** The number of itemsets, with mirrors counted apart. */
  public long count() {
    return size() + IntStream.range(0, size()).filter(this::hasMirror).count();
  }

  public ItemsetWording wording() {
    return new ItemsetWording(catalogue);
  }

  /** Every row, from the first. */
  public int[] rows() {
    return IntStream.range(0, size()).toArray();
  }

  /** These rows, in this order. */
  public ItemsetTable select(int[] rows) {
    Itemsets selected = new Itemsets();
    for (int row : rows) {
      selected.add(items(row), support(row));
    }
    return new ItemsetTable(
        catalogue, pairs, symmetric, selected, Arrays.stream(rows).mapToObj(scores::get).toList());
  }
}
