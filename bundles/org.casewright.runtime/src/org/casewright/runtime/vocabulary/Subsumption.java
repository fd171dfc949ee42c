package org.casewright.runtime.vocabulary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Which concepts lie below which, without a set of ancestors for each: such sets grow with the
 * square of a hierarchy's depth. Equivalent concepts share a rank, and ranks are given in
 * postorder, so all that lies below a concept fills a few intervals of ranks; in a tree, one.
 */
final class Subsumption {
  private final int[] rankOf;

  /** By rank, the first and the last rank of each interval below it, in ascending order. */
  private final List<int[]> below = new ArrayList<>();

  /**
   * @param children by concept, its direct children
   * @param starts every concept, those without a parent first
   */
  Subsumption(int[][] children, int[] starts) {
    int size = children.length;
    rankOf = new int[size];
    Arrays.fill(rankOf, -1);
    // Tarjan's strongly connected components, with stacks of our own since Java's is too shallow.
    int[] visit = new int[size];
    int[] earliest = new int[size];
    int[] nextChild = new int[size];
    int[] path = new int[size];
    int[] unranked = new int[size];
    int visits = 0;
    int waiting = 0;
    for (int start : starts) {
      int depth = visit[start] == 0 ? 0 : -1;
      path[0] = start;
      while (depth >= 0) {
        int concept = path[depth];
        if (visit[concept] == 0) {
          visit[concept] = ++visits;
          earliest[concept] = visits;
          unranked[waiting++] = concept;
        }
        if (nextChild[concept] < children[concept].length) {
          int child = children[concept][nextChild[concept]];
          if (visit[child] == 0) {
            path[++depth] = child;
          } else {
            nextChild[concept]++;
            if (rankOf[child] < 0) {
              earliest[concept] = Math.min(earliest[concept], earliest[child]);
            }
          }
        } else {
          depth--;
          if (earliest[concept] == visit[concept]) {
            int end = waiting;
            do {
              waiting--;
            } while (unranked[waiting] != concept);
            rank(Arrays.copyOfRange(unranked, waiting, end), children);
          }
        }
      }
    }
  }

  /** The same for equivalent concepts, and for no others. */
  int rank(int concept) {
    return rankOf[concept];
  }

  boolean entails(int specific, int general) {
    int at = Arrays.binarySearch(below.get(rankOf[general]), rankOf[specific]);
    return at >= 0 || (-at - 1) % 2 == 1;
  }

  /** Adds the ranks that lie below two of the concepts. */
  void markShared(int[] concepts, BitSet ranks) {
    List<int[]> intervals = new ArrayList<>();
    for (int concept : concepts) {
      addIntervals(rankOf[concept], intervals);
    }
    intervals.sort(Comparator.comparingInt(interval -> interval[0]));
    int covered = -1;
    for (int[] interval : intervals) {
      if (interval[0] <= covered) {
        ranks.set(interval[0], Math.min(covered, interval[1]) + 1);
      }
      covered = Math.max(covered, interval[1]);
    }
  }

  private void rank(int[] equivalents, int[][] children) {
    int rank = below.size();
    List<int[]> intervals = new ArrayList<>();
    intervals.add(new int[] {rank, rank});
    for (int concept : equivalents) {
      rankOf[concept] = rank;
    }
    for (int concept : equivalents) {
      for (int child : children[concept]) {
        if (rankOf[child] != rank) {
          addIntervals(rankOf[child], intervals);
        }
      }
    }
    below.add(merged(intervals));
  }

  private void addIntervals(int rank, List<int[]> intervals) {
    int[] ends = below.get(rank);
    for (int at = 0; at < ends.length; at += 2) {
      intervals.add(new int[] {ends[at], ends[at + 1]});
    }
  }

  private static int[] merged(List<int[]> intervals) {
    intervals.sort(Comparator.comparingInt(interval -> interval[0]));
    int[] ends = new int[2 * intervals.size()];
    int length = 0;
    for (int[] interval : intervals) {
      if (length > 0 && interval[0] <= ends[length - 1] + 1) {
        ends[length - 1] = Math.max(ends[length - 1], interval[1]);
      } else {
        ends[length++] = interval[0];
        ends[length++] = interval[1];
      }
    }
    return Arrays.copyOf(ends, length);
  }
}
