package org.casewright.workbench.start;

import org.casewright.workbench.kit.TextDialog;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.SWT;

/** The short help. */
public final class HelpPage {
  private static final String TEXT =
      """
      From a table to exported rules

      1. Bring in your cases with File > Import a Table, or File > Open a Folder.
      2. Select a table or a .cw file in the Project Explorer, and choose Cases > Mine.
      3. The arrows above the result are the nine steps of mining. Choose one to see its result and change its settings; only what follows it is worked out again.
      4. Review the rows. Gain is what a row's rule would do to the answers, and ranks them. Confidence is the share of neighbouring cases that confirm one; lift, how much likelier it makes the change; support, the share of all pairs that hold it.
      5. Accept a row, and it is written to a .cw file as a rule. Save to keep your verdicts.
      6. Check and try the rules from the View menu, then choose File > Export.

      Keys in the list of itemsets

      A\tAccept, with a name and an explanation
      B\tAccept the best rows in turn, after a preview
      E\tAccept as drafted, and edit the rule
      R\tReject, for the reason in the field below the list
      P\tPostpone
      W\tWithdraw the verdict
      Enter\tShow all its items in the Properties view

      Other keys

      %1$s+M\tMine, or mine again
      %1$s+I\tImport a table
      Alt+Shift+E\tExport
      Alt+1 to 4\tCases, Rules, Consult, Evaluate
      %1$s+F\tSearch
      %1$s+Z\tUndo
      %1$s+S\tSave
      """;

  private HelpPage() {}

  public static void show() {
    TextDialog.show(
        Widgets.shell(), "Short Guide", TEXT.formatted(Action.findModifierString(SWT.MOD1)));
  }
}
