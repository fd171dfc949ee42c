package org.casewright.editor;

import java.util.Set;
import org.casewright.dsl.assist.Highlight;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;

/** Makes each name a link to its declaration while Ctrl or Command is held. */
@NonNullByDefault({})
final class Hyperlinks implements IHyperlinkDetector {
  private static final Set<Highlight.TokenStyle> LINKED =
      Set.of(
          Highlight.TokenStyle.ATTRIBUTE, Highlight.TokenStyle.CONCEPT, Highlight.TokenStyle.TITLE);

  private final SourceEditor editor;

  private record Link(SourceEditor editor, IRegion getHyperlinkRegion) implements IHyperlink {
    @Override
    public String getTypeLabel() {
      return null;
    }

    @Override
    public String getHyperlinkText() {
      return "Go to Definition";
    }

    @Override
    public void open() {
      EditorAction.goToDefinition(editor, getHyperlinkRegion.getOffset());
    }
  }

  Hyperlinks(SourceEditor editor) {
    this.editor = editor;
  }

  /** Runs on the UI thread, so it goes by the colours and looks nothing up. */
  @Override
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    return editor
        .colouring()
        .wordAt(region.getOffset(), LINKED)
        .map(word -> new IHyperlink[] {new Link(editor, word)})
        .orElse(null);
  }
}
