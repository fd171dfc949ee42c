package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.InnerValue;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;

/** The scores that a table or a tree gives to pairs of symbols. */
final class StatedScores {
  /** By the case's symbol and the query's. */
  private final Map<List<String>, Double> pairs = new HashMap<>();

  /** For each symbol of a tree, the nodes from the root down to its own. */
  private final Map<String, List<SymbolNode>> paths = new HashMap<>();

  private final InnerValue ofSource;
  private final InnerValue ofTarget;

  StatedScores(LocalSimilarity similarity) {
    if (similarity instanceof LocalSimilarity.PairTable table) {
      for (LocalSimilarity.PairSimilarity entry : table.entries()) {
        if (!entry.directed()) {
          pairs.put(List.of(entry.first(), entry.second()), entry.similarity());
          pairs.put(List.of(entry.second(), entry.first()), entry.similarity());
        }
      }
      for (LocalSimilarity.PairSimilarity entry : table.entries()) {
        if (entry.directed()) {
          pairs.put(List.of(entry.first(), entry.second()), entry.similarity());
        }
      }
    }
    if (similarity instanceof LocalSimilarity.SymbolTree tree) {
      addPaths(tree.root(), List.of());
      ofSource = tree.source();
      ofTarget = tree.target();
    } else {
      ofSource = InnerValue.OPTIMISTIC;
      ofTarget = InnerValue.OPTIMISTIC;
    }
  }

  boolean isEmpty() {
    return pairs.isEmpty() && paths.isEmpty();
  }

  /** Empty if nothing is stated for them. */
  OptionalDouble between(String source, String query) {
    List<SymbolNode> ours = paths.get(source);
    List<SymbolNode> theirs = paths.get(query);
    if (ours != null && theirs != null && !source.equals(query)) {
      return OptionalDouble.of(inTree(ours, theirs));
    }
    Double listed = pairs.get(List.of(source, query));
    return listed == null ? OptionalDouble.empty() : OptionalDouble.of(listed);
  }

  private double inTree(List<SymbolNode> source, List<SymbolNode> query) {
    int shared = 1;
    while (shared < Math.min(source.size(), query.size())
        && source.get(shared) == query.get(shared)) {
      shared++;
    }
    SymbolNode lowest = source.get(shared - 1);
    if (shared < source.size() && shared < query.size()) {
      return lowest.similarity();
    }
    return switch (shared == source.size() ? ofSource : ofTarget) {
      case OPTIMISTIC -> 1;
      case PESSIMISTIC -> lowest.similarity();
      case AVERAGE -> lowest.similarity() + (1 - lowest.similarity()) / leaves(lowest);
    };
  }

  private static int leaves(SymbolNode node) {
    return Math.max(1, node.children().stream().mapToInt(StatedScores::leaves).sum());
  }

  private void addPaths(SymbolNode node, List<SymbolNode> above) {
    List<SymbolNode> path = new ArrayList<>(above);
    path.add(node);
    if (node.name().isPresent()) {
      paths.put(node.name().get(), path);
    }
    for (SymbolNode child : node.children()) {
      addPaths(child, path);
    }
  }
}
