package org.casewright.workbench.views.consult;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.CaseSource;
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
import org.casewright.workbench.domain.DomainView;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.Parts;
import org.casewright.workbench.views.parts.Writing;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Answers a problem that is typed into a form. */
@NonNullByDefault({})
public final class ConsultView extends DomainView {
  public static final String ID = "org.casewright.views.consult";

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
  private Optional<CaseSource> typedFor = Optional.empty();
  private Optional<CaseSource> shownFor = Optional.empty();
  private volatile Optional<Prepared> prepared = Optional.empty();

  private record Prepared(Domain domain, Purpose purpose, Adviser adviser) {}

  private record Answered(Reply reply, List<String> doubts) {}

  /** Puts one of the domain's problems into the form. */
  public static void openOn(Domain domain, Description problem) {
    ConsultView view = Parts.reveal(ID, ConsultView.class);
    view.typedFor = Optional.of(domain.source());
    view.inputs.setTexts(Form.texts(problem, domain.vocabulary()));
    view.demands.setText("");
    view.replies.clear();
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
    Optional<CaseSource> source = Optional.of(opened.source());
    form = Optional.empty();
    outdate("The files have changed.");
    Writing.noteSaved(banner());
    if (!shownFor.equals(source)) {
      banner().clear();
      inputs.show(List.of());
      purpose.select(Purpose.suiting(opened).ordinal());
      purposeChanged();
    }
    if (!typedFor.equals(source)) {
      clear();
    }
    shownFor = source;
    typedFor = source;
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
      new RetainDialog(domain().get(), form.get(), reply, this::retained).open();
    }
  }

  private void retained(String sentence) {
    replies.outdate("Retained.");
    banner().show(Severity.NOTE, sentence);
  }
}
