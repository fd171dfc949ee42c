package org.casewright.discovery.learn.retrieval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;

/** Sums up the differences between symbols: of many as a tree, by average linkage. */
final class SymbolClustering {
  /** A group that is no more alike than this beyond the group around it tells nothing. */
  private static final double LEAST_RISE = 0.05;

  /** So few symbols have few pairs too, and a tree would lose what one of them lies between. */
  private static final int MOST_IN_PAIRS = 4;

  private record SymbolCluster(SymbolNode node, List<Integer> members) {}

  private SymbolClustering() {}

  /**
   * @param counts how many cases have each of the two or more names; frequent pairs count for more
   */
  static LocalSimilarity summary(List<String> names, int[] counts, double[][] differences) {
    return names.size() <= MOST_IN_PAIRS
        ? pairs(names, differences)
        : tree(names, counts, differences);
  }

  private static LocalSimilarity pairs(List<String> names, double[][] differences) {
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
    for (int first = 0; first < names.size(); first++) {
      for (int second = first + 1; second < names.size(); second++) {
        entries.add(
            new LocalSimilarity.PairSimilarity(
                names.get(first), names.get(second), rounded(1 - differences[first][second])));
      }
    }
    return new LocalSimilarity.PairTable(entries);
  }

  private static double rounded(double similarity) {
    return Math.rint(100 * similarity) / 100;
  }

  private static LocalSimilarity tree(List<String> names, int[] counts, double[][] differences) {
    List<SymbolCluster> clusters = new ArrayList<>();
    for (int at = 0; at < names.size(); at++) {
      clusters.add(new SymbolCluster(SymbolNode.leaf(names.get(at)), List.of(at)));
    }
    while (clusters.size() > 1) {
      int first = 0;
      int second = 1;
      double least = Double.POSITIVE_INFINITY;
      for (int one = 0; one < clusters.size(); one++) {
        for (int other = one + 1; other < clusters.size(); other++) {
          double difference =
              meanDifference(clusters.get(one), clusters.get(other), counts, differences);
          if (difference < least) {
            least = difference;
            first = one;
            second = other;
          }
        }
      }
      SymbolCluster later = clusters.remove(second);
      clusters.set(first, joined(clusters.get(first), later, 1 - least));
    }
    return new LocalSimilarity.SymbolTree(simplified(clusters.get(0).node()));
  }

  private static double meanDifference(
      SymbolCluster first, SymbolCluster second, int[] counts, double[][] differences) {
    double sum = 0;
    double weights = 0;
    for (int one : first.members()) {
      for (int other : second.members()) {
        double weight = (counts[one] + 1.0) * (counts[other] + 1.0);
        sum += weight * differences[one][other];
        weights += weight;
      }
    }
    return sum / weights;
  }

  private static SymbolCluster joined(
      SymbolCluster first, SymbolCluster second, double similarity) {
    return new SymbolCluster(
        new SymbolNode(Optional.empty(), similarity, List.of(first.node(), second.node())),
        Stream.concat(first.members().stream(), second.members().stream()).toList());
  }

  /** With round similarities, and without the groups that tell nothing. */
  private static SymbolNode simplified(SymbolNode node) {
    List<SymbolNode> children = new ArrayList<>();
    addDistinct(node, node.similarity(), children);
    return new SymbolNode(node.name(), rounded(node.similarity()), children);
  }

  private static void addDistinct(SymbolNode node, double around, List<SymbolNode> distinct) {
    for (SymbolNode child : node.children()) {
      if (child.children().isEmpty() || child.similarity() > around + LEAST_RISE) {
        distinct.add(simplified(child));
      } else {
        addDistinct(child, around, distinct);
      }
    }
  }
}
