package org.casewright.discovery.itemsets;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Side;

/**
 * Itemsets with their scores, one a row. Nobody may change it.
 *
 * @param pairs the number of pairs that were mined
 * @param symmetric whether a row with a change stands for its mirror too; it then reads in the
 *     direction that scores better
 * @param foundRules by row, the rule that was grown or fitted for it. Such a row's score and key
 *     are the rule's, and its itemset is what some pairs that confirm the rule have in common
 */
public record ItemsetTable(
    Catalogue catalogue,
    long pairs,
    boolean symmetric,
    Itemsets itemsets,
    List<ItemsetScore> scores,
    Map<Integer, Rule> foundRules) {
  /** Without found rules. */
  public ItemsetTable(
      Catalogue catalogue,
      long pairs,
      boolean symmetric,
      Itemsets itemsets,
      List<ItemsetScore> scores) {
    this(catalogue, pairs, symmetric, itemsets, scores, Map.of());
  }

  /** Empty for a row that is to be read from its itemset. */
  public Optional<Rule> foundRule(int row) {
    return Optional.ofNullable(foundRules.get(row));
  }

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

  /** What a verdict on the row is stored under. */
  public String key(int row) {
    return foundRule(row).map(RuleKey::of).orElseGet(() -> catalogue.key(items(row)));
  }

  /** The key of its found rule, or else the {@linkplain Catalogue#key key} of each reading. */
  public List<String> keys(int row) {
    return foundRule(row).isPresent()
        ? List.of(key(row))
        : readings(row).stream().map(catalogue::key).toList();
  }

  /** The number of itemsets, with mirrors counted apart. */
  public long count() {
    return size() + IntStream.range(0, size()).filter(this::hasMirror).count();
  }

  public ItemsetWording wording() {
    return new ItemsetWording(catalogue);
  }

  /** What the row says of one side: the words of its found rule, or else of its itemset. */
  public String side(int row, Side side) {
    return foundRule(row)
        .map(rule -> wording().side(rule, side))
        .orElseGet(() -> wording().side(items(row), side));
  }

  /** The row as one sentence: that of its found rule, or else of its itemset. */
  public String sentence(int row) {
    return foundRule(row)
        .map(rule -> new RuleWords(catalogue.vocabulary()).rule(rule))
        .orElseGet(() -> wording().sentence(items(row)));
  }

  /** Every row, from the first. */
  public int[] rows() {
    return IntStream.range(0, size()).toArray();
  }

  /** These rows, in this order. */
  public ItemsetTable select(int[] rows) {
    Itemsets selected = new Itemsets();
    Map<Integer, Rule> rules = new HashMap<>();
    for (int row : rows) {
      foundRule(row).ifPresent(rule -> rules.put(selected.size(), rule));
      selected.add(items(row), support(row));
    }
    return new ItemsetTable(
        catalogue,
        pairs,
        symmetric,
        selected,
        Arrays.stream(rows).mapToObj(scores::get).toList(),
        rules);
  }

  public ItemsetTable withScores(List<ItemsetScore> others) {
    return new ItemsetTable(catalogue, pairs, symmetric, itemsets, others, foundRules);
  }

  /** Its rows, and then those of another table over the same pairs. */
  public ItemsetTable followedBy(ItemsetTable other) {
    Itemsets all = new Itemsets();
    all.addAll(itemsets);
    all.addAll(other.itemsets);
    Map<Integer, Rule> rules = new HashMap<>(foundRules);
    other.foundRules.forEach((row, rule) -> rules.put(size() + row, rule));
    return new ItemsetTable(
        catalogue,
        pairs,
        symmetric,
        all,
        Stream.concat(scores.stream(), other.scores.stream()).toList(),
        rules);
  }
}
