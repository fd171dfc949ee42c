package org.casewright.dsl.lsp;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.casewright.dsl.protocol.ClientUris;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.validation.Issue;

/** Xtext's language server. It validates beside other requests, and watches files itself. */
@Singleton
@NonNullByDefault({})
public class Server extends LanguageServerImpl {
  private static final int WATCH_SECONDS = 1;

  @Inject private ClientWorkspace workspace;
  @Inject private ClientUris uris;
  @Inject private ScheduledExecutorService timer;

  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private DiagnosticsPublisher diagnostics;
  private volatile boolean isShutDown;

  /** Completes with whether the client had asked for a shutdown. */
  CompletableFuture<Boolean> ended() {
    return ended;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    diagnostics = new DiagnosticsPublisher(workspace, this::publish);
    return super.initialize(params)
        .thenApply(
            result -> {
              // Not every client can watch files, and none watches outside its folders.
              timer.scheduleWithFixedDelay(
                  () -> validate().join(), WATCH_SECONDS, WATCH_SECONDS, TimeUnit.SECONDS);
              result.setServerInfo(new ServerInfo("Casewright"));
              return result;
            });
  }

  @Override
  public void afterBuild(List<IResourceDescription.Delta> deltas) {
    validate();
  }

  /** Xtext would start a build, which cancels the requests that are being answered. */
  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    validate();
  }

  @Override
  protected URI getBaseDir(InitializeParams params) {
    return params.getRootUri() == null ? null : URI.createURI(params.getRootUri());
  }

  @Override
  public CompletableFuture<
          Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>>
      symbol(WorkspaceSymbolParams params) {
    runBuildable(workspace::indexFolders);
    return super.symbol(params);
  }

  /** Xtext sends the nested form even to a client that has not declared it. */
  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    if (isHierarchicalDocumentSymbolSupport()) {
      return super.documentSymbol(params);
    }
    String uri = params.getTextDocument().getUri();
    return getRequestManager()
        .runRead(
            cancel ->
                documentSymbol(params, cancel).stream()
                    .map(
                        one ->
                            new SymbolInformation(
                                one.getName(), one.getKind(), new Location(uri, one.getRange())))
                    .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
                    .toList());
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    // As a read, it is answered after all that was asked before it has been started.
    return getRequestManager().runRead(cancel -> null);
  }

  @Override
  public void exit() {
    ended.complete(isShutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  /** It runs as a read, so other requests are answered meanwhile and the next edit cancels it. */
  private CompletableFuture<Boolean> validate() {
    return getRequestManager()
        .runRead(
            cancel -> {
              diagnostics.publishChanged(cancel);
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
  }

  private void publish(URI uri, List<Issue> issues) {
    List<Diagnostic> shown = toDiagnostics(issues);
    for (Diagnostic one : shown) {
      one.setSource("casewright");
      one.setData(null);
    }
    getLanguageClient()
        .publishDiagnostics(new PublishDiagnosticsParams(uris.toUriString(uri), shown));
  }
}
