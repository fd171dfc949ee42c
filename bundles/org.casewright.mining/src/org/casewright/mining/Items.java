package org.casewright.mining;

/**
 * Items as numbers: three for each property, one a mark. An itemset is an ascending array of them,
 * which holds a property at most once.
 */
public final class Items {
  public static final int MARKS = 3;
  private static final Mark[] BY_ORDINAL = Mark.values();

  private Items() {}

  public static int of(int property, Mark mark) {
    return MARKS * property + mark.ordinal();
  }

  public static int property(int item) {
    return item / MARKS;
  }

  public static Mark mark(int item) {
    return BY_ORDINAL[item % MARKS];
  }

  public static boolean isChange(int item) {
    return mark(item) != Mark.KEPT;
  }

  public static boolean hasChange(int[] items) {
    for (int item : items) {
      if (isChange(item)) {
        return true;
      }
    }
    return false;
  }

  /** The item that the pair holds when its source and target trade places. */
  public static int mirror(int item) {
    return item + 2 - 2 * (item % MARKS);
  }

  public static int[] mirror(int[] items) {
    int[] mirrored = new int[items.length];
    for (int at = 0; at < items.length; at++) {
      mirrored[at] = mirror(items[at]);
    }
    return mirrored;
  }

  /** Whether every item of the part is in the whole. */
  public static boolean containsAll(int[] whole, int[] part) {
    int found = 0;
    for (int at = 0; at < whole.length && found < part.length && whole[at] <= part[found]; at++) {
      if (whole[at] == part[found]) {
        found++;
      }
    }
    return found == part.length;
  }
}
