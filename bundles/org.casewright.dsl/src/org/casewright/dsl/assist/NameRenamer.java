package org.casewright.dsl.assist;

import com.google.inject.Inject;
import java.util.List;
import org.casewright.dsl.protocol.ClientUris;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.xtext.ide.server.rename.IRenameService2;
import org.eclipse.xtext.util.CancelIndicator;

/** Renames in all files that use a name. Each method throws an {@link InputException} to refuse. */
@NonNullByDefault({})
public class NameRenamer implements IRenameService2 {
  @Inject private FileSearch search;
  @Inject private ClientUris uris;

  /** The name at the offset, as a rename starts from it. */
  public Replacement current(Resource resource, int offset, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    return new Renaming(AnalysedFile.of(resource).analysis(progress), offset, progress).current();
  }

  public TextChanges changes(Resource resource, int offset, String name, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    Analysis analysis = AnalysedFile.of(resource).analysis(progress);
    Renaming renaming = new Renaming(analysis, offset, progress);
    List<Analysis> users = search.seeing(renaming.symbol(), analysis, progress);
    return TextChanges.of(
        "Rename",
        renaming.to(name, users),
        users.stream().flatMap(user -> user.files().files().stream()).toList());
  }

  @Override
  public WorkspaceEdit rename(Options options) {
    RenameParams params = options.getRenameParams();
    return options
        .getLanguageServerAccess()
        .doSyncRead(
            params.getTextDocument().getUri(),
            file ->
                uris.edit(
                    changes(
                        file.getResource(),
                        file.getDocument().getOffSet(params.getPosition()),
                        params.getNewName(),
                        options.getCancelIndicator())));
  }

  @Override
  public Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior> prepareRename(
      PrepareRenameOptions options) {
    PrepareRenameParams params = options.getParams();
    return options
        .getLanguageServerAccess()
        .doSyncRead(
            params.getTextDocument().getUri(),
            file -> {
              LineDocument document = LineDocument.of(file.getDocument());
              int offset = document.getOffSet(params.getPosition());
              Replacement name = current(file.getResource(), offset, options.getCancelIndicator());
              return Either3.forSecond(
                  new PrepareRenameResult(document.range(name.span()), name.text()));
            });
  }
}
