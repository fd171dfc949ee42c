package org.casewright.workbench.pages.cases;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.dsl.edit.CaseEdits;
import org.casewright.workbench.pages.frame.DomainSession;

/** The changes that the page offers, each as one edit of the text. */
record CaseCommands(DomainSession session) {
  void edit(String activity, UnaryOperator<CaseEdits> change, Consumer<Boolean> then) {
    session.edit(
        activity, text -> change.apply(new CaseEdits(text.domain(), text.parsed())).text(), then);
  }

  void fix(List<Suspicion> findings) {
    edit("Fixing the cases", edits -> edits.fix(findings), done -> {});
  }

  /**
   * Asks for the reason first.
   *
   * @param suggestion a reason to start from
   */
  void decide(List<String> ids, CaseDecision.Action action, String suggestion) {
    new ReasonDialog(
            action,
            ids,
            suggestion,
            reason ->
                edit(
                    "Recording the decision",
                    edits -> edits.decide(ids, action, reason),
                    done -> {}))
        .open();
  }

  void takeBack(List<String> ids, CaseDecision.Action action) {
    edit("Taking the decision back", edits -> edits.takeBack(ids, action), done -> {});
  }

  void delete(List<String> ids) {
    edit("Deleting the cases", edits -> edits.delete(ids), done -> {});
  }
}
