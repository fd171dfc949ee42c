package org.casewright.dsl.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.casewright.dsl.assist.Workspace;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.xtext.ide.server.BuildManager.Buildable;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.resource.IResourceDescription.Delta;
import org.eclipse.xtext.util.CancelIndicator;

/**
 * Xtext's language server, which orders and cancels requests, over our {@link Workspace}. Xtext's
 * own builder is left out: it would parse a whole file again at each keystroke.
 */
@NonNullByDefault({})
public final class Server extends LanguageServerImpl {
  private final Workspace workspace = new Workspace();
  private final ProtocolConversions answers = new ProtocolConversions(workspace);
  private final OpenDocuments documents = new OpenDocuments(workspace);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean isShutDown;

  CompletableFuture<Boolean> ended() {
    return ended;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    Stream<String> folders =
        params.getWorkspaceFolders() == null
            ? Stream.ofNullable(params.getRootUri())
            : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri);
    folders.forEach(uri -> workspace.addFolder(documents.file(uri)));
    return CompletableFuture.completedFuture(
        new InitializeResult(Capabilities.offered(), new ServerInfo("Casewright")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    // As a read, it is answered after all that was asked before it has been started.
    return getRequestManager()
        .runRead(
            cancel -> {
              isShutDown = true;
              return null;
            });
  }

  @Override
  public void exit() {
    ended.complete(isShutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params
        .getEvent()
        .getRemoved()
        .forEach(folder -> workspace.removeFolder(documents.file(folder.getUri())));
    params
        .getEvent()
        .getAdded()
        .forEach(folder -> workspace.addFolder(documents.file(folder.getUri())));
  }

  @Override
  protected Buildable toBuildable(DidOpenTextDocumentParams params) {
    documents.open(params.getTextDocument().getUri(), params.getTextDocument().getText());
    return this::publish;
  }

  @Override
  protected Buildable toBuildable(DidChangeTextDocumentParams params) {
    documents.change(params.getTextDocument().getUri(), params.getContentChanges());
    return this::publish;
  }

  @Override
  protected Buildable toBuildable(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
    getLanguageClient()
        .publishDiagnostics(
            new PublishDiagnosticsParams(params.getTextDocument().getUri(), List.of()));
    return this::publish;
  }

  @Override
  protected Buildable toBuildable(DidChangeWatchedFilesParams params) {
    documents.markAllStale();
    return this::publish;
  }

  private List<Delta> publish(CancelIndicator ignored) {
    // Checking runs beside the requests that follow, and gives way to the next edit.
    getRequestManager()
        .runRead(
            cancel -> {
              documents.refresh(
                  file ->
                      getLanguageClient()
                          .publishDiagnostics(
                              new PublishDiagnosticsParams(
                                  documents.uri(file),
                                  answers.diagnostics(file, progress(cancel)))));
              return true;
            })
        .exceptionally(
            failure -> {
              if (!(failure instanceof CancellationException)) {
                getLanguageClient()
                    .logMessage(
                        new MessageParams(MessageType.Error, "Checking failed: " + failure));
              }
              return false;
            });
    return List.of();
  }

  @Override
  protected Either<List<CompletionItem>, CompletionList> completion(
      CancelIndicator cancel, CompletionParams params) {
    return Either.forRight(answers.completion(cursor(params), progress(cancel)));
  }

  @Override
  protected Hover hover(HoverParams params, CancelIndicator cancel) {
    Optional<Hover> hover = answers.hover(cursor(params), progress(cancel));
    return hover.isPresent() ? hover.get() : null;
  }

  @Override
  protected List<? extends Location> definition(CancelIndicator cancel, DefinitionParams params) {
    Span cursor = cursor(params);
    return workspace.definitions(cursor.file(), cursor.offset(), progress(cancel)).stream()
        .map(documents::location)
        .toList();
  }

  @Override
  protected List<? extends Location> references(ReferenceParams params, CancelIndicator cancel) {
    Span cursor = cursor(params);
    return workspace.references(cursor.file(), cursor.offset(), progress(cancel)).stream()
        .filter(one -> !one.declares() || params.getContext().isIncludeDeclaration())
        .map(one -> documents.location(one.span()))
        .toList();
  }

  @Override
  protected List<? extends DocumentHighlight> documentHighlight(
      DocumentHighlightParams params, CancelIndicator cancel) {
    return answers.occurrences(cursor(params), progress(cancel));
  }

  @Override
  protected List<DocumentSymbol> documentSymbol(
      DocumentSymbolParams params, CancelIndicator cancel) {
    return answers.symbols(file(params.getTextDocument()));
  }

  @Override
  protected List<Either<Command, CodeAction>> codeAction(
      CodeActionParams params, CancelIndicator cancel) {
    return answers
        .actions(
            documents.span(file(params.getTextDocument()), params.getRange()),
            documents::edit,
            progress(cancel))
        .stream()
        .map(Either::<Command, CodeAction>forRight)
        .toList();
  }

  @Override
  protected List<? extends TextEdit> formatting(
      DocumentFormattingParams params, CancelIndicator cancel) {
    return answers.edits(workspace.format(file(params.getTextDocument())));
  }

  @Override
  protected List<? extends TextEdit> rangeFormatting(
      DocumentRangeFormattingParams params, CancelIndicator cancel) {
    Span range = documents.span(file(params.getTextDocument()), params.getRange());
    return answers.edits(
        workspace.format(range.file()).stream()
            .filter(change -> range.touches(change.span().end()))
            .toList());
  }

  @Override
  protected Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior> prepareRename(
      PrepareRenameParams params, CancelIndicator cancel) {
    Span cursor = cursor(params);
    Replacement name = workspace.renameable(cursor.file(), cursor.offset(), progress(cancel));
    return Either3.forSecond(
        new PrepareRenameResult(documents.location(name.span()).getRange(), name.text()));
  }

  @Override
  protected WorkspaceEdit rename(RenameParams params, CancelIndicator cancel) {
    Span cursor = cursor(params);
    return documents.edit(
        workspace.rename(cursor.file(), cursor.offset(), params.getNewName(), progress(cancel)));
  }

  @Override
  protected List<FoldingRange> foldingRange(
      FoldingRangeRequestParams params, CancelIndicator cancel) {
    return answers.folds(file(params.getTextDocument()));
  }

  @Override
  protected SemanticTokens semanticTokensFull(SemanticTokensParams params, CancelIndicator cancel) {
    return answers.tokens(file(params.getTextDocument()));
  }

  private Path file(TextDocumentIdentifier document) {
    return documents.file(document.getUri());
  }

  private Span cursor(TextDocumentPositionParams params) {
    return documents.span(
        file(params.getTextDocument()), new Range(params.getPosition(), params.getPosition()));
  }

  private static Progress progress(CancelIndicator cancel) {
    return Progress.cancelledWhen(cancel::isCanceled);
  }
}
