package org.casewright.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** Plugs the services into the text viewer. */
@NonNullByDefault({})
final class Configuration extends TextSourceViewerConfiguration {
  private final SourceEditor editor;
  private final Colouring colouring;

  Configuration(SourceEditor editor, Colouring colouring) {
    super(EditorsUI.getPreferenceStore());
    this.editor = editor;
    this.colouring = colouring;
  }

  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    PresentationReconciler reconciler = new PresentationReconciler();
    reconciler.setDamager(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  /** The inherited one checks spelling. */
  @Override
  public IReconciler getReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    ContentAssistant assistant = new ContentAssistant(true);
    assistant.addContentAssistProcessor(new Completer(editor), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.enableColoredLabels(true);
    return assistant;
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
    QuickAssistAssistant assistant = new QuickAssistAssistant();
    assistant.setQuickAssistProcessor(new QuickFixes(editor));
    return assistant;
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new Hover(editor);
  }

  /** The usual control takes its text for HTML, and would swallow {@code age < 70}. */
  @Override
  public IInformationControlCreator getInformationControlCreator(ISourceViewer viewer) {
    return shell ->
        new DefaultInformationControl(
            shell, (DefaultInformationControl.IInformationPresenter) null);
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {new Hyperlinks(editor)};
  }

  @Override
  public String[] getDefaultPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {"// ", "//", ""};
  }

  @Override
  public int getTabWidth(ISourceViewer viewer) {
    return 2;
  }
}
