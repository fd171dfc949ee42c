package org.casewright.workbench.pages.attributes;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.edit.AttributeEdits;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.pages.frame.DomainSession;

/** Carries the page's changes into the text, and keeps older states of it off the controls. */
final class AttributeEditing {
  private static final int LONGEST_QUOTED = 60;

  private final DomainSession session;
  private final Banner banner;
  private final ErrorLine error;
  private final Consumer<Domain> settled;
  private int pending;
  private int turn;

  /**
   * @param settled is shown the domain once no change is under way, also after a refusal
   */
  AttributeEditing(
      DomainSession session, Banner banner, ErrorLine error, Consumer<Domain> settled) {
    this.session = session;
    this.banner = banner;
    this.error = error;
    this.settled = settled;
  }

  /** Whether the controls are ahead of the text. */
  boolean isBusy() {
    return pending > 0;
  }

  /** Counts the changes, so that work which began before one can be told from later work. */
  int turn() {
    return turn;
  }

  void apply(Consumer<AttributeEdits> change) {
    List<String> dropped = new CopyOnWriteArrayList<>();
    pending++;
    turn++;
    banner.clear();
    session.edit(
        "Changing an attribute",
        text -> {
          AttributeEdits edits =
              new AttributeEdits(
                  text.parsed(),
                  other ->
                      other.equals(text.text())
                          ? text.domain()
                          : Domains.open(text.file(), other, Progress.NONE),
                  Progress.NONE);
          change.accept(edits);
          dropped.clear();
          edits.dropped().forEach(option -> dropped.add(shortened(option, LONGEST_QUOTED)));
          return edits.text();
        },
        isMade -> {
          pending--;
          if (isMade && !dropped.isEmpty()) {
            session.tell(
                "Removed what no longer fits: "
                    + Spelling.list(dropped)
                    + ". Undo brings it back.");
          }
          session.whenOpened(settled);
        });
  }

  void compare(String attribute, LocalSimilarity similarity) {
    apply(edits -> edits.compare(attribute, similarity));
  }

  /** Shows what a similarity would do to the error, and changes nothing. */
  void preview(String attribute, LocalSimilarity similarity) {
    error.preview(attribute, similarity);
  }

  /** Says what is wrong with something typed, if the action finds a fault in it. */
  void reading(Runnable action) {
    try {
      action.run();
    } catch (InputException e) {
      banner.show(e.diagnostics());
    }
  }

  static String shortened(String text, int longest) {
    return text.length() > longest ? text.substring(0, longest) + "…" : text;
  }
}
