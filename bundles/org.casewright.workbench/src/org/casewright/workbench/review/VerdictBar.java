package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.casewright.runtime.Severity;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;

/** The buttons, keys and context menu by which the selected itemsets are decided. */
final class VerdictBar {
  private final ReviewSession session;
  private final Banner banner;
  private final Accepting accepting;
  private final Runnable advance;
  private final List<Verb> verbs =
      List.of(
          new Verb("Accept", 'a', Icon.ACCEPT, () -> accept(Accepting.Manner.ASK)),
          new Verb("Accept Best", 'b', Icon.LEARN, this::acceptBest),
          new Verb("Edit", 'e', Icon.EDIT, () -> accept(Accepting.Manner.EDIT)),
          new Verb("Reject", 'r', Icon.REJECT, () -> decide(Decision.REJECTED)),
          new Verb("Postpone", 'p', Icon.POSTPONE, () -> decide(Decision.POSTPONED)),
          new Verb("Withdraw", 'w', Icon.WITHDRAW, this::withdraw));
  private final ToolBar tools;
  private final Text reason;
  private String shownReason = "";
  private int[] rows = new int[0];

  private record Verb(String title, char key, Icon icon, Runnable action) {}

  /**
   * @param parent has three columns for it
   * @param accepted hears of each acceptance, and whether it added a rule
   */
  VerdictBar(
      Composite parent,
      ReviewSession session,
      Banner banner,
      Consumer<Path> written,
      Runnable advance,
      Consumer<Boolean> accepted) {
    this.session = session;
    this.banner = banner;
    this.advance = advance;
    accepting = new Accepting(session, banner, written, accepted);
    tools = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    for (Verb verb : verbs) {
      Widgets.tool(
              tools,
              verb.icon(),
              verb.title() + " (" + Character.toUpperCase(verb.key()) + ")",
              () -> perform(verb))
          .setText(verb.title());
    }
    reason = Widgets.field(parent, "Reaso&n", "kept with the verdict");
    reason.addListener(SWT.DefaultSelection, event -> amendReason());
  }

  /** Lets a list or tree of itemsets take the keys, and gives it their menu. */
  void serve(Control list) {
    list.addListener(
        SWT.KeyDown,
        event -> {
          for (Verb verb : verbs) {
            if ((event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0
                && Character.toLowerCase(event.character) == verb.key()) {
              event.doit = false;
              perform(verb);
            }
          }
        });
    Menu menu = new Menu(list);
    for (Verb verb : verbs) {
      MenuItem item = new MenuItem(menu, SWT.PUSH);
      item.setText(verb.title() + "\t" + Character.toUpperCase(verb.key()));
      item.setImage(verb.icon().image());
      item.addListener(SWT.Selection, event -> perform(verb));
    }
    list.setMenu(menu);
  }

  void show(int[] selected) {
    String recorded =
        selected.length == 1
            ? ReviewStatus.reasons(session.review().orElseThrow(), selected[0])
            : "";
    if (!Arrays.equals(rows, selected) || !recorded.equals(shownReason)) {
      reason.setText(recorded);
    }
    shownReason = recorded;
    rows = selected;
    tools.setEnabled(isReady());
  }

  private boolean isReady() {
    return rows.length > 0 && !session.isFrozen();
  }

  private void perform(Verb verb) {
    if (isReady()) {
      verb.action().run();
    }
  }

  private void accept(Accepting.Manner manner) {
    accepting.accept(rows, manner, reasonFor(Decision.ACCEPTED));
  }

  private void acceptBest() {
    accepting.acceptBest();
  }

  /** What was said for another decision is no reason for this one. */
  private String reasonFor(Decision decision) {
    boolean isOwn =
        !reason.getText().equals(shownReason)
            || session.review().orElseThrow().decision(rows[0]).equals(Optional.of(decision));
    return isOwn ? reason.getText().strip() : "";
  }

  private void decide(Decision decision) {
    Review review = session.review().orElseThrow();
    remindOfRules(review);
    session.execute(review.decide(rows, decision, reasonFor(decision)));
    advance.run();
  }

  private void withdraw() {
    Review review = session.review().orElseThrow();
    remindOfRules(review);
    session.execute(review.withdraw(rows));
  }

  private void remindOfRules(Review review) {
    if (Arrays.stream(rows)
        .anyMatch(row -> ReviewStatus.of(review, row) == ReviewStatus.ACCEPTED)) {
      banner.show(
          Severity.NOTE,
          "The rule that was accepted stays in its .cw file. Delete it there if you no longer want it.");
    }
  }

  private void amendReason() {
    if (isReady() && rows.length == 1) {
      Review review = session.review().orElseThrow();
      review
          .decision(rows[0])
          .ifPresent(
              decision -> session.execute(review.decide(rows, decision, reason.getText().strip())));
    }
  }
}
