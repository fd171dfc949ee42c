package org.casewright.workbench.pages.partitions;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.edit.PartitionEdits;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.PartitionSurvey;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.PendingInput;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.EditedText;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Groups the diagnoses with the findings that bear on them. */
@NonNullByDefault({})
public final class PartitionsPage extends DomainPage {
  private static final String EMPTY =
      "A partition is a group of diagnoses with the findings that bear on them. Choose Learn Partitions to start from those that the cases suggest, or add your own.";
  private static final String NOT_FOR_DIAGNOSIS =
      "Partitions serve diagnosis, where a case has a set of faults. This domain's solution is no such set.";

  private Composite bar;
  private Combo chosen;
  private Text name;
  private Button delete;
  private Placeholder body;
  private Label state;
  private PartitionTicks ticks;
  private Runner surveying;
  private Runner learning;
  private String wanted = "";

  /** The name of the partition on show, which is not yet the wanted one while that is added. */
  private String named = "";

  private Optional<PartitionSurvey> survey = Optional.empty();

  public PartitionsPage(DomainSession session) {
    super(session, "Partitions");
  }

  @Override
  protected void createBody(Composite parent) {
    bar = Parts.flow(parent);
    Widgets.label(bar, "Part&ition");
    chosen = Widgets.choice(bar, List.of(), this::choose);
    chosen.setLayoutData(new RowData(200, SWT.DEFAULT));
    Widgets.label(bar, "&Name");
    name = new Text(bar, SWT.BORDER);
    name.setLayoutData(new RowData(160, SWT.DEFAULT));
    name.addListener(SWT.DefaultSelection, event -> rename());
    name.addListener(SWT.FocusOut, event -> rename());
    PendingInput.watch(name, () -> named, this::rename);
    Widgets.button(bar, Icon.ADD, "&Add", this::add);
    delete = Widgets.button(bar, "&Delete", this::delete);
    Widgets.button(bar, Icon.LEARN, "&Learn Partitions", this::learn)
        .setToolTipText("Puts those that the cases suggest in the place of the present ones");
    banner().moveBelow(bar);
    surveying = new Runner(banner());
    learning = new Runner(banner());
    body = new Placeholder(parent, "");
    ticks = new PartitionTicks(body.content(), session());
    state = Widgets.paragraph(Widgets.row(body.content(), 1), "");
    wanted = Objects.requireNonNullElse(kept().get("partition"), "");
  }

  @Override
  protected void keep(IDialogSettings into) {
    into.put("partition", wanted);
  }

  @Override
  protected void show(Domain opened) {
    boolean suits = Solutions.canHoldDiagnoses(opened.vocabulary());
    Widgets.setShown(bar, suits);
    if (!suits) {
      surveying.abandon();
      body.showText(NOT_FOR_DIAGNOSIS);
      return;
    }
    Optional<PartitionSurvey> before = survey;
    surveying.run(
        "Counting findings",
        progress ->
            before
                .map(known -> known.on(opened, progress))
                .orElseGet(() -> new PartitionSurvey(opened, progress)),
        this::present);
  }

  /** Puts the partitions that the cases suggest in the place of the file's own. */
  public void learn() {
    whenShown(
        domain ->
            learning.run(
                "Learning partitions",
                progress -> {
                  session().editNow(text -> withLearned(text, progress), progress);
                  return "Wrote the partitions that the cases suggest. Undo takes them back.";
                },
                session()::tell));
  }

  private static String withLearned(EditedText text, Progress progress) {
    Domain domain = text.domain();
    List<Partition> learned =
        Consultant.learnPartitions(domain.with(domain.knowledge().withoutPartitions()), progress);
    return DomainFiles.appended(
        new PartitionEdits(text.parsed(), domain).delete(names(domain.knowledge().partitions())),
        text.file(),
        new Printer(domain.vocabulary()).partitions(learned));
  }

  private void present(PartitionSurvey found) {
    survey = Optional.of(found);
    List<String> names = names(found.partitions());
    chosen.setItems(names.toArray(String[]::new));
    List.of(chosen, name, delete).forEach(control -> control.setEnabled(!names.isEmpty()));
    if (names.isEmpty()) {
      showName("");
      body.showText(EMPTY);
      return;
    }
    chosen.select(Math.max(0, names.indexOf(wanted)));
    List<String> unplaced = found.unplaced();
    state.setText(
        Widgets.literal(
            (unplaced.isEmpty()
                    ? ""
                    : "Diagnosing needs a partition for " + Spelling.list(unplaced) + ". ")
                + "A cell shows the value that speaks most for a diagnosis, and the share of its cases that have it."));
    state.requestLayout();
    body.showContent();
    choose();
  }

  private void choose() {
    Partition partition = selected().orElseThrow();
    if (!name.isFocusControl() || !partition.name().equals(named)) {
      showName(partition.name());
    }
    wanted = partition.name();
    ticks.show(survey.orElseThrow(), partition);
  }

  private void showName(String shown) {
    named = shown;
    name.setText(shown);
  }

  private Optional<Partition> selected() {
    return survey
        .filter(found -> chosen.getSelectionIndex() >= 0)
        .map(found -> found.partitions().get(chosen.getSelectionIndex()));
  }

  /** A new partition starts with the diagnoses that have none. */
  private void add() {
    survey.ifPresent(
        found -> {
          wanted = RuleNames.unique("area", Set.copyOf(names(found.partitions())));
          Partition draft = found.draft(wanted, found.unplaced());
          session()
              .edit(
                  "Adding a partition",
                  text -> text.appended(new Printer(text.domain().vocabulary()).partition(draft)),
                  made -> {});
        });
  }

  private void rename() {
    String before = named;
    String after = name.getText().strip();
    if (selected().isPresent() && !after.isEmpty() && !after.equals(before)) {
      wanted = after;
      named = after;
      session()
          .edit(
              "Renaming the partition",
              text -> new PartitionEdits(text.parsed(), text.domain()).rename(before, after),
              made -> {
                if (!made) {
                  wanted = before;
                  showName(before);
                }
              });
    }
  }

  private void delete() {
    List<String> names = List.of(named);
    session()
        .edit(
            "Deleting the partition",
            text -> new PartitionEdits(text.parsed(), text.domain()).delete(names),
            made -> {});
  }

  private static List<String> names(List<Partition> partitions) {
    return partitions.stream().map(Partition::name).toList();
  }
}
