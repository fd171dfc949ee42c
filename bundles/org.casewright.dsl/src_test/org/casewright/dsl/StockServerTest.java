package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.inject.Guice;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import org.casewright.core.FilePaths;
import org.casewright.dsl.ide.CasewrightIdeSetup;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.ide.server.ServerModule;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.util.Modules2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The services in Xtext's language server as it comes, without our set-up of it. */
class StockServerTest {
  @TempDir Path folder = Path.of("");

  @Test
  @Timeout(120)
  void validatesCompletesHoversRenamesAndFormats() throws InterruptedException, ExecutionException {
    new CasewrightIdeSetup().createInjectorAndDoEMFRegistration();
    LanguageServerImpl server =
        Guice.createInjector(
                Modules2.mixin(
                    new ServerModule(),
                    binder ->
                        binder
                            .bind(IResourceServiceProvider.Registry.class)
                            .toInstance(IResourceServiceProvider.Registry.INSTANCE)))
            .getInstance(LanguageServerImpl.class);
    DiagnosticsLog client = new DiagnosticsLog();
    server.connect(ServiceEndpoints.toServiceObject(client, LanguageClient.class));
    Path root = FilePaths.real(folder);
    SampleFiles.oncology(root);
    InitializeParams greeting = new InitializeParams();
    greeting.setRootUri(root.toUri().toString());
    server.initialize(greeting).get();
    server.initialized(new InitializedParams());
    TextDocumentIdentifier file =
        new TextDocumentIdentifier(root.resolve("more.cw").toUri().toString());
    String text = "import \"oncology.cw\"\n\nrule  mute {\n  then add Curettage\n}\n";
    server.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(file.getUri(), "casewright", 1, text)));

    assertEquals(
        "Curettage",
        server
            .completion(new CompletionParams(file, new Position(3, 15)))
            .get()
            .getRight()
            .getItems()
            .get(0)
            .getLabel());
    assertTrue(client.codes.contains("missing-explanation"), client.codes::toString);
    assertTrue(
        server
            .hover(new HoverParams(file, new Position(3, 15)))
            .get()
            .toString()
            .contains("Surgery"));
    assertEquals(
        Set.of(file.getUri()),
        server
            .rename(new RenameParams(file, new Position(2, 7), "quiet"))
            .get()
            .getChanges()
            .keySet());
    assertEquals(
        List.of(new TextEdit(new Range(new Position(2, 4), new Position(2, 6)), " ")),
        server
            .formatting(new DocumentFormattingParams(file, new FormattingOptions(2, true)))
            .get());
  }

  private static final class DiagnosticsLog implements Endpoint {
    private final Set<String> codes = ConcurrentHashMap.newKeySet();

    @Override
    public void notify(String method, Object parameter) {
      if (parameter instanceof PublishDiagnosticsParams published) {
        published.getDiagnostics().forEach(one -> codes.add(one.getCode().getLeft()));
      }
    }

    @Override
    public CompletableFuture<?> request(String method, Object parameter) {
      throw new UnsupportedOperationException(method);
    }
  }
}
