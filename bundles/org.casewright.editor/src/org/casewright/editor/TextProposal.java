package org.casewright.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** A line in a pop-up list, with none of the extras that the platform allows for. */
@NonNullByDefault({})
interface TextProposal extends ICompletionProposal {
  @Override
  default Point getSelection(IDocument document) {
    return null;
  }

  @Override
  default String getAdditionalProposalInfo() {
    return null;
  }

  @Override
  default Image getImage() {
    return null;
  }

  @Override
  default IContextInformation getContextInformation() {
    return null;
  }
}
