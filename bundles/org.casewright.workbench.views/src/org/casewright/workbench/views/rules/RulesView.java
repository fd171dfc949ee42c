package org.casewright.workbench.views.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.Severity;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.domain.DomainView;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.export.ExportHandler;
import org.casewright.workbench.views.parts.Pages;
import org.casewright.workbench.views.parts.Writing;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;

/** A domain's rules, and all that can be found out about them. */
@NonNullByDefault({})
public final class RulesView extends DomainView {
  public static final String ID = "org.casewright.views.rules";

  private Pages pages;
  private Runner learning;
  private Optional<CaseSource> subject = Optional.empty();

  @Override
  protected void createBody(Composite parent) {
    learning = new Runner(banner());
    Checks checks = new Checks();
    Consumer<String> report = sentence -> banner().show(Severity.NOTE, sentence);
    pages =
        new Pages(
            parent,
            folder -> {
              folder.setTopRight(commands(folder), SWT.RIGHT);
              return List.of(
                  new RuleList(folder, checks, report),
                  new FindingList(folder, checks),
                  new TestList(folder, checks),
                  new FamilyList(folder, report),
                  new GapList(folder, checks),
                  new ProposalList(folder, report));
            });
  }

  @Override
  protected void show(Domain opened) {
    if (!subject.equals(Optional.of(opened.source()))) {
      subject = Optional.of(opened.source());
      banner().clear();
    }
    Writing.noteSaved(banner());
    pages.show(opened);
  }

  Runner learning() {
    return learning;
  }

  /** Turns to other cases, with a message about them. */
  void turnTo(CaseSource source, Severity severity, String text) {
    subject = Optional.of(source);
    CurrentDomain.choose(source);
    banner().show(severity, text);
  }

  private static ToolBar commands(CTabFolder folder) {
    ToolBar bar = new ToolBar(folder, SWT.FLAT | SWT.RIGHT);
    Widgets.tool(
            bar,
            Icon.LEARN,
            "Learn a small, accurate set of rules",
            () -> new LearnHandler().start())
        .setText("Learn…");
    Widgets.tool(
            bar,
            Icon.EXPORT,
            "Export the rules for another system",
            () -> new ExportHandler().start())
        .setText("Export…");
    folder.setTabHeight(
        Math.max(folder.getTabHeight(), bar.computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
    return bar;
  }
}
