package org.casewright.editor;

import java.util.List;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** Proposes what can be written at the cursor. The assistant calls it in the background. */
@NonNullByDefault({})
final class Completer implements IContentAssistProcessor {
  private final SourceEditor editor;

  Completer(SourceEditor editor) {
    this.editor = editor;
  }

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    Buffer buffer = editor.buffer();
    return Language.attempt(() -> buffer.synced().complete(buffer.file(), offset, Progress.NONE))
        .stream()
        .flatMap(List::stream)
        .map(entry -> new Suggestion(entry, offset))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
