package org.casewright.mining;

import java.util.Arrays;

/** A growing list of itemsets with their supports, packed into three arrays. */
public final class Itemsets {
  private int[] items = new int[256];
  private int[] starts = new int[33];
  private long[] supports = new long[32];
  private int size;

  public int size() {
    return size;
  }

  /** The number of items in all itemsets together. */
  public int volume() {
    return starts[size];
  }

  /** The number of pairs that hold the itemset. */
  public long support(int index) {
    return supports[index];
  }

  public int length(int index) {
    return starts[index + 1] - starts[index];
  }

  public int item(int index, int position) {
    return items[starts[index] + position];
  }

  /** A copy of its {@link Items}. */
  public int[] items(int index) {
    return Arrays.copyOfRange(items, starts[index], starts[index + 1]);
  }

  /** Whether the itemset has one of the items that are flagged. */
  public boolean hasAny(int index, boolean[] flagged) {
    for (int at = starts[index]; at < starts[index + 1]; at++) {
      if (flagged[items[at]]) {
        return true;
      }
    }
    return false;
  }

  public void add(int[] itemset, long support) {
    add(itemset, itemset.length, support);
  }

  public void addAll(Itemsets others) {
    for (int index = 0; index < others.size; index++) {
      add(others.items(index), others.supports[index]);
    }
  }

  void add(int[] itemset, int length, long support) {
    int start = starts[size];
    if (start + length > items.length) {
      items = Arrays.copyOf(items, start + length + start / 2);
    }
    if (size == supports.length) {
      supports = Arrays.copyOf(supports, 2 * size);
      starts = Arrays.copyOf(starts, 2 * size + 1);
    }
    System.arraycopy(itemset, 0, items, start, length);
    supports[size++] = support;
    starts[size] = start + length;
  }
}
