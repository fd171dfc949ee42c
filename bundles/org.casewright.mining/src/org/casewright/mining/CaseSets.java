package org.casewright.mining;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes {@link CaseSet}s for one thread, and shares them with all others: the same side recurs in
 * many rectangles, and is counted once. A race at worst counts one twice.
 */
final class CaseSets {
  private static final int BUCKETS = 1 << 16;
  private static final long MOST_BYTES = Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 6);
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final CaseMatrix matrix;
  private final int properties;
  private final @Nullable CaseSet[] buckets;
  private final AtomicLong bytes;
  private final int[] places;
  private final long[] words;
  private final int[] undecided;

  CaseSets(CaseMatrix matrix, int properties) {
    this(matrix, properties, new @Nullable CaseSet[BUCKETS], new AtomicLong());
  }

  private CaseSets(
      CaseMatrix matrix, int properties, @Nullable CaseSet[] buckets, AtomicLong bytes) {
    this.matrix = matrix;
    this.properties = properties;
    this.buckets = buckets;
    this.bytes = bytes;
    places = new int[matrix.blocks.length];
    words = new long[matrix.blocks.length];
    undecided = new int[properties];
  }

  CaseSets forAnotherThread() {
    return new CaseSets(matrix, properties, buckets, bytes);
  }

  int blocks() {
    return words.length;
  }

  CaseSet everyCase() {
    return of(matrix.occupied, null);
  }

  /**
   * The cases of a plain bit set; a superset, if one is at hand, spares counting what it settles.
   */
  CaseSet of(long[] dense, @Nullable CaseSet superset) {
    int length = 0;
    for (int place = 0; place < dense.length; place++) {
      places[length] = place;
      words[length] = dense[place];
      length += dense[place] == 0 ? 0 : 1;
    }
    return intern(length, superset, null);
  }

  /** Those that have the property if {@code has} is 1, those that lack it if 0. */
  CaseSet narrow(CaseSet set, int property, int has) {
    CaseSet known = set.subsets[2 * property + has];
    return known != null ? known : split(set, property, has);
  }

  private CaseSet split(CaseSet set, int property, int has) {
    CaseSet subset = set;
    if (set.counts[property] != has * set.size) {
      subset = intern(intersect(set, property, has - 1L), set, set.subsets[2 * property + 1 - has]);
    }
    set.subsets[2 * property + has] = subset;
    return subset;
  }

  private int intersect(CaseSet set, int property, long flip) {
    int length = 0;
    for (int at = 0; at < set.words.length; at++) {
      long word = set.words[at] & (matrix.blocks[set.places[at]][property] ^ flip);
      places[length] = set.places[at];
      words[length] = word;
      length += (int) ((word | -word) >>> 63);
    }
    return length;
  }

  /** The set now in {@link #places} and {@link #words}; with the rest, it makes up the superset. */
  private CaseSet intern(int length, @Nullable CaseSet superset, @Nullable CaseSet rest) {
    long mixed = 0;
    for (int at = 0; at < length; at++) {
      mixed = (Long.rotateLeft(mixed, 29) + places[at] ^ words[at]) * GOLDEN_RATIO;
    }
    int hash = (int) ((mixed ^ mixed >>> 32) * GOLDEN_RATIO >>> 32);
    for (CaseSet known = buckets[hash & BUCKETS - 1]; known != null; known = known.nextInBucket) {
      if (known.hash == hash && matches(known, length)) {
        return known;
      }
    }
    return create(
        length,
        hash,
        superset != null && rest != null ? subtract(superset, rest) : count(length, superset));
  }

  private boolean matches(CaseSet known, int length) {
    boolean same = known.words.length == length;
    for (int at = 0; same && at < length; at++) {
      same = known.words[at] == words[at] && known.places[at] == places[at];
    }
    return same;
  }

  private CaseSet create(int length, int hash, int[] counts) {
    if (bytes.get() > MOST_BYTES) {
      forget();
    }
    int bucket = hash & BUCKETS - 1;
    CaseSet set =
        new CaseSet(
            Arrays.copyOf(places, length),
            Arrays.copyOf(words, length),
            size(length),
            counts,
            hash,
            buckets[bucket]);
    buckets[bucket] = set;
    bytes.addAndGet(set.bytes());
    return set;
  }

  private int size(int length) {
    int size = 0;
    for (int at = 0; at < length; at++) {
      size += Long.bitCount(words[at]) << matrix.exponents[places[at]];
    }
    return size;
  }

  private int[] subtract(CaseSet whole, CaseSet part) {
    int[] counts = new int[properties];
    for (int property = 0; property < counts.length; property++) {
      counts[property] = whole.counts[property] - part.counts[property];
    }
    return counts;
  }

  private int[] count(int length, @Nullable CaseSet superset) {
    int[] counts = new int[properties];
    int size = size(length);
    int open = 0;
    for (int property = 0; property < counts.length; property++) {
      if (superset == null
          || superset.counts[property] > 0 && superset.counts[property] < superset.size) {
        undecided[open++] = property;
      } else if (superset.counts[property] > 0) {
        counts[property] = size;
      }
    }
    for (int at = 0; at < length; at++) {
      countBlock(places[at], words[at], open, counts);
    }
    return counts;
  }

  private void countBlock(int place, long cases, int open, int[] counts) {
    long[] block = matrix.blocks[place];
    int exponent = matrix.exponents[place];
    for (int at = 0; at < open; at++) {
      int property = undecided[at];
      counts[property] += Long.bitCount(cases & block[property]) << exponent;
    }
  }

  /** Cuts every link too, or the sets that a search stands on would keep all the others alive. */
  private void forget() {
    bytes.set(0);
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      for (CaseSet set = buckets[bucket]; set != null; set = set.nextInBucket) {
        Arrays.fill(set.subsets, null);
      }
      buckets[bucket] = null;
    }
  }
}
