package org.casewright.workbench.mining;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.review.RunComparison;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.model.Review;
import org.casewright.model.RunFile;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Outputs;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.UnsavedCases.SaveChoice;
import org.casewright.workbench.review.ReviewPanel;
import org.casewright.workbench.review.WorkbookExchange;
import org.casewright.workbench.session.Pipelines;
import org.casewright.workbench.session.RelatedFiles;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;

/** The content of the mining editor: it runs the steps, and shows the chosen one. */
final class MiningPanel {
  private static final int REDRAW_MILLIS = 250;

  private static final String RESTORED =
      "Casewright ended before your last verdicts were saved. They are back; save to keep them.";

  private final ReviewSession session;
  private final Consumer<ISelection> publisher;
  private final Pipelines pipelines = new Pipelines();
  private final StepStrip strip;
  private final Staleness staleness;
  private final Banner banner;
  private final Runner runner;
  private final Runner previewer;
  private final WorkbookExchange workbooks;
  private final Composite body;
  private final StackLayout pages = new StackLayout();
  private final Placeholder results;
  private Optional<StepPage> stepPage = Optional.empty();
  private Optional<ReviewPanel> reviewPanel = Optional.empty();
  private Optional<CaseSource> source = Optional.empty();
  private boolean hasRows;
  private boolean isMiningDue;
  private MiningSettings settings = MiningSettings.DEFAULT;

  private record Loaded(Review review, Optional<SortedSet<String>> recovered) {}

  private record Ran(
      MiningPipeline pipeline, Optional<Review> review, Optional<RunComparison> comparison) {}

  MiningPanel(Composite parent, ReviewSession session, Consumer<ISelection> publisher) {
    this.session = session;
    this.publisher = publisher;
    Composite column = Widgets.column(parent);
    strip = new StepStrip(column, this::turnTo);
    staleness = new Staleness(column, session, this::runAll);
    banner = new Banner(column);
    runner = new Runner(banner);
    runner.onEnd(this::ended);
    previewer = Runner.quiet(column);
    workbooks = new WorkbookExchange(session, banner);
    body = Widgets.fill(new Composite(column, SWT.NONE));
    body.setLayout(pages);
    results = new Placeholder(body, "");
    pages.topControl = results;
    // While the run is still being read or mined.
    Widgets.later(results, this::buildReview);
  }

  Banner banner() {
    return banner;
  }

  Optional<CaseSource> source() {
    return source;
  }

  Optional<ReviewPanel> review() {
    return reviewPanel.filter(panel -> hasRows && pages.topControl == results);
  }

  void load(UnaryOperator<SortedSet<String>> unsaved) {
    runner.run(
        "Opening " + session.file().getFileName(),
        progress -> {
          Review review = Review.open(session.file());
          return new Loaded(review, session.journal().recover(review.verdictLines()));
        },
        loaded -> {
          MiningRun run = loaded.review().run();
          source = Optional.of(run.source());
          settings = run.settings();
          show(loaded.review(), new BitSet());
          SortedSet<String> carried = unsaved.apply(session.verdictLines());
          if (!carried.equals(session.verdictLines())) {
            session.restore(carried);
            // Undoing that would withdraw verdicts and leave their rules.
            session.stack().flush();
          }
          restore(loaded.recovered());
          previewer.run(
              "Counting",
              progress -> {
                session.pipelines().of(run, progress).runTo(Step.PAIR_FILTER, progress);
                return session.pipelines().latest().orElseThrow();
              },
              pipeline -> {
                pipelines.adopt(pipeline);
                recount();
              });
          if (isMiningDue) {
            start(Step.INTERPRETATION);
          }
        });
  }

  private void restore(Optional<SortedSet<String>> recovered) {
    if (recovered.isPresent() && session.restore(recovered.get())) {
      Object restoring = session.stack().getUndoCommand();
      banner.show(
          Icon.INFO,
          RESTORED,
          "Discard Them",
          () -> {
            if (session.stack().getUndoCommand() == restoring && !session.isFrozen()) {
              session.stack().undo();
            }
            banner.clear();
          });
    }
  }

  /** Once saved, restored verdicts can no longer be discarded. */
  void saved() {
    if (banner.message().equals(RESTORED)) {
      banner.clear();
    }
  }

  /** Mines without a question. A run that is being read is waited for, and keeps its settings. */
  void mine(CaseSource cases) {
    if (source.isEmpty() && runner.isBusy()) {
      isMiningDue = true;
    } else {
      source = source.or(() -> Optional.of(cases));
      start(Step.INTERPRETATION);
    }
  }

  WorkbookExchange workbooks() {
    return workbooks;
  }

  void runAll() {
    run(Step.INTERPRETATION);
  }

  private void run(Step step) {
    if (source.isPresent()
        && UnsavedCases.offerToSave(source.get().file()) != SaveChoice.CANCELLED) {
      start(step);
    }
  }

  private void start(Step step) {
    if (session.isFrozen()) {
      return;
    }
    SettingsForm.Input input = input();
    MiningSettings former = settings;
    Optional<Review> before = session.review();
    previewer.abandon();
    session.freeze(true);
    if (before.isEmpty()) {
      results.showText("Mining " + input.source().file().getFileName() + "…");
    }
    runner.run(
        "Mining",
        progress -> {
          Domain domain =
              DomainCache.open(RelatedFiles.bestSource(input.source(), progress), progress);
          MiningPipeline pipeline =
              pipelines.get(domain, Setting.parse(input.texts(), former, domain));
          try {
            pipeline.runTo(step, progress);
          } catch (InputException e) {
            throw new InputException(AdviceWording.reworded(e.diagnostics()));
          }
          return step.compareTo(Step.ITEMSET_FILTER) < 0
              ? new Ran(pipeline, Optional.empty(), Optional.empty())
              : save(pipeline, before, progress);
        },
        ran -> finish(ran, input, step));
    redrawWhileBusy();
  }

  private SettingsForm.Input input() {
    return stepPage
        .map(page -> page.form().input())
        .orElseGet(() -> new SettingsForm.Input(source.orElseThrow(), Setting.texts(settings)));
  }

  private Ran save(MiningPipeline pipeline, Optional<Review> before, Progress progress) {
    Outputs.admit(session.file(), RunFile.KIND);
    MiningRun run = pipeline.run(progress);
    progress.begin("Comparing with the run before", 0);
    Review review =
        before.map(old -> old.continuedWith(run)).orElseGet(() -> new Review(run, session.file()));
    progress.checkCancelled();
    Optional<RunComparison> comparison =
        before.map(old -> RunComparison.of(old.run().table(), run.table()));
    progress.checkCancelled();
    progress.begin("Saving the run", 0);
    review.saveRun();
    WorkspaceFiles.refresh(session.file());
    return new Ran(pipeline, Optional.of(review), comparison);
  }

  private void ended() {
    session.freeze(false);
    recount();
    if (session.review().isEmpty()) {
      results.showText(
          source.isPresent()
              ? "Nothing is mined yet. Choose a step above to change its settings, or to run it."
              : "");
    }
  }

  private void finish(Ran ran, SettingsForm.Input input, Step step) {
    Domain domain = ran.pipeline().domain();
    source = Optional.of(domain.source());
    settings =
        ran.review().map(review -> review.run().settings()).orElse(ran.pipeline().settings());
    stepPage.ifPresent(page -> page.form().markApplied(input, domain.source()));
    ran.review()
        .ifPresent(
            review -> {
              session.pipelines().adopt(ran.pipeline());
              show(review, ran.comparison().map(RunComparison::added).orElseGet(BitSet::new));
              ran.comparison()
                  .ifPresentOrElse(
                      comparison -> report(comparison, review), () -> introduce(domain));
            });
    strip.choose(step);
  }

  private void report(RunComparison comparison, Review review) {
    int orphans = review.orphans().size();
    banner.show(
        Severity.NOTE,
        "Rows since the run before: "
            + comparison.describe()
            + "."
            + (orphans == 0
                ? ""
                : " Kept for a later run: "
                    + Numbers.count(orphans, "verdict")
                    + " on itemsets that this one lacks."));
  }

  /** Tells what was assumed about the cases. */
  private void introduce(Domain domain) {
    String solution =
        domain.vocabulary().attributes(Side.SOLUTION).stream()
            .map(Attribute::name)
            .collect(Collectors.joining(", "));
    banner.show(
        domain.diagnostics().stream()
            .filter(one -> one.severity() != Severity.NOTE || one.code().equals("default-solution"))
            .map(
                one ->
                    one.severity() == Severity.NOTE
                        ? Diagnostic.note(
                            one.code(),
                            Place.NOWHERE,
                            "The solution is taken to be \""
                                + solution
                                + "\". Step 1 changes that, and tells how the table was read.")
                        : one)
            .toList());
  }

  private void show(Review review, BitSet added) {
    session.take(review, added);
    staleness.restart();
    recount();
    source.ifPresent(CurrentDomain::choose);
    hasRows = review.run().table().size() > 0;
    if (!hasRows) {
      results.showText(AdviceWording.of(review.run().notes()));
    } else {
      buildReview();
      results.showContent();
    }
  }

  private void buildReview() {
    if (reviewPanel.isEmpty()) {
      reviewPanel =
          Optional.of(
              new ReviewPanel(
                  results.content(), session, banner, workbooks, publisher, staleness::excuse));
      results.content().layout();
    }
  }

  void setFocus() {
    review().ifPresentOrElse(ReviewPanel::setFocus, strip::setFocus);
  }

  private void turnTo(Step step) {
    if (step == Step.INTERPRETATION || source.isEmpty()) {
      pages.topControl = results;
    } else {
      StepPage page = stepPage.orElseGet(this::createStepPage);
      pages.topControl = page.control();
      page.turnTo(step);
      preview(page, step);
    }
    body.layout();
  }

  private StepPage createStepPage() {
    StepPage page =
        new StepPage(body, input(), this::recount, () -> run(strip.selected()), this::runAll);

    stepPage = Optional.of(page);
    return page;
  }

  /** Shows what is known already; only the support plot is worked out unasked. */
  private void preview(StepPage page, Step step) {
    previewer.abandon();
    Step needed = step == Step.MINING ? Step.PAIR_FILTER : step;
    Optional<MiningPipeline> ready =
        pipelines
            .latest()
            .filter(
                pipeline ->
                    pipeline.summary(needed).isPresent() && !page.form().isEditedUpTo(needed));
    List<Diagnostic> runNotes =
        session.review().map(review -> review.run().notes()).orElse(List.of());
    if (ready.isEmpty()) {
      page.showCurve(List.of());
      page.showResult(Rows.NONE, "Run to here to see this step's result.");
    } else if (step == Step.MINING) {
      page.showResult(Rows.NONE, AdviceWording.of(runNotes));
      previewer.run(
          "Counting itemsets",
          progress -> ready.get().supportCurve(SupportPlot.MOST_ITEMSETS, progress),
          page::showCurve);
    } else {
      String notes = step == Step.INPUT ? AdviceWording.of(ready.get().domain().diagnostics()) : "";
      previewer.run(
          "Listing",
          progress -> StepPreviews.of(step, ready.get(), progress),
          rows ->
              page.showResult(
                  rows, ("Result: " + summary(step).orElse("") + ".\n\n" + notes).strip()));
    }
  }

  private void recount() {
    strip.show(this::summary);
  }

  private Optional<String> summary(Step step) {
    if (!runner.isBusy() && stepPage.filter(page -> page.form().isEditedUpTo(step)).isPresent()) {
      return Optional.empty();
    }
    return pipelines
        .latest()
        .flatMap(pipeline -> pipeline.summary(step))
        .or(() -> savedSummary(step));
  }

  /** A run that was read from its file knows its last counts without mining. */
  private Optional<String> savedSummary(Step step) {
    return session
        .review()
        .map(Review::run)
        .filter(run -> !runner.isBusy() && run.settings().equals(settings))
        .flatMap(
            run ->
                switch (step) {
                  case MINING ->
                      Optional.of(
                          settings.itemsets().keepsAll()
                              ? Numbers.count(run.table().count(), "itemset")
                              : "done");
                  case ITEMSET_FILTER -> Optional.of(Numbers.count(run.table().count(), "itemset"));
                  case INTERPRETATION -> Optional.of(Numbers.count(run.table().size(), "row"));
                  default -> Optional.empty();
                });
  }

  private void redrawWhileBusy() {
    if (!strip.isDisposed() && runner.isBusy()) {
      recount();
      strip.getDisplay().timerExec(REDRAW_MILLIS, this::redrawWhileBusy);
    }
  }
}
