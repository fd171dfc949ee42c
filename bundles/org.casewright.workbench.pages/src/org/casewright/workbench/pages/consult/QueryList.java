package org.casewright.workbench.pages.consult;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.open.Queries;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.consult.Agreement;
import org.casewright.engine.consult.BareAnswer;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The queries of a file, each with how it is answered. It is hidden while there is no file. */
final class QueryList {
  private final Composite pane;
  private final Label title;
  private final Label summary;
  private final DataTable table;
  private final Button nextWrong;
  private final Banner banner;
  private final Runner runner;
  private final Consumer<GivenQuery> picked;
  private Optional<Path> file = Optional.empty();
  private Optional<Adviser> answering = Optional.empty();
  private BitSet faults = new BitSet();
  private int current = -1;

  private record ListedQuery(Case stored, StatedQuery query, String answer, Agreement agreement) {}

  private record QueryListing(List<ListedQuery> queries, List<Diagnostic> diagnostics) {}

  QueryList(SashForm sash, Banner banner, Consumer<GivenQuery> picked) {
    this.banner = banner;
    this.picked = picked;
    runner = new Runner(banner);
    pane = Widgets.column(sash);
    Composite head = Widgets.row(pane, 1);
    title = Widgets.paragraph(head, "");
    title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    summary = Widgets.paragraph(head, "");
    table = new DataTable(pane, "query", "queries");
    table.hideBar();
    table.onSelection(this::selectionChanged);
    table.table().addListener(SWT.MouseUp, event -> pick());
    table.onOpen(row -> pick());
    table.onArranged(
        () -> {
          if (table.selection().length == 0 && table.arranged().length > 0) {
            table.select(Math.max(0, Math.min(current, table.arranged().length - 1)));
            selectionChanged();
          }
        });
    Composite foot = Parts.flow(pane);
    nextWrong = Widgets.button(foot, "Ne&xt Wrong", this::selectNextWrong);
    Widgets.button(foot, "Close", () -> load(Optional.empty()));
    load(Optional.empty());
  }

  /** The first query is picked once {@link #answerBy} has been called. */
  void load(Optional<Path> next) {
    file = next;
    current = -1;
    answering = Optional.empty();
    runner.abandon();
    banner.clear();
    table.show(Rows.NONE);
    title.setText(next.map(path -> Widgets.literal(path.getFileName().toString())).orElse(""));
    summary.setText("");
    nextWrong.setEnabled(false);
    pane.setVisible(next.isPresent());
    pane.getParent().layout();
  }

  /** Reads the file anew, unless this adviser has answered it already. */
  void answerBy(Adviser adviser) {
    if (file.isPresent() && answering.filter(known -> known == adviser).isEmpty()) {
      answering = Optional.of(adviser);
      Path path = file.get();
      runner.run("Reading the queries", progress -> list(path, adviser, progress), this::show);
    }
  }

  void keep(IDialogSettings into) {
    into.put("queries", file.map(Path::toString).orElse(""));
    into.put("query", current);
  }

  void restore(IDialogSettings from) {
    load(Optional.of(KeptTexts.text(from, "queries")).map(Path::of).filter(Files::isRegularFile));
    current = file.isPresent() ? from.getInt("query") : -1;
  }

  private static QueryListing list(Path file, Adviser adviser, Progress progress) {
    Queries queries = Queries.read(file, adviser.domain(), Map.of(), progress);
    List<BareAnswer> answers = adviser.answers(queries.stated(), progress);
    List<ListedQuery> listed = new ArrayList<>();
    for (int row = 0; row < answers.size(); row++) {
      BareAnswer answer = answers.get(row);
      Case stored = queries.cases().get(row);
      listed.add(
          new ListedQuery(
              stored,
              queries.stated().get(row),
              answer.solution().values().isEmpty() ? "" : adviser.words(answer.solution()),
              answer.against(stored.values(), adviser.domain().vocabulary())));
    }
    return new QueryListing(listed, queries.diagnostics());
  }

  private void show(QueryListing listing) {
    Map<Agreement, Integer> counts = new EnumMap<>(Agreement.class);
    listing.queries().forEach(one -> counts.merge(one.agreement(), 1, Integer::sum));
    counts.remove(Agreement.UNKNOWN);
    summary.setText(
        Numbers.count(listing.queries().size(), "query", "queries")
            + counts.entrySet().stream()
                .map(
                    count -> ", " + Numbers.grouped(count.getValue()) + " " + count.getKey().word())
                .collect(Collectors.joining()));
    summary.requestLayout();
    faults =
        BitSets.where(
            listing.queries().size(), row -> listing.queries().get(row).agreement().isFault());
    nextWrong.setEnabled(!faults.isEmpty());
    ListRows<ListedQuery> rows =
        new ListRows<>(listing.queries())
            .icons(one -> icon(one.agreement()))
            .column("Query", one -> one.stored().id());
    table.show(
        (counts.isEmpty() ? rows : rows.column("Result", one -> one.agreement().word()))
            .column("Answer", ListedQuery::answer));
    banner.show(listing.diagnostics());
  }

  private static Optional<Icon> icon(Agreement agreement) {
    return switch (agreement) {
      case RIGHT -> Optional.of(Icon.ACCEPT);
      case CLOSE -> Optional.of(Icon.INFO);
      case WRONG -> Optional.of(Icon.ERROR);
      case UNANSWERED -> Optional.of(Icon.WARNING);
      case UNKNOWN -> Optional.empty();
    };
  }

  /** Showing the rows anew picks nothing, since that would undo what the user has typed. */
  private void selectionChanged() {
    int[] selection = table.selection();
    if (selection.length == 1 && selection[0] != current) {
      pick();
    }
  }

  private void pick() {
    for (ListedQuery one : ListRows.selected(table, ListedQuery.class).stream().limit(1).toList()) {
      current = table.selection()[0];
      answering.ifPresent(
          adviser ->
              picked.accept(
                  GivenQuery.of(
                      one.stored(), one.query().demands(), adviser.domain().vocabulary())));
    }
  }

  private void selectNextWrong() {
    int[] order = table.arranged();
    int at =
        IntStream.range(0, order.length)
            .filter(position -> order[position] == current)
            .findFirst()
            .orElse(-1);
    IntStream.rangeClosed(1, order.length)
        .map(step -> order[(at + step) % order.length])
        .filter(row -> faults.get(row))
        .findFirst()
        .ifPresent(table::select);
    pick();
  }
}
