package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.pairs.Pairs;
import org.casewright.core.properties.Property;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.review.ExamplePairs;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.Pipelines;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;

/** The pairs of cases that confirm a row and those that contradict it, in a tab each. */
final class ExamplePairTables {
  private static final List<String> COLUMNS = List.of("Pair", "Problem", "Solution");

  private final Half confirming;
  private final Half contradicting;
  private final Runner runner;

  private record Half(CTabItem tab, DataTable table, String title) {
    static Half in(CTabFolder tabs, String title) {
      DataTable table = new DataTable(Widgets.tab(tabs, title), "pair");
      table.hideBar();
      return new Half(tabs.getItem(tabs.getItemCount() - 1), table, title);
    }

    void show(ExamplePairs all, Pairs pairs) {
      Widgets.retitle(
          tab,
          title + ": " + Numbers.count(pairs.size(), all.near() ? "near pair" : "sampled pair"));
      table.refit(
          Rows.of(
              COLUMNS,
              pairs.size(),
              (pair, column) ->
                  cell(all.cases(), pairs.sources()[pair], pairs.targets()[pair], column)));
    }

    void clear(String remark) {
      Widgets.retitle(tab, title + remark);
      table.show(Rows.of(COLUMNS, 0, (pair, column) -> ""));
    }
  }

  ExamplePairTables(CTabFolder tabs) {
    confirming = Half.in(tabs, "Confirming");
    contradicting = Half.in(tabs, "Contradicting");
    runner = Runner.quiet(tabs);
  }

  void show(ReviewSession session, MiningRun run, int row) {
    Optional<GainReview> gains = session.ranking().map(Ranking::gains);
    runner.run(
        "Finding pairs",
        progress -> find(session.pipelines(), run, gains, row, progress),
        found -> {
          if (found.isPresent()) {
            confirming.show(found.get(), found.get().confirming());
            contradicting.show(found.get(), found.get().contradicting());
          } else {
            clear(": the cases have changed");
          }
        });
  }

  void clear(String remark) {
    runner.abandon();
    confirming.clear(remark);
    contradicting.clear(remark);
  }

  /** None if the run's files no longer give its properties. */
  private static Optional<ExamplePairs> find(
      Pipelines pipelines, MiningRun run, Optional<GainReview> gains, int row, Progress progress) {
    try {
      MiningPipeline pipeline = pipelines.of(run, progress);
      Set<String> labels =
          pipeline.pairs(progress).catalogue().properties().stream()
              .map(ExamplePairTables::identity)
              .collect(Collectors.toSet());
      boolean fits =
          run.table().catalogue().properties().stream()
              .map(ExamplePairTables::identity)
              .allMatch(labels::contains);
      if (!fits) {
        return Optional.empty();
      }
      // Where the row's rule says more than its itemset, the pairs are the rule's, like its
      // figures.
      return gains
          .filter(known -> known.leavesOpen(row))
          .flatMap(known -> known.draft(row, progress))
          .map(rule -> ExamplePairs.of(pipeline, rule, progress))
          .or(() -> Optional.of(ExamplePairs.of(pipeline, run.table(), row, progress)));
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  private static String identity(Property property) {
    return property.side() + " " + property.label();
  }

  private static String cell(CaseBase cases, int source, int target, int column) {
    if (column == 0) {
      return cases.id(source) + " → " + cases.id(target);
    }
    boolean isSolution = column == 2;
    List<Attribute> attributes =
        cases.vocabulary().attributes(isSolution ? Side.SOLUTION : Side.PROBLEM);
    List<String> parts = new ArrayList<>();
    for (Attribute attribute : attributes) {
      String before = value(cases, attribute, source);
      String after = value(cases, attribute, target);
      String name =
          isSolution && attributes.size() == 1 || attribute.isBare() ? "" : attribute.name() + " ";
      if (!before.equals(after)) {
        parts.add(
            name
                + (attribute.kind() == Kind.SET
                    ? members(cases.column(attribute.name()), source, target)
                    : before + " → " + after));
      } else if (isSolution) {
        parts.add(name + "stays " + before);
      }
    }
    return String.join("; ", parts);
  }

  /** Sets differ in few of their members, so only those are named. */
  private static String members(Column column, int source, int target) {
    List<String> before = names(column, source);
    List<String> after = names(column, target);
    return Stream.concat(
            before.stream().filter(name -> !after.contains(name)).map(name -> "−" + name),
            after.stream().filter(name -> !before.contains(name)).map(name -> "+" + name))
        .collect(Collectors.joining(" "));
  }

  private static List<String> names(Column column, int row) {
    return column.value(row).stream().flatMap(value -> ((Symbols) value).names().stream()).toList();
  }

  private static String value(CaseBase cases, Attribute attribute, int row) {
    return cases.column(attribute.name()).value(row).map(attribute::show).orElse("unknown");
  }
}
