package org.casewright.dsl.assist;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.dsl.protocol.ClientAbilities;
import org.casewright.dsl.protocol.ClientUris;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.ITextRegion;

/** Offers the changes that mend a file's problems. */
@NonNullByDefault({})
public class ProblemFixes implements ICodeActionService2 {
  @Inject private ClientUris uris;
  @Inject private ClientAbilities client;

  /** A change, and the problem that it mends. */
  public record OfferedFix(Span span, String code, TextChanges changes) {}

  /** For the problems that touch a region of the file. */
  public List<OfferedFix> fixes(Resource resource, ITextRegion region, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    List<Parsed> files = ((CasewrightResource) resource).files().files();
    Span asked =
        new Span(
            ((CasewrightResource) resource).parsed().file(),
            region.getOffset(),
            region.getLength());
    List<OfferedFix> offered = new ArrayList<>();
    for (Problem problem : AnalysedFile.of(resource).problems(progress)) {
      progress.checkCancelled();
      Span span = problem.span();
      if (span.file().equals(asked.file())
          && (asked.touches(span.offset()) || span.touches(asked.offset()))) {
        for (TextFix fix : problem.fixes().get()) {
          TextChanges changes = TextChanges.of(fix.title(), fix.replacements(), files);
          offered.add(new OfferedFix(span, problem.diagnostic().code(), changes));
        }
      }
    }
    return offered;
  }

  @Override
  public List<Either<Command, CodeAction>> getCodeActions(Options options) {
    CodeActionParams params = options.getCodeActionParams();
    List<String> only = params.getContext().getOnly();
    if (!client.takesCodeActions() || only != null && !only.contains(CodeActionKind.QuickFix)) {
      return List.of();
    }
    return options
        .getLanguageServerAccess()
        .doSyncRead(
            options.getURI(),
            file -> {
              LineDocument document = LineDocument.of(file.getDocument());
              ITextRegion region = document.getTextRegion(params.getRange());
              // One change may mend several problems.
              Map<TextChanges, CodeAction> actions = new LinkedHashMap<>();
              for (OfferedFix fix :
                  fixes(file.getResource(), region, options.getCancelIndicator())) {
                params.getContext().getDiagnostics().stream()
                    .filter(shown -> shown.getRange().equals(document.range(fix.span())))
                    .forEach(
                        actions.computeIfAbsent(fix.changes(), this::action).getDiagnostics()::add);
              }
              return actions.values().stream().map(Either::<Command, CodeAction>forRight).toList();
            });
  }

  private CodeAction action(TextChanges changes) {
    CodeAction action = new CodeAction(changes.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(new ArrayList<>());
    action.setEdit(uris.edit(changes));
    return action;
  }
}
