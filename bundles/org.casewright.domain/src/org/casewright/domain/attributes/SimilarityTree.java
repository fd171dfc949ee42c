package org.casewright.domain.attributes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolTree;
import org.casewright.runtime.vocabulary.Taxonomy;

/** A tree of symbols as rows, the root first, and the ways to rearrange it. Immutable. */
public final class SimilarityTree {
  /**
   * A group or a symbol.
   *
   * @param parent the row of its group; -1 for the root
   */
  public record SymbolRow(SymbolNode node, int depth, int parent) {
    public boolean isGroup() {
      return !node.children().isEmpty();
    }

    /** The names within it, its own first. */
    public Stream<String> names() {
      return namesIn(node);
    }
  }

  private final SymbolTree tree;
  private final Set<String> symbols;
  private final List<SymbolRow> rows = new ArrayList<>();

  /**
   * @param symbols the attribute's values
   */
  public SimilarityTree(SymbolTree tree, Set<String> symbols) {
    this.tree = tree;
    this.symbols = symbols;
    list(tree.root(), 0, -1);
  }

  /**
   * A tree to start from. It groups the symbols by the concepts above them, following each one's
   * first parent, and gives a group the score that two of its branches have by default.
   */
  public static SymbolTree of(Attribute attribute, CaseBase cases, Set<String> symbols) {
    if (symbols.isEmpty()) {
      throw new InputException(
          "missing-value",
          Place.NOWHERE,
          "No case has a value for \"" + attribute.name() + "\", so there is nothing to group.",
          "Add cases first.");
    }
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Map<Optional<String>, Set<String>> below = new HashMap<>();
    for (String symbol : symbols) {
      Optional<String> next = Optional.of(symbol);
      while (next.isPresent()) {
        String name = next.get();
        next =
            taxonomy.equivalents(name).stream()
                .flatMap(same -> taxonomy.parents(same).stream())
                .filter(parent -> !taxonomy.entails(parent, name))
                .findFirst();
        below.computeIfAbsent(next, key -> new LinkedHashSet<>()).add(name);
      }
    }
    SimilarityMatrix usual =
        new SimilarityMatrix(attribute.withSimilarity(LocalSimilarity.DEFAULT), cases);
    SymbolNode root = branch(Optional.empty(), below, symbols, usual);
    // The language gives the root no name.
    return new SymbolTree(
        root.name().filter(symbols::contains).isPresent()
            ? new SymbolNode(Optional.empty(), 0, List.of(root))
            : new SymbolNode(Optional.empty(), root.similarity(), root.children()));
  }

  private static SymbolNode branch(
      Optional<String> name,
      Map<Optional<String>, Set<String>> below,
      Set<String> symbols,
      SimilarityMatrix usual) {
    List<SymbolNode> children =
        below.getOrDefault(name, Set.of()).stream()
            .map(child -> branch(Optional.of(child), below, symbols, usual))
            .toList();
    if (children.size() == 1 && name.filter(symbols::contains).isEmpty()) {
      return children.get(0);
    }
    List<String> samples =
        Stream.concat(
                children.stream()
                    .flatMap(child -> namesIn(child).filter(symbols::contains).limit(1)),
                name.stream())
            .limit(2)
            .toList();
    double score =
        children.isEmpty() ? 1 : name.isEmpty() ? 0 : usual.score(samples.get(0), samples.get(1));
    return new SymbolNode(name, SimilarityCurve.hundredths(score), children);
  }

  public SymbolTree similarity() {
    return tree;
  }

  public List<SymbolRow> rows() {
    return rows;
  }

  /** The attribute's values that the tree leaves to the default. */
  public List<String> missing() {
    Set<String> present = rows.get(0).names().collect(Collectors.toSet());
    return symbols.stream().filter(symbol -> !present.contains(symbol)).toList();
  }

  /** With the missing values below the root. */
  public SimilarityTree completed() {
    return changed(
        Set.of(),
        0,
        root -> List.of(adding(root, missing().stream().map(SymbolNode::leaf).toList())));
  }

  public SimilarityTree scored(int group, double similarity) {
    return changed(
        Set.of(), group, node -> List.of(new SymbolNode(node.name(), similarity, node.children())));
  }

  /** A value that the group stood for stays, as a member. */
  public SimilarityTree named(int group, Optional<String> name) {
    return changed(
        Set.of(),
        group,
        node ->
            List.of(
                adding(
                    new SymbolNode(name, node.similarity(), node.children()),
                    name.equals(node.name()) ? List.of() : ownValue(node))));
  }

  /**
   * These rows as a new last member of the lowest group that holds them all. Its score lies halfway
   * from that group's to 1.
   */
  public SimilarityTree grouped(Set<Integer> chosen) {
    Set<Integer> moved = topmost(chosen);
    int home = homeOf(chosen);
    SymbolNode group =
        new SymbolNode(
            Optional.empty(),
            SimilarityCurve.hundredths((1 + rows.get(home).node.similarity()) / 2),
            nodes(moved));
    return moved.isEmpty()
        ? this
        : changed(moved, home, node -> List.of(adding(node, List.of(group))));
  }

  /** The lowest group that holds all these rows. */
  private int homeOf(Set<Integer> chosen) {
    Set<Integer> members = topmost(chosen);
    int home = members.stream().findFirst().map(row -> rows.get(row).parent).orElse(0);
    for (int row : members) {
      while (home == row || !isWithin(row, Set.of(home))) {
        home = rows.get(home).parent;
      }
    }
    return home;
  }

  /** The group's members take its place. The root stays. */
  public SimilarityTree ungrouped(int group) {
    return group == 0 || !rows.get(group).isGroup()
        ? this
        : changed(
            Set.of(),
            group,
            node -> Stream.concat(ownValue(node).stream(), node.children().stream()).toList());
  }

  /** Nothing moves into itself. */
  public SimilarityTree moved(Set<Integer> chosen, int group) {
    Set<Integer> moved = topmost(chosen);
    return isWithin(group, moved)
        ? this
        : changed(moved, group, node -> List.of(adding(node, nodes(moved))));
  }

  private void list(SymbolNode node, int depth, int parent) {
    int row = rows.size();
    rows.add(new SymbolRow(node, depth, parent));
    node.children().forEach(child -> list(child, depth + 1, row));
  }

  private static Stream<String> namesIn(SymbolNode node) {
    return Stream.concat(
        node.name().stream(), node.children().stream().flatMap(SimilarityTree::namesIn));
  }

  private boolean isWithin(int row, Set<Integer> groups) {
    return row >= 0 && (groups.contains(row) || isWithin(rows.get(row).parent, groups));
  }

  /** Without the root, and without the rows that move with their group. */
  private Set<Integer> topmost(Set<Integer> chosen) {
    Set<Integer> below = new TreeSet<>(chosen);
    below.remove(0);
    return below.stream()
        .filter(row -> !isWithin(rows.get(row).parent, below))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private List<SymbolNode> nodes(Set<Integer> chosen) {
    return chosen.stream().map(row -> rows.get(row).node).toList();
  }

  private List<SymbolNode> ownValue(SymbolNode group) {
    return group.name().filter(symbols::contains).map(SymbolNode::leaf).stream().toList();
  }

  private static SymbolNode adding(SymbolNode group, List<SymbolNode> more) {
    return new SymbolNode(
        group.name(),
        group.similarity(),
        Stream.concat(group.children().stream(), more.stream()).toList());
  }

  /** Built from the last row up, so that each group's members are ready before it. */
  private SimilarityTree changed(
      Set<Integer> removed, int changedRow, Function<SymbolNode, List<SymbolNode>> change) {
    Map<Integer, Deque<SymbolNode>> members = new HashMap<>();
    Function<Integer, Deque<SymbolNode>> membersOf =
        row -> members.computeIfAbsent(row, key -> new ArrayDeque<>());
    for (int at = rows.size() - 1; at >= 0; at--) {
      SymbolRow row = rows.get(at);
      SymbolNode node =
          new SymbolNode(row.node.name(), row.node.similarity(), List.copyOf(membersOf.apply(at)));
      List<SymbolNode> next =
          removed.contains(at)
              ? List.of()
              : at == changedRow
                  ? change.apply(node)
                  : row.isGroup() && node.children().isEmpty() ? ownValue(node) : List.of(node);
      for (int last = next.size() - 1; last >= 0; last--) {
        membersOf.apply(row.parent).addFirst(next.get(last));
      }
    }
    return new SimilarityTree(
        new SymbolTree(membersOf.apply(-1).getFirst(), tree.source(), tree.target()), symbols);
  }
}
