package org.casewright.discovery.review;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.mining.Items;
import org.casewright.runtime.vocabulary.Side;

/** Groups rows into {@link RowGroup}s. Within a theme they keep their order. */
public final class RowGroups {
  private final Catalogue catalogue;
  private final int[][] changing;

  private RowGroups(ItemsetTable table, int[] rows) {
    catalogue = table.catalogue();
    List<IntStream.Builder> byProperty =
        Stream.generate(IntStream::builder).limit(catalogue.properties().size()).toList();
    for (int at = 0; at < rows.length; at++) {
      for (int item : table.items(rows[at])) {
        if (Items.isChange(item)) {
          byProperty.get(Items.property(item)).add(at);
        }
      }
    }
    changing =
        byProperty.stream().map(positions -> positions.build().toArray()).toArray(int[][]::new);
  }

  /** One theme for each change of solution, the largest first. */
  public static List<RowGroup> bySolutionChange(ItemsetTable table, int[] rows) {
    Map<IntBuffer, IntStream.Builder> groups = new LinkedHashMap<>();
    for (int row : rows) {
      groups
          .computeIfAbsent(
              IntBuffer.wrap(table.catalogue().changes(table.items(row), Side.SOLUTION)),
              change -> IntStream.builder())
          .add(row);
    }
    return groups.entrySet().stream()
        .map(
            group ->
                new RowGroup(
                    table.wording().solutionChange(group.getKey().array()),
                    group.getValue().build().toArray(),
                    List.of()))
        .sorted(Comparator.comparingInt(theme -> -theme.rows().length))
        .toList();
  }

  /** Each attribute, and below it the hierarchy of its values, with the rows that change them. */
  public static List<RowGroup> byBranch(ItemsetTable table, int[] rows) {
    RowGroups themes = new RowGroups(table, rows);
    List<Property> properties = table.catalogue().properties();
    Map<String, List<Integer>> byAttribute = new LinkedHashMap<>();
    for (int property = 0; property < properties.size(); property++) {
      byAttribute
          .computeIfAbsent(properties.get(property).attribute().name(), name -> new ArrayList<>())
          .add(property);
    }
    List<RowGroup> branches = new ArrayList<>();
    byAttribute.forEach(
        (name, members) -> themes.branch(name, members, members, rows).ifPresent(branches::add));
    return branches;
  }

  private Optional<RowGroup> branch(
      String title, List<Integer> members, List<Integer> below, int[] rows) {
    BitSet positions = new BitSet();
    members.forEach(property -> Arrays.stream(changing[property]).forEach(positions::set));
    if (positions.isEmpty()) {
      return Optional.empty();
    }
    List<RowGroup> children = new ArrayList<>();
    for (int top : below) {
      if (below.stream().noneMatch(other -> isBelow(top, other))) {
        List<Integer> lower = below.stream().filter(other -> isBelow(other, top)).toList();
        branch(
                catalogue.properties().get(top).label(),
                Stream.concat(Stream.of(top), lower.stream()).toList(),
                lower,
                rows)
            .ifPresent(children::add);
      }
    }
    return Optional.of(
        new RowGroup(title, positions.stream().map(at -> rows[at]).toArray(), children));
  }

  /** Cuts imply one another too, but read better side by side. */
  private boolean isBelow(int specific, int general) {
    Property lower = catalogue.properties().get(specific);
    Property upper = catalogue.properties().get(general);
    return !lower.attribute().kind().isRanged()
        && lower.implies(upper, catalogue.taxonomy())
        && !upper.implies(lower, catalogue.taxonomy());
  }
}
