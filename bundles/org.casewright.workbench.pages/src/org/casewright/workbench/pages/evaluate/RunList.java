package org.casewright.workbench.pages.evaluate;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.casewright.engine.evaluate.KeptEvaluation;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.pages.parts.ListRows;
import org.eclipse.swt.widgets.Composite;

/** The kept evaluations, the latest first. */
final class RunList {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(ZoneId.systemDefault());

  private final DataTable table;
  private List<KeptEvaluation> runs = List.of();
  private String currentVersion = "";
  private Optional<KeptEvaluation> wanted = Optional.empty();

  RunList(Composite parent, Runnable selectionChanged) {
    table = new DataTable(parent, "run");
    table.hideBar();
    table.onArranged(
        () -> {
          wanted.ifPresent(run -> table.select(runs.indexOf(run)));
          wanted = Optional.empty();
        });
    ListRows.keepSelection(table);
    table.onSelection(selectionChanged);
  }

  /**
   * @param version of the files as they stand
   * @param select else the selection stays
   */
  void show(List<KeptEvaluation> all, String version, Optional<KeptEvaluation> select) {
    wanted = select.or(() -> selected().stream().findFirst()).filter(all::contains);
    runs = all;
    currentVersion = version;
    table.refit(
        new ListRows<>(all)
            .column("Run", KeptEvaluation::number)
            .column("Result", KeptEvaluation::result)
            .column("Cases", KeptEvaluation::cases)
            .column("Rules", KeptEvaluation::rules)
            .column("Method", KeptEvaluation::method)
            .column("When", run -> WHEN.format(run.when()))
            .column(
                "Files", run -> run.version().equals(version) ? "as they stand" : "changed since"));
  }

  /** The latest first. */
  List<KeptEvaluation> selected() {
    return ListRows.selected(table, KeptEvaluation.class).stream()
        .sorted(Comparator.comparingInt(KeptEvaluation::number).reversed())
        .toList();
  }

  boolean isCurrent(KeptEvaluation run) {
    return run.version().equals(currentVersion);
  }

  /** The run just before this one. */
  Optional<KeptEvaluation> before(KeptEvaluation run) {
    return runs.stream().filter(other -> other.number() < run.number()).findFirst();
  }
}
