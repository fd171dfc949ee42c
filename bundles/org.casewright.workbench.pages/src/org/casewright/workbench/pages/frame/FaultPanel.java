package org.casewright.workbench.pages.frame;

import java.util.Arrays;
import java.util.List;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.Diagnostic;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.Opening.Faulty;
import org.casewright.workbench.start.ImportWizard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Stands in for a page while the domain cannot be opened, and offers the known fixes. */
final class FaultPanel {
  private static final int MOST_FAULTS = 6;
  private static final int MOST_FIXES = 6;

  private FaultPanel() {}

  /** For an ontology that gives no cases. The parent loses its children. */
  static void fillForConcepts(Composite parent, DomainSession session) {
    Arrays.stream(parent.getChildren()).forEach(Control::dispose);
    String name = String.valueOf(session.file().getFileName());
    new Placeholder(
        parent,
        name
            + " gives concepts, but no cases. The Concepts page shows them.\n\n"
            + "To use it with a table of cases, choose File > Import a Table, and name it as the ontology.\n\n"
            + "If it holds cases itself, name their solution in a .cw file beside it:\ncases from "
            + Quoting.quote(name)
            + " solution PROPERTY");
    parent.layout();
  }

  /**
   * @param parent has a grid layout of one column, and loses its children
   */
  static void fill(Composite parent, Faulty faulty, DomainSession session) {
    Arrays.stream(parent.getChildren()).forEach(Control::dispose);
    Widgets.heading(
        Widgets.row(parent, 1),
        Widgets.literal(session.file().getFileName() + " cannot be opened as it stands"));
    faulty.faults().stream()
        .filter(Diagnostic::isError)
        .limit(MOST_FAULTS)
        .forEach(
            fault ->
                new Banner(parent)
                    .show(
                        Icon.ERROR,
                        Banner.text(List.of(fault)),
                        fault.place().line() > 0 ? "Show" : "",
                        () -> WorkspaceFiles.open(fault.place())));
    Composite fixes = Widgets.row(parent, 1);
    faulty.fixes().stream()
        .limit(MOST_FIXES)
        .forEach(
            fix ->
                Widgets.button(
                    fixes,
                    Icon.EDIT,
                    Widgets.literal(fix.title()),
                    () -> session.source().ifPresent(source -> source.apply(fix))));
    faulty
        .unreadTable()
        .ifPresent(
            table ->
                Widgets.button(
                    fixes,
                    Icon.IMPORT,
                    "Correct How It Is Read…",
                    () -> ImportWizard.correct(table, session.file())));
    parent.layout();
  }
}
