package org.casewright.editor;

import java.util.Locale;
import org.casewright.dsl.assist.Proposals;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Point;

/**
 * One completion. It stays in the list while what is typed on still occurs in it.
 *
 * @param asked where the cursor was when the list was made
 */
@NonNullByDefault({})
record Suggestion(Proposals.Proposal entry, Proposals all, int asked)
    implements TextProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {

  @Override
  public String getDisplayString() {
    return entry.text();
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(entry.text())
        .append(
            entry.detail().isEmpty() ? "" : "  " + entry.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public void apply(IDocument document) {
    replace(document, asked);
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    replace(viewer.getDocument(), offset);
  }

  @Override
  public Point getSelection(IDocument document) {
    return new Point(all.replaced().offset() + entry.text().length(), 0);
  }

  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    try {
      String typed =
          document.get(all.replaced().offset(), offset - all.replaced().offset()).replace("\"", "");
      return offset == asked
          || entry.text().toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT));
    } catch (BadLocationException e) {
      return false;
    }
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {
    // The text shows no preview.
  }

  @Override
  public void unselected(ITextViewer viewer) {
    // The text shows no preview.
  }

  private void replace(IDocument document, int cursor) {
    try {
      document.replace(
          all.replaced().offset(), all.replaced().length() + cursor - asked, entry.text());
    } catch (BadLocationException e) {
      throw new IllegalStateException("A completion lies outside the text", e);
    }
  }
}
