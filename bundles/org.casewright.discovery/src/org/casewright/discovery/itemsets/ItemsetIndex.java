package org.casewright.discovery.itemsets;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.casewright.mining.Items;

/** Finds the rows of a table by their content, without making a key for each. */
public final class ItemsetIndex {
  private static final Pattern SEPARATOR =
      Pattern.compile(Catalogue.KEY_SEPARATOR, Pattern.LITERAL);
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final ItemsetTable table;
  private final long[] itemHashes;
  private final Map<Long, Integer> rows;

  public ItemsetIndex(ItemsetTable table) {
    this.table = table;
    itemHashes =
        IntStream.range(0, table.catalogue().items())
            .mapToLong(item -> hash(table.catalogue().keyPart(item)))
            .toArray();
    rows = new HashMap<>(4 * table.size());
    for (int row = 0; row < table.size(); row++) {
      for (long fingerprint : fingerprints(row)) {
        rows.put(fingerprint, row);
      }
    }
  }

  /** The row that has this among its {@linkplain ItemsetTable#keys keys}. */
  public OptionalInt rowOf(String key) {
    int row = rows.getOrDefault(fingerprint(key), -1);
    return row < 0 ? OptionalInt.empty() : OptionalInt.of(row);
  }

  /** Its rows that the other table lacks. */
  public BitSet missingFrom(ItemsetIndex other) {
    BitSet missing = new BitSet();
    missing.set(0, table.size());
    rows.forEach(
        (fingerprint, row) ->
            missing.set(row, missing.get(row) && !other.rows.containsKey(fingerprint)));
    return missing;
  }

  /** Sums of 64-bit hashes: among a million rows, the odds of two alike are one in ten million. */
  private long[] fingerprints(int row) {
    if (table.foundRule(row).isPresent()) {
      return new long[] {fingerprint(table.key(row))};
    }
    long stated = 0;
    long mirrored = 0;
    for (int item : table.catalogue().simplified(table.items(row))) {
      stated += itemHashes[item];
      mirrored += itemHashes[Items.mirror(item)];
    }
    return table.symmetric() ? new long[] {stated, mirrored} : new long[] {stated};
  }

  private static long fingerprint(String key) {
    return SEPARATOR.splitAsStream(key).mapToLong(ItemsetIndex::hash).sum();
  }

  private static long hash(String text) {
    long hash = text.length();
    for (int at = 0; at < text.length(); at++) {
      hash = (hash ^ text.charAt(at)) * MIXER;
      hash ^= hash >>> 32;
    }
    return hash;
  }
}
