package org.casewright.editor;

import java.util.List;
import java.util.function.Predicate;
import org.casewright.dsl.assist.ProblemFixes.OfferedFix;
import org.casewright.dsl.syntax.LineIndex;
import org.casewright.dsl.syntax.TextChanges;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.PlatformUI;

/** Offers the fixes for the problems on the cursor's line. */
@NonNullByDefault({})
final class QuickFixes implements IQuickAssistProcessor {
  private final SourceEditor editor;

  /** A fix, in the editor's pop-up or for a marker in the Problems view. */
  record Remedy(TextChanges changes) implements TextProposal, IMarkerResolution {
    /** Each once, though it may mend several problems. */
    static List<Remedy> of(List<OfferedFix> fixes, Predicate<OfferedFix> isWanted) {
      return fixes.stream()
          .filter(isWanted)
          .map(fix -> new Remedy(fix.changes()))
          .distinct()
          .toList();
    }

    @Override
    public String getDisplayString() {
      return changes.title();
    }

    @Override
    public String getLabel() {
      return changes.title();
    }

    @Override
    public void apply(IDocument document) {
      run(null);
    }

    @Override
    public void run(IMarker marker) {
      Navigation.apply(
          PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), changes);
    }
  }

  QuickFixes(SourceEditor editor) {
    this.editor = editor;
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    List<OfferedFix> fixes = BackgroundValidation.INSTANCE.latest(editor.buffer()).fixes();
    int cursor = context.getOffset();
    List<Remedy> here = Remedy.of(fixes, fix -> fix.span().touches(cursor));
    if (here.isEmpty()) {
      LineIndex lines = new LineIndex(editor.buffer().document().get());
      int line = lines.place("", cursor).line();
      here = Remedy.of(fixes, fix -> lines.place("", fix.span().offset()).line() == line);
    }
    return here.toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return !annotation.isMarkedDeleted();
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return false;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }
}
