package org.casewright.editor;

import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.util.ReplaceRegion;
import org.eclipse.xtext.util.TextRegion;

/**
 * One completion. It stays in the list while what is typed on still occurs in it.
 *
 * @param asked where the cursor was when the list was made
 */
@NonNullByDefault({})
record Suggestion(ContentAssistEntry entry, int asked)
    implements TextProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {

  @Override
  public String getDisplayString() {
    return entry.getLabel() == null ? entry.getProposal() : entry.getLabel();
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(getDisplayString())
        .append(
            entry.getDescription().isEmpty() ? "" : "  " + entry.getDescription(),
            StyledString.QUALIFIER_STYLER);
  }

  @Override
  public void apply(IDocument document) {
    replace(document, asked);
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    replace(viewer.getDocument(), offset);
    if (!entry.getEditPositions().isEmpty()) {
      visitBlanks(viewer);
    }
  }

  @Override
  public Point getSelection(IDocument document) {
    return entry.getEditPositions().stream()
        .map(blank -> new Point(blank.getOffset(), blank.getLength()))
        .findFirst()
        .orElse(new Point(end(), 0));
  }

  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    try {
      String typed = document.get(start(), offset - start()).replace("\"", "");
      return offset == asked
          || getDisplayString().toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT));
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

  private int start() {
    return asked - entry.getPrefix().length();
  }

  private int end() {
    return start() + entry.getProposal().length();
  }

  /** Tab leads from one blank of a skeleton to the next. */
  private void visitBlanks(ITextViewer viewer) {
    LinkedModeModel blanks = new LinkedModeModel();
    try {
      for (TextRegion blank : entry.getEditPositions()) {
        LinkedPositionGroup group = new LinkedPositionGroup();
        group.addPosition(
            new LinkedPosition(viewer.getDocument(), blank.getOffset(), blank.getLength()));
        blanks.addGroup(group);
      }
      blanks.forceInstall();
      LinkedModeUI mode = new EditorLinkedModeUI(blanks, viewer);
      mode.setExitPosition(viewer, end(), 0, Integer.MAX_VALUE);
      mode.enter();
    } catch (BadLocationException e) {
      throw new IllegalStateException("A blank lies outside the text", e);
    }
  }

  private void replace(IDocument document, int cursor) {
    int rest = entry.getTextReplacements().stream().mapToInt(ReplaceRegion::getLength).sum();
    try {
      document.replace(start(), cursor - start() + rest, entry.getProposal());
    } catch (BadLocationException e) {
      throw new IllegalStateException("A completion lies outside the text", e);
    }
  }
}
