package org.casewright.workbench.pages.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.dsl.ComposedText;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.compose.Composing;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Previews the composite of some rules in any order, and adds it to the domain. */
@NonNullByDefault({})
final class ComposeDialog extends BackgroundDialog {
  private final Domain domain;
  private final List<String> steps;
  private final DomainSession session;
  private Table order;
  private Text name;
  private StyledText preview;
  private Optional<Rule> composite = Optional.empty();

  private record Previewed(Rule rule, String text) {}

  ComposeDialog(Domain domain, List<Rule> rules, DomainSession session) {
    super("Compose Rules", "Add Rule", 720, 480);
    this.domain = domain;
    this.steps = new ArrayList<>(rules.stream().map(Rule::name).toList());
    this.session = session;
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(
        parent, "The composite does what these rules do in turn, from the first to the last.");
    Composite choice = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(choice);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 6).applyTo(choice);
    GridDataFactory.swtDefaults()
        .align(SWT.BEGINNING, SWT.BEGINNING)
        .span(1, 2)
        .applyTo(Widgets.label(choice, "Steps"));
    order = new Table(choice, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().grab(true, false).span(1, 2).hint(100, 70).applyTo(order);
    GridDataFactory.fillDefaults().applyTo(Widgets.button(choice, "Move &Up", () -> move(-1)));
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.BEGINNING)
        .applyTo(Widgets.button(choice, "Move &Down", () -> move(1)));
    name = Widgets.field(choice, "&Name", "");
    preview = Parts.code(parent);
    preview.setWordWrap(true);
  }

  @Override
  protected void start() {
    show(0);
  }

  @Override
  protected void proceed() {
    Rule rule =
        composite
            .orElseThrow()
            .withName(name.getText().isBlank() ? name.getMessage() : name.getText().strip());
    if (domain.knowledge().rules().stream().anyMatch(other -> other.name().equals(rule.name()))) {
      banner()
          .show(
              Severity.ERROR, "There is already a rule " + rule.name() + ". Choose another name.");
    } else {
      finish(
          progress -> {
            String printed = new Printer(domain.vocabulary()).rule(rule);
            session.editNow(text -> text.appended(printed), progress);
            return "Added " + rule.name() + ".";
          },
          session::tell);
    }
  }

  private void move(int by) {
    int from = order.getSelectionIndex();
    if (from >= 0 && from + by >= 0 && from + by < steps.size()) {
      Collections.swap(steps, from, from + by);
      show(from + by);
    }
  }

  private void show(int selected) {
    List<String> names = List.copyOf(steps);
    order.removeAll();
    names.forEach(
        step -> new TableItem(order, SWT.NONE).setText(order.getItemCount() + ".  " + step));
    order.setSelection(selected);
    allow(false);
    preview.setText("");
    runner()
        .run(
            "Composing",
            progress -> {
              Rule rule = Composing.compose(domain, names, progress);
              return new Previewed(
                  rule, new ComposedText(domain, domain.source().file()).composites(List.of(rule)));
            },
            found -> {
              composite = Optional.of(found.rule());
              name.setMessage(found.rule().name());
              preview.setText(found.text());
              allow(true);
            });
  }
}
