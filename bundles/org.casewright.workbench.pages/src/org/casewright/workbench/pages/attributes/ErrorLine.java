package org.casewright.workbench.pages.attributes;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.casewright.checking.gain.ErrorChange;
import org.casewright.domain.Domain;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The held-out error before and after the last change, or the change that is being dragged. */
final class ErrorLine {
  private final Label effect;
  private final Label basis;
  private final Runner runner;
  private final Runner previewer;
  private Optional<Domain> asked = Optional.empty();
  private Optional<ErrorChange> settled = Optional.empty();
  private Optional<UnaryOperator<Attribute>> wanted = Optional.empty();

  ErrorLine(Composite parent) {
    Banner banner = new Banner(parent);
    runner = new Runner(banner);
    runner.onFailure(() -> say("No error can be worked out", ""));
    GridDataFactory.fillDefaults().applyTo(new Label(parent, SWT.SEPARATOR | SWT.HORIZONTAL));
    Composite row = Widgets.row(parent, 2);
    effect = Widgets.heading(row, "");
    basis = Widgets.label(row, "");
    GridDataFactory.fillDefaults().grab(true, false).hint(10, SWT.DEFAULT).applyTo(basis);
    previewer = Runner.quiet(row);
  }

  void show(Domain domain) {
    wanted = Optional.empty();
    previewer.abandon();
    if (asked.filter(one -> one == domain).isPresent()) {
      if (!runner.isBusy()) {
        say(settled);
      }
      return;
    }
    asked = Optional.of(domain);
    Optional<ErrorChange> before = settled;
    basis.setText("Working it out…");
    runner.run(
        "Answering held-out cases",
        progress ->
            before.isPresent()
                ? before.get().to(domain, progress)
                : ErrorChange.of(domain, progress),
        change -> {
          settled = change;
          say(change);
          previewNext();
        });
  }

  /** One preview runs to its end before the latest starts, or a steady drag would show none. */
  void preview(String attribute, LocalSimilarity similarity) {
    wanted =
        Optional.of(one -> one.name().equals(attribute) ? one.withSimilarity(similarity) : one);
    previewNext();
  }

  private void previewNext() {
    if (wanted.isEmpty() || settled.isEmpty() || runner.isBusy() || previewer.isBusy()) {
      return;
    }
    UnaryOperator<Attribute> change = wanted.get();
    ErrorChange before = settled.get();
    wanted = Optional.empty();
    previewer.run(
        "Answering held-out cases",
        progress ->
            before.to(before.domain().with(before.domain().vocabulary().map(change)), progress),
        after -> {
          say(after);
          previewNext();
        });
  }

  private void say(Optional<ErrorChange> change) {
    change.ifPresentOrElse(
        one -> say("Error " + one.effect(), "(" + one.basis() + ")"),
        () -> say("No error yet", "It takes a problem, a solution, and two solved cases."));
  }

  private void say(String first, String second) {
    effect.setText(first);
    basis.setText(second);
    basis.setToolTipText(second);
    effect.getParent().layout();
  }
}
