package org.casewright.workbench.mining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.review.RowGroup;
import org.casewright.discovery.review.RowGroups;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.Step;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.kit.Rows;

/** What each step is for, and a table of what it has worked out. */
final class StepPreviews {
  private StepPreviews() {}

  static String purpose(Step step) {
    return switch (step) {
      case INPUT ->
          "Each case is a problem with its solution. A .cw file says itself which columns are which.";
      case CASE_FILTER -> "Mine only some of the cases. Part several entries with commas.";
      case PROPERTIES ->
          "Each case becomes the set of properties that it entails: its values, their ancestors, and its side of each cut point. Cut points that no file declares are chosen once, and then kept.";
      case PROPERTY_FILTER ->
          "Leave out what cannot matter. Name an attribute, such as age, or one property, such as age >= 45.";
      case PAIRS ->
          "Each ordered pair of cases holds items: a property is lost (-), kept (=) or gained (+) from the source to the target.";
      case PAIR_FILTER ->
          "Keep all pairs, those that share at least K properties of the problem, or each case with its K nearest.";
      case MINING ->
          "Finds the closed itemsets. With auto, a few hundred cover the common and the rare changes; a stated support gives all that reach it. Click the plot to pick one.";
      case ITEMSET_FILTER, INTERPRETATION ->
          "Narrow the itemsets before you review them. This does not mine again.";
    };
  }

  /** Runs the step first. */
  static Rows of(Step step, MiningPipeline pipeline, Progress progress) {
    pipeline.runTo(step, progress);
    return switch (step) {
      case INPUT -> attributes(pipeline.domain().vocabulary());
      case CASE_FILTER -> cases(pipeline.selectedCases().cases());
      case PROPERTIES -> properties(pipeline.properties(), property -> true);
      case PROPERTY_FILTER, PAIRS ->
          properties(
              pipeline.properties(),
              Set.copyOf(
                      pipeline
                          .with(pipeline.settings().with(MiningSettings.PairFilter.NONE))
                          .pairs(progress)
                          .catalogue()
                          .properties())
                  ::contains);
      case PAIR_FILTER -> items(pipeline.pairs(progress));
      case MINING, ITEMSET_FILTER, INTERPRETATION -> changes(pipeline.run(progress).table());
    };
  }

  private static Rows attributes(Vocabulary vocabulary) {
    List<Attribute> all = vocabulary.attributes();
    return Rows.of(
        List.of("Attribute", "Role", "Type"),
        all.size(),
        (row, column) ->
            column == 0
                ? all.get(row).name()
                : word(column == 1 ? all.get(row).side() : all.get(row).kind()));
  }

  private static Rows cases(CaseBase cases) {
    return Rows.of(
        List.of("Case", "Solution", "Problem"),
        cases.size(),
        (row, column) ->
            column == 0
                ? cases.id(row)
                : (column == 1 ? cases.solution(row) : cases.problem(row))
                    .describe(cases.vocabulary()));
  }

  private static Rows properties(PropertyTable table, Predicate<Property> kept) {
    int[] listed =
        IntStream.range(0, table.properties().size())
            .filter(index -> kept.test(table.properties().get(index)))
            .toArray();
    return Rows.of(
        List.of("Property", "Side", "Cases"),
        listed.length,
        (row, column) ->
            switch (column) {
              case 0 -> table.properties().get(listed[row]).label();
              case 1 -> word(table.properties().get(listed[row]).side());
              default -> Arrays.stream(table.extent(listed[row])).mapToInt(Long::bitCount).sum();
            });
  }

  private static Rows items(MiningInput input) {
    int[] items = input.transactions().items().stream().toArray();
    return Rows.of(
        List.of("Item", "Side"),
        items.length,
        (row, column) ->
            column == 0
                ? input.catalogue().label(items[row])
                : word(input.catalogue().property(items[row]).side()));
  }

  private static Rows changes(ItemsetTable table) {
    List<RowGroup> themes = RowGroups.bySolutionChange(table, table.rows());
    return Rows.of(
        List.of("Change of solution", "Rows"),
        themes.size(),
        (row, column) ->
            column == 0 ? themes.get(row).title() : (Object) themes.get(row).rows().length);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '/');
  }
}
