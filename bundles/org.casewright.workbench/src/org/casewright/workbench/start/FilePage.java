package org.casewright.workbench.start;

import java.io.File;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.DomainText;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.casewright.tables.ColumnSummary;
import org.casewright.tables.Preview;
import org.casewright.tables.Tables;
import org.casewright.tables.options.ReadingOption;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;

/** Chooses the table and an ontology, and shows the first rows as they are read. */
@NonNullByDefault({})
final class FilePage extends WizardPage {
  private static final int PREVIEWED_ROWS = 100;
  private static final int TYPING_PAUSE_MILLIS = 300;
  private static final String AUTOMATIC = "automatic";
  private static final Map<ReadingOption, List<String>> CHOICES =
      new EnumMap<>(
          Map.of(
              ReadingOption.SEPARATOR, List.of("comma", "semicolon", "tab", "space"),
              ReadingOption.HEADER, List.of("yes", "no"),
              ReadingOption.SKIP, List.of("0", "1", "2"),
              ReadingOption.ENCODING, List.of("utf-8", "windows-1252", "utf-16le"),
              ReadingOption.SHEET, List.of(),
              ReadingOption.DECIMAL, List.of("point", "comma"),
              ReadingOption.DATE_ORDER, List.of("dmy", "mdy"),
              ReadingOption.MISSING, List.of("-999")));

  private final Optional<CaseSource> initial;
  private final boolean isFixed;
  private final BiConsumer<ImportPlan, Preview> read;
  private final Map<String, Combo> options = new HashMap<>();
  private final Runnable reread = this::read;
  private Text file;
  private Text ontology;
  private Button copy;
  private Banner banner;
  private Runner runner;
  private Placeholder placeholder;
  private DataTable rows;

  /**
   * @param initial the table and the reading to start from
   * @param isFixed whether no other table can be chosen
   */
  FilePage(Optional<CaseSource> initial, boolean isFixed, BiConsumer<ImportPlan, Preview> read) {
    super("file");
    this.initial = initial;
    this.isFixed = isFixed;
    this.read = read;
    setTitle("Table");
    setDescription("Choose a table with one case a row. Your file is never changed.");
    setPageComplete(false);
  }

  boolean isCopying() {
    return copy.getSelection() && copy.getEnabled();
  }

  Runner runner() {
    return runner;
  }

  @Override
  public void createControl(Composite parent) {
    Composite page = Widgets.column(parent);
    setControl(page);
    Composite files = Widgets.row(page, 3);
    file = fileField(files, "&Table", "CSV, TSV, Excel, ARFF, JSON or YAML", "B&rowse…");
    ontology =
        fileField(
            files,
            "&Ontology",
            "optional: OWL, SKOS, or a hierarchy of values in YAML or JSON",
            "Bro&wse…");
    Widgets.label(files, "");
    copy = Widgets.checkbox(files, "&Copy the files into the workspace", () -> {});
    copy.setToolTipText(
        "Otherwise their folder becomes a project, and your rules are written there");
    copy.setSelection(true);
    Composite settings = Widgets.row(page, 8);
    CHOICES.forEach(
        (option, values) -> optionField(settings, option.key(), option.description(), values));
    for (OntologyOptions.Key key : OntologyOptions.Key.values()) {
      optionField(settings, key.word, key.description, key.choices);
    }
    banner = new Banner(page);
    runner = new Runner(banner);
    placeholder = new Placeholder(page, "The first rows will show here.");
    rows = new DataTable(placeholder.content(), "row");
    rows.hideBar();
    initial.ifPresent(this::startFrom);
    if (isFixed) {
      file.setEditable(false);
      files.getChildren()[2].setEnabled(false);
      copy.setVisible(false);
    }
  }

  private void startFrom(CaseSource source) {
    options.forEach((key, combo) -> combo.setText(source.reading().getOrDefault(key, AUTOMATIC)));
    ontology.setText(source.ontology().map(Path::toString).orElse(""));
    file.setText(source.file().toString());
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      Widgets.later(file, file::setFocus);
    }
  }

  private void optionField(Composite parent, String key, String description, List<String> values) {
    Widgets.label(
        parent, key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('-', ' '));
    Combo combo = new Combo(parent, SWT.DROP_DOWN);
    combo.setItems(Stream.concat(Stream.of(AUTOMATIC), values.stream()).toArray(String[]::new));
    combo.select(0);
    combo.setToolTipText(description);
    GridDataFactory.fillDefaults().grab(true, false).hint(110, SWT.DEFAULT).applyTo(combo);
    combo.addListener(SWT.Modify, event -> edited());
    options.put(key, combo);
  }

  private Text fileField(Composite parent, String label, String hint, String browse) {
    Text field = Widgets.field(parent, label, hint);
    field.addListener(SWT.Modify, event -> edited());
    Widgets.button(
        parent,
        browse,
        () ->
            Optional.ofNullable(new FileDialog(getShell(), SWT.OPEN).open())
                .ifPresent(field::setText));
    return field;
  }

  private void edited() {
    setPageComplete(false);
    runner.abandon();
    file.getDisplay().timerExec(TYPING_PAUSE_MILLIS, reread);
  }

  private void read() {
    if (file.isDisposed()) {
      return;
    }
    banner.clear();
    placeholder.showText("The first rows will show here.");
    if (file.getText().isBlank()) {
      return;
    }
    CaseSource start = initial.orElse(CaseSource.of(Path.of("")));
    Map<String, String> chosen = new HashMap<>(start.reading());
    options.forEach((option, combo) -> chosen.put(option, combo.getText()));
    chosen.values().removeIf(text -> text.isEmpty() || text.equals(AUTOMATIC));
    String table = file.getText().strip();
    Optional<String> taxonomy =
        Optional.of(ontology.getText().strip()).filter(text -> !text.isEmpty());
    runner.run(
        "Reading the table",
        progress -> {
          ImportPlan plan =
              new ImportPlan(
                  new CaseSource(
                      tablePath(table),
                      start.solution(),
                      start.ignore(),
                      start.info(),
                      taxonomy.map(FilePage::existing),
                      chosen));
          return Map.entry(plan, plan.preview(PREVIEWED_ROWS, progress));
        },
        result -> show(result.getKey(), result.getValue()));
  }

  private static Path tablePath(String written) {
    Path path = existing(written);
    if (DomainText.isDomainFile(path) || !Tables.isTable(path) && Opener.isOntology(path)) {
      throw new InputException(
          "wrong-file",
          Place.of(path),
          "This is not a table, and needs no import.",
          "Choose File > Open a Folder, and mine it there.");
    }
    return path;
  }

  private static Path existing(String written) {
    File named = new File(written);
    if (!named.isFile()) {
      throw new InputException(
          "unreadable-file", Place.NOWHERE, "There is no file " + written + ".", "");
    }
    return named.toPath().toAbsolutePath().normalize();
  }

  private void show(ImportPlan plan, Preview preview) {
    List<String> names = preview.table().columns().stream().map(ColumnSummary::name).toList();
    rows.show(
        Rows.of(
            names, preview.rows().size(), (row, column) -> preview.rows().get(row).get(column)));
    placeholder.showContent();
    banner.show(
        preview.table().diagnostics().stream()
            .filter(one -> one.severity() != Severity.NOTE)
            .toList());
    copy.setEnabled(WorkspaceFiles.find(plan.file()).isEmpty());
    setMessage(
        Numbers.count(preview.table().cases().size(), "case")
            + " in "
            + Numbers.count(names.size(), "column")
            + (isFixed
                ? ". Roles, types and cut points are set on the Attributes page."
                : ". The next page tells which is the solution."));
    read.accept(plan, preview);
    setPageComplete(true);
  }
}
