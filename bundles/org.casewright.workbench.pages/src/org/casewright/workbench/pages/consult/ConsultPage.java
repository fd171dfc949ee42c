package org.casewright.workbench.pages.consult;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Form;
import org.casewright.domain.open.Queries;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.consult.Reply;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Answers a problem that is typed into a form. */
@NonNullByDefault({})
public final class ConsultPage extends DomainPage {

  private static final List<Integer> LISTED = List.of(0, 5, 10, 25, 100);

  private Combo purpose;
  private Button ask;
  private Composite adapting;
  private Text demands;
  private Combo listed;
  private FormPanel inputs;
  private ReplyPanel replies;
  private Runner preparing;
  private Runner asking;
  private Optional<Form> form = Optional.empty();
  private boolean isFirstShown = true;
  private volatile Optional<Prepared> prepared = Optional.empty();

  private record Prepared(Domain domain, Purpose purpose, Adviser adviser) {}

  private record Answered(Reply reply, List<String> doubts) {}

  /** Puts the problem of the case with this name into the form, if the domain still has it. */
  public void putHeldOut(String name) {
    whenShown(
        domain -> {
          int row = domain.stated().ids().indexOf(name);
          if (row >= 0) {
            put(domain.stated().problem(row));
          }
        });
  }

  /** Puts a problem into the form. */
  public void put(Description problem) {
    whenShown(
        domain -> {
          clear();
          inputs.setTexts(Form.texts(problem, domain.vocabulary()));
        });
  }

  public ConsultPage(DomainSession session) {
    super(session, "Consult");
  }

  @Override
  protected void createBody(Composite parent) {
    preparing = new Runner(banner());
    asking = new Runner(banner());
    SashForm sash = Parts.sash(parent, SWT.HORIZONTAL);
    Composite left = Widgets.column(sash);
    Composite head = Widgets.row(left, 3);
    Widgets.heading(head, "Problem");
    Parts.gap(head);
    purpose =
        Widgets.choice(
            head, List.of("Adapt a solution", "Find all diagnoses"), this::purposeChanged);
    inputs = new FormPanel(left, () -> outdate("The form has changed."), this::ask);
    adapting = Widgets.row(left, 2);
    demands = Widgets.field(adapting, "&Demands", "price < 900; transport != plane");
    demands.addListener(SWT.Modify, event -> outdate("The form has changed."));
    demands.addListener(SWT.DefaultSelection, event -> ask());
    Widgets.label(adapting, "List nearest cases");
    listed =
        Widgets.choice(
            adapting,
            LISTED.stream().map(String::valueOf).toList(),
            () -> outdate("The form has changed."));
    listed.select(0);
    Composite foot = Widgets.row(left, 3);
    Widgets.button(foot, "C&lear", this::clear);
    Parts.gap(foot);
    ask = Widgets.button(foot, Icon.RUN, "", this::ask);
    replies = new ReplyPanel(sash, this::retain);
    sash.setWeights(1, 2);
  }

  @Override
  protected void show(Domain opened) {
    form = Optional.empty();
    outdate("The files have changed.");
    if (isFirstShown) {
      isFirstShown = false;
      purpose.select(Purpose.suiting(opened).ordinal());
      purposeChanged();
    }
    preparing.run(
        "Preparing the form",
        progress -> new Form(opened.stated()),
        made -> {
          form = Optional.of(made);
          inputs.show(made.fields(Side.PROBLEM));
        });
  }

  private Purpose purpose() {
    return Purpose.values()[purpose.getSelectionIndex()];
  }

  private void purposeChanged() {
    ask.setText(purpose() == Purpose.ADAPT ? "&Solve" : "Dia&gnose");
    ask.requestLayout();
    Widgets.setShown(adapting, purpose() == Purpose.ADAPT);
    outdate("");
    replies.clear();
  }

  private void outdate(String why) {
    if (asking.isBusy()) {
      asking.abandon();
      banner().clear();
    }
    replies.outdate(why);
  }

  private void clear() {
    outdate("");
    inputs.setTexts(Map.of());
    demands.setText("");
    replies.clear();
  }

  private void ask() {
    if (form.isEmpty() || domain().isEmpty()) {
      return;
    }
    Form reader = form.get();
    Domain domain = domain().get();
    Purpose chosen = purpose();
    Map<String, String> texts = inputs.texts();
    List<String> written = chosen == Purpose.ADAPT ? List.of(demands.getText()) : List.of();
    int count = LISTED.get(listed.getSelectionIndex());
    asking.run(
        chosen == Purpose.ADAPT ? "Solving" : "Diagnosing",
        progress -> {
          List<Demand> demanded = Queries.demandReader(domain).read(written, Place.NOWHERE);
          boolean onlyDemands =
              !demanded.isEmpty() && texts.values().stream().allMatch(String::isBlank);
          Description problem = onlyDemands ? Description.EMPTY : reader.readProblem(texts);
          StatedQuery query = new StatedQuery(problem, demanded);
          return new Answered(
              adviser(domain, chosen, progress).answer(query, count, progress),
              reader.doubts(problem));
        },
        answered -> {
          replies.show(answered.reply());
          if (!answered.doubts().isEmpty()) {
            banner().show(Severity.WARNING, String.join("\n", answered.doubts()));
          }
        });
  }

  private Adviser adviser(Domain domain, Purpose wanted, Progress progress) {
    Prepared ready =
        prepared
            .filter(known -> known.domain() == domain && known.purpose() == wanted)
            .orElseGet(
                () -> new Prepared(domain, wanted, Adviser.prepare(domain, wanted, progress)));
    prepared = Optional.of(ready);
    return ready.adviser();
  }

  private void retain(Reply reply) {
    if (form.isPresent() && domain().isPresent()) {
      new RetainDialog(session(), domain().get(), form.get(), reply, this::retained).open();
    }
  }

  private void retained(String sentence) {
    replies.outdate("Retained.");
    banner().show(Severity.NOTE, sentence);
  }
}
