package org.casewright.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.TextFix;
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
  private final DomainEditor editor;

  /** A fix, in the editor's pop-up or for a marker in the Problems view. */
  record Remedy(TextFix fix, Map<Path, String> seen) implements TextProposal, IMarkerResolution {
    static Stream<Remedy> of(Problem problem) {
      return problem.fixes().get().stream()
          .map(fix -> new Remedy(fix, Navigation.texts(fix.replacements())));
    }

    @Override
    public String getDisplayString() {
      return fix.title();
    }

    @Override
    public String getLabel() {
      return fix.title();
    }

    @Override
    public void apply(IDocument document) {
      run(null);
    }

    @Override
    public void run(IMarker marker) {
      Navigation.apply(
          PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(),
          fix.replacements(),
          seen);
    }
  }

  QuickFixes(DomainEditor editor) {
    this.editor = editor;
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    Buffer buffer = editor.buffer();
    List<Problem> problems = BackgroundValidation.INSTANCE.problems(buffer);
    int cursor = context.getOffset();
    List<Problem> here =
        problems.stream().filter(problem -> problem.span().touches(cursor)).toList();
    if (here.isEmpty() && !problems.isEmpty()) {
      Parsed text = Language.SERVICES.parsed(buffer.file());
      here =
          problems.stream()
              .filter(
                  problem ->
                      text.place(problem.span().offset()).line() == text.place(cursor).line())
              .toList();
    }
    return here.stream().flatMap(Remedy::of).toArray(ICompletionProposal[]::new);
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
