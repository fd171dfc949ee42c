package org.casewright.workbench.review;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.Acceptance.AcceptedRow;
import org.casewright.discovery.accept.Standing;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.Ranking;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Shows the rules of several rows before they are written, each with its gain in its turn. */
@NonNullByDefault({})
final class AcceptPreview extends Dialog {
  private final Ranking ranking;
  private final Acceptance acceptance;
  private final Runnable accepted;

  AcceptPreview(Shell parent, Ranking ranking, Acceptance acceptance, Runnable accepted) {
    super(parent);
    this.ranking = ranking;
    this.acceptance = acceptance;
    this.accepted = accepted;
    setBlockOnOpen(false);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Accept as Rules");
    Composite area = (Composite) super.createDialogArea(parent);
    long harmful =
        acceptance.rows().stream().filter(row -> row.rating().standing() == Standing.HARMS).count();
    new Banner(area)
        .show(
            harmful == 0 ? Icon.INFO : Icon.WARNING,
            "With "
                + Numbers.count(acceptance.rules().size(), "new rule")
                + ", the error "
                + course()
                + "."
                + (harmful == 0
                    ? ""
                    : " Marked as harmful: " + Numbers.count(harmful, "rule") + "."),
            "",
            () -> {});
    DataTable table = new DataTable(area, "row");
    table.hideBar();
    GridDataFactory.fillDefaults().grab(true, true).hint(1000, 280).applyTo(table);
    StyledText whole = Widgets.prose(area);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, convertHeightInCharsToPixels(4))
        .applyTo(whole);
    Turns turns =
        new Turns(acceptance.rows(), new RuleWords(ranking.gains().domain().vocabulary()));
    table.onArranged(
        () -> {
          if (table.selection().length == 0) {
            table.selectNext();
          }
        });
    table.onSelection(
        () ->
            Arrays.stream(table.selection())
                .findFirst()
                .ifPresent(row -> whole.setText(turns.text(row, 1))));
    table.show(turns);
    return area;
  }

  private String course() {
    String before = ErrorSoFar.figure(ranking.gains().answers().error());
    String after = ErrorSoFar.figure(acceptance.after().answers().error());
    return before.equals(after) ? "stays at " + after : "goes from " + before + " to " + after;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, Accepting.addTo(ranking), true);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
  }

  @Override
  protected void okPressed() {
    super.okPressed();
    accepted.run();
  }

  @NonNullByDefault
  private record Turns(List<AcceptedRow> turns, RuleWords words) implements Rows {
    private static final int GAIN = 2;

    @Override
    public List<String> columns() {
      return List.of("Row", "Rule", "Gain in its turn", "Error after");
    }

    @Override
    public int size() {
      return turns.size();
    }

    @Override
    public Object cell(int row, int column) {
      AcceptedRow turn = turns.get(row);
      return switch (column) {
        case 0 -> turn.row() + 1;
        case 1 -> turn.rule().map(words::rule).orElse("");
        case GAIN -> turn.rating().describe();
        default -> turn.error();
      };
    }

    @Override
    public Optional<Icon> icon(int row) {
      return Optional.of(warns(row, GAIN) ? Icon.WARNING : Icon.OPEN);
    }

    @Override
    public boolean warns(int row, int column) {
      return column == GAIN && turns.get(row).rating().standing() == Standing.HARMS;
    }
  }
}
