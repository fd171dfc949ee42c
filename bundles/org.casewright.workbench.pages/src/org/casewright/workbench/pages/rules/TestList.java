package org.casewright.workbench.pages.rules;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.checking.TestRun;
import org.casewright.checking.TestRun.TestResult;
import org.casewright.domain.Domain;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The results of the domain's tests, and the rules that none exercises. */
final class TestList extends LazyTab<TestRun> {
  private final Checks checks;

  TestList(CTabFolder folder, Checks checks) {
    super(folder, "Tests", "Running the tests");
    this.checks = checks;
  }

  @Override
  protected TestRun compute(Domain domain, Progress progress) {
    return checks.of(domain, progress).tests();
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, TestRun run) {
    return Optional.of(
            "There are no tests. A test block in a .cw file states a problem and the solution to expect.")
        .filter(text -> run.results().isEmpty());
  }

  @Override
  protected BiConsumer<Domain, TestRun> createBody(Composite parent) {
    Label summary = Widgets.paragraph(Widgets.row(parent, 1), "");
    TableWithDetails<TestResult> list =
        new TableWithDetails<>(
            parent, "test", TestResult.class, result -> describe(result, shown()));
    list.onOpen(result -> shown().knowledge().placeOf("test", result.test().name()));
    return (domain, run) -> {
      summary.setText(
          Widgets.literal(
              run.summary()
                  + (run.untested().isEmpty()
                      ? ""
                      : " No test exercises " + Spelling.list(run.untested()) + ".")));
      summary.requestLayout();
      list.show(
          new ListRows<>(run.results())
              .icons(result -> Optional.of(result.passed() ? Icon.ACCEPT : Icon.ERROR))
              .column("Test", result -> result.test().name())
              .column("Result", result -> result.passed() ? "passes" : "fails")
              .column("Rules applied", result -> String.join(", ", result.applied()))
              .column("Solution", result -> result.solution().describe(domain.vocabulary())));
    };
  }

  private static Prose describe(TestResult result, Domain domain) {
    RuleTest test = result.test();
    Vocabulary vocabulary = domain.vocabulary();
    return new Prose()
        .add(ParagraphStyle.HEADING, test.name())
        .add(
            ParagraphStyle.PLAIN,
            test.source()
                    .map(id -> "Adapts " + id + " to ")
                    .orElse(test.diagnoses() ? "Diagnoses " : "Solves ")
                + test.target().describe(vocabulary)
                + (test.demands().isEmpty() ? "" : ", where " + String.join("; ", test.demands()))
                + ".")
        .add(ParagraphStyle.PLAIN, "Expects " + test.expected().describe(vocabulary) + ".")
        .add(ParagraphStyle.CAUTION, result.failure())
        .section(
            "Rules applied",
            RuleTexts.readings(
                domain.knowledge().rules().stream()
                    .filter(rule -> result.applied().contains(rule.name()))
                    .toList(),
                domain));
  }
}
