package org.casewright.editor;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.xtext.validation.Issue;

/** Tells the problems under the mouse, and what is known of the name there. */
@NonNullByDefault({})
final class Hover implements ITextHover {
  private final SourceEditor editor;

  Hover(SourceEditor editor) {
    this.editor = editor;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return new Region(offset, 0);
  }

  @Override
  @Deprecated
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    Buffer buffer = editor.buffer();
    if (buffer == null) {
      return null;
    }
    int offset = region.getOffset();
    List<String> paragraphs =
        new ArrayList<>(
            BackgroundValidation.INSTANCE.latest(buffer).issues().stream()
                .filter(
                    issue ->
                        issue.getOffset() <= offset
                            && offset <= issue.getOffset() + issue.getLength())
                .map(Issue::getMessage)
                .toList());
    Language.attempt(() -> buffer.synced().hover(buffer.file(), offset, Progress.NONE))
        .flatMap(tooltip -> tooltip)
        .ifPresent(tooltip -> paragraphs.add(tooltip.plainText()));
    return paragraphs.isEmpty() ? null : String.join("\n\n", paragraphs);
  }
}
