package org.casewright.workbench.pages.consult;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.consult.LeftOutCase;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.consult.QueryForm;
import org.casewright.engine.consult.Reply;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;

/** Answers a problem as it is typed into a form, and learns from the answer. */
@NonNullByDefault({})
public final class ConsultPage extends DomainPage {
  private static final int PAUSE_MILLIS = 250;
  private static final int NARROW = 760;

  private final Runnable afterPause = this::ask;
  private final Set<String> skipped = new HashSet<>();
  private OptionBar options;
  private QueryList queries;
  private ProblemPanel problem;
  private ReplyPanel replies;
  private Runner preparing;
  private Runner asking;
  private Banner waiting;
  private Optional<Purpose> suiting = Optional.empty();
  private Optional<QueryForm> form = Optional.empty();

  /** The name of the case that is left out; empty if none is. */
  private String heldOut = "";

  private Optional<AdviserSetup> inPreparation = Optional.empty();

  /** By whether it leaves a case out, so that putting the case back takes no time. */
  private final Map<Boolean, ReadyAdviser> ready = new HashMap<>();

  /** All that an adviser depends on. */
  private record AdviserSetup(QueryForm form, DiagnosisOptions options, String heldOut) {
    boolean isSame(AdviserSetup other) {
      return form == other.form && options.equals(other.options) && heldOut.equals(other.heldOut);
    }
  }

  private record ReadyAdviser(AdviserSetup setup, Adviser adviser, Optional<LeftOutCase> heldOut) {}

  public ConsultPage(DomainSession session) {
    super(session, "Consult");
  }

  /** Puts a problem into the form. */
  public void put(Description values) {
    whenShown(
        domain ->
            put(GivenQuery.of(new Case("", false, values), List.of(), domain.vocabulary()), ""));
  }

  /** Answers a case's problem without it, and without the cases that have the same problem. */
  public void putHeldOut(String name) {
    whenShown(
        domain -> {
          int row = domain.stated().ids().indexOf(name);
          if (row < 0) {
            session().tell("The domain has no case " + name + " as it stands.");
          } else {
            put(GivenQuery.of(domain.stated().get(row), List.of(), domain.vocabulary()), name);
          }
        });
  }

  /** Lists the queries of a file, and puts the first into the form. */
  public void loadQueries(Path file) {
    whenShown(
        domain -> {
          queries.load(Optional.of(file));
          putBack();
        });
  }

  @Override
  protected void createBody(Composite parent) {
    Composite bar = Parts.flow(parent);
    Widgets.button(bar, Icon.FOLDER, "Load &Queries…", this::askForQueries);
    Widgets.button(bar, "C&lear", () -> put(GivenQuery.NONE, ""));
    options = new OptionBar(bar, this::askSoon);
    banner().moveBelow(bar);
    SashForm outer = Parts.sash(parent, SWT.HORIZONTAL);
    // Below the form, a message that comes and goes moves no field under the pointer.
    preparing = new Runner(new Banner(parent));
    preparing.onEnd(() -> inPreparation = Optional.empty());
    preparing.onFailure(
        () -> tell(ParagraphStyle.CAUTION, "There is no answer, for the reason below."));
    waiting = new Banner(parent);
    asking = new Runner(waiting);
    queries = new QueryList(outer, new Banner(parent), query -> put(query, ""));
    SashForm inner = Parts.sash(outer, SWT.HORIZONTAL);
    problem = new ProblemPanel(inner, this::askSoon, this::ask);
    replies = new ReplyPanel(inner, session(), this::answerQuestion);
    outer.setWeights(1, 4);
    inner.setWeights(16, 9);
    inner.addListener(
        SWT.Resize,
        event -> inner.setOrientation(inner.getSize().x < NARROW ? SWT.VERTICAL : SWT.HORIZONTAL));
    queries.restore(kept());
    problem.restore(kept());
    replies.restore(kept());
    heldOut = KeptTexts.text(kept(), "heldOut");
    skipped.addAll(List.of(Objects.requireNonNullElse(kept().getArray("skipped"), new String[0])));
  }

  @Override
  protected void show(Domain opened) {
    Purpose now = Purpose.suiting(opened);
    if (suiting.isEmpty()) {
      options.restore(kept(), now);
    } else if (suiting.get() != now) {
      options.choose(now);
    }
    suiting = Optional.of(now);
    options.show(opened);
    ready.clear();
    ask();
  }

  @Override
  protected void keep(IDialogSettings into) {
    suiting.ifPresent(purpose -> options.keep(into, purpose));
    queries.keep(into);
    problem.keep(into);
    replies.keep(into);
    into.put("heldOut", heldOut);
    into.put("skipped", skipped.toArray(String[]::new));
  }

  private void put(GivenQuery query, String leftOut) {
    heldOut = leftOut;
    skipped.clear();
    problem.put(query);
    ask();
  }

  private void putBack() {
    heldOut = "";
    ask();
  }

  private void answerQuestion(String attribute, String text) {
    if (text.isEmpty()) {
      skipped.add(attribute);
    } else {
      problem.answer(attribute, text);
    }
    ask();
  }

  private void askForQueries() {
    FileDialog dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
    dialog.setText("Load Queries");
    dialog.setFilterPath(session().file().getParent().toString());
    Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::loadQueries);
  }

  private void outdate() {
    asking.abandon();
    waiting.clear();
    replies.outdate();
  }

  private void askSoon() {
    outdate();
    banner().getDisplay().timerExec(PAUSE_MILLIS, afterPause);
  }

  /** Takes the first step that is still due: the form, the adviser, or the answer. */
  private void ask() {
    if (banner().isDisposed() || domain().isEmpty()) {
      return;
    }
    banner().getDisplay().timerExec(-1, afterPause);
    outdate();
    if (heldOut.isEmpty()) {
      banner().clear();
    }
    Domain domain = domain().get();
    Purpose purpose = options.purpose();
    if (form.filter(known -> known.domain() == domain && known.purpose() == purpose).isEmpty()) {
      inPreparation = Optional.empty();
      preparing.run(
          "Preparing the form",
          progress -> QueryForm.of(domain, purpose, progress),
          this::showForm);
    } else if (options.options().isEmpty()) {
      tell(ParagraphStyle.CAUTION, "The threshold must be a number from 0 to 1, or be left empty.");
    } else {
      AdviserSetup setup = new AdviserSetup(form.get(), options.options().get(), heldOut);
      Optional.ofNullable(ready.get(!heldOut.isEmpty()))
          .filter(known -> known.setup().isSame(setup))
          .ifPresentOrElse(this::answerBy, () -> prepare(setup));
    }
  }

  private void showForm(QueryForm made) {
    form = Optional.of(made);
    problem.show(made);
    ask();
  }

  /** Typing does not disturb it. */
  private void prepare(AdviserSetup setup) {
    if (inPreparation.filter(setup::isSame).isPresent()) {
      return;
    }
    tell(
        ParagraphStyle.MUTED,
        "The answer follows once the cases are prepared. Meanwhile you can fill in the form.");
    inPreparation = Optional.of(setup);
    preparing.run(
        "Preparing the cases",
        progress -> {
          Domain whole = setup.form().domain();
          Optional<LeftOutCase> held =
              setup.heldOut().isEmpty() ? Optional.empty() : LeftOutCase.of(whole, setup.heldOut());
          Domain used = held.map(LeftOutCase::others).orElse(whole);
          return new ReadyAdviser(
              setup,
              Adviser.prepare(used, setup.form().purpose(), setup.options(), progress),
              held);
        },
        prepared -> {
          ready.put(!setup.heldOut().isEmpty(), prepared);
          ask();
        });
  }

  private void answerBy(ReadyAdviser prepared) {
    Adviser adviser = prepared.adviser();
    prepared
        .heldOut()
        .ifPresentOrElse(
            held -> banner().show(Icon.INFO, held.sentence(), "Put Back", this::putBack),
            () -> {
              banner().clear();
              queries.answerBy(adviser);
            });
    QueryForm reader = prepared.setup().form();
    Map<String, String> texts = problem.texts();
    String demands = problem.demands();
    GivenQuery given = problem.given();
    Set<String> unasked = Set.copyOf(skipped);
    asking.<Runnable>run(
        "Answering",
        progress -> {
          try {
            Reply reply = adviser.reply(reader.read(texts, demands), unasked, progress);
            AnsweredQuery answered =
                AnsweredQuery.of(reader, adviser, prepared.setup().options(), given, reply);
            return () -> show(answered);
          } catch (InputException misfit) {
            // A value that is half typed is no cause for alarm.
            return () -> tell(ParagraphStyle.CAUTION, Banner.text(misfit.diagnostics()));
          }
        },
        Runnable::run);
  }

  private void show(AnsweredQuery answered) {
    problem.showCases(answered.reply().nearest());
    replies.show(answered);
  }

  private void tell(ParagraphStyle style, String sentence) {
    problem.showCases(List.of());
    replies.tell(style, sentence);
  }
}
