package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A client that works through one editing session with {@code casewright lsp}. */
class LspCommandTest {
  private static final String RULES =
      """
      import "base.cw"
      rule  stronger {
        when minutes goes from < 3 to >= 3
        then replace Weak with Strnog
        because "Tea darkens as it steeps."
      }
      """;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Client client = new Client();

  @TempDir Path folder = Path.of("");

  /** Collects what the server says unasked. */
  public static final class Client {
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    @JsonNotification("textDocument/publishDiagnostics")
    public void publish(PublishDiagnosticsParams params) {
      published.add(params);
    }
  }

  @AfterEach
  void stop() {
    threads.shutdownNow();
  }

  @Test
  @Timeout(120)
  void servesASession() throws IOException, InterruptedException, ExecutionException {
    Files.writeString(folder.resolve("teas.csv"), "minutes,taste\n1,Weak\n4,Strong\n2,Weak\n");
    String base =
        Files.writeString(
                folder.resolve("base.cw"),
                "concept Weak, Strong is Taste\ncases from \"teas.csv\" solution taste\n")
            .toUri()
            .toString();
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    Future<Integer> status =
        threads.submit(
            () ->
                Main.run(
                    List.of("lsp"),
                    Channels.newInputStream(requests.source()),
                    Channels.newOutputStream(answers.sink()),
                    System.err));
    Launcher<LanguageServer> launcher =
        Launcher.createLauncher(
            client,
            LanguageServer.class,
            Channels.newInputStream(answers.source()),
            Channels.newOutputStream(requests.sink()),
            threads,
            messages -> messages);
    launcher.startListening();
    LanguageServer server = launcher.getRemoteProxy();
    InitializeParams greeting = new InitializeParams();
    greeting.setCapabilities(new ClientCapabilities());
    assertTrue(server.initialize(greeting).get().getCapabilities().getHoverProvider().getLeft());
    server.initialized(new InitializedParams());

    TextDocumentIdentifier rules =
        new TextDocumentIdentifier(folder.resolve("my rules.cw").toUri().toString());
    mendATypo(server.getTextDocumentService(), rules);
    lookAround(server.getTextDocumentService(), rules, base);
    reshape(server.getTextDocumentService(), rules, new TextDocumentIdentifier(base));

    server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(rules));
    assertEquals(List.of(), client.published.take().getDiagnostics());
    server.shutdown().get();
    server.exit();
    assertEquals(0, status.get());
    requests.sink().close();
    answers.sink().close();
  }

  @Test
  @Timeout(120)
  void endsWhenTheClientHangsUp() {
    assertEquals(new Call(1, "", ""), Call.of("lsp"));
  }

  private void mendATypo(TextDocumentService service, TextDocumentIdentifier rules)
      throws InterruptedException, ExecutionException {
    service.didOpen(
        new DidOpenTextDocumentParams(
            new TextDocumentItem(rules.getUri(), "casewright", 1, RULES)));
    PublishDiagnosticsParams published = client.published.take();
    Diagnostic typo = published.getDiagnostics().get(0);
    assertEquals(rules.getUri(), published.getUri());
    assertEquals("unknown-concept", typo.getCode().getLeft());
    assertEquals(new Range(new Position(3, 25), new Position(3, 31)), typo.getRange());
    assertEquals(
        List.of("Strong"),
        service
            .completion(new CompletionParams(rules, new Position(3, 28)))
            .get()
            .getRight()
            .getItems()
            .stream()
            .map(CompletionItem::getLabel)
            .toList());

    CodeAction fix =
        service
            .codeAction(
                new CodeActionParams(rules, typo.getRange(), new CodeActionContext(List.of(typo))))
            .get()
            .get(0)
            .getRight();
    TextEdit edit = fix.getEdit().getChanges().get(rules.getUri()).get(0);
    assertEquals("Change to Strong", fix.getTitle());
    service.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(rules.getUri(), 2),
            List.of(new TextDocumentContentChangeEvent(edit.getRange(), edit.getNewText()))));
    assertEquals(List.of(), client.published.take().getDiagnostics());
  }

  private static void lookAround(
      TextDocumentService service, TextDocumentIdentifier rules, String base)
      throws InterruptedException, ExecutionException {
    Position weak = new Position(3, 16);
    String hover =
        service.hover(new HoverParams(rules, weak)).get().getContents().getRight().getValue();
    assertTrue(hover.contains("Is: Taste") && hover.contains("2 of 3 cases"), hover);
    assertEquals(
        List.of(new Location(base, new Range(new Position(0, 8), new Position(0, 12)))),
        service.definition(new DefinitionParams(rules, weak)).get().getLeft());
    assertEquals(
        2,
        service
            .references(new ReferenceParams(rules, weak, new ReferenceContext(true)))
            .get()
            .size());
    assertEquals(
        1, service.documentHighlight(new DocumentHighlightParams(rules, weak)).get().size());
    assertEquals(
        List.of("base.cw", "stronger"),
        service.documentSymbol(new DocumentSymbolParams(rules)).get().stream()
            .map(symbol -> symbol.getRight().getName())
            .toList());
    assertEquals(
        5, service.foldingRange(new FoldingRangeRequestParams(rules)).get().get(0).getEndLine());
    // Lines down, columns on, length, type and modifiers of "import", its path and "rule".
    assertEquals(
        List.of(0, 0, 6, 0, 0, 0, 7, 9, 2, 0, 1, 0, 4, 0, 0),
        service.semanticTokensFull(new SemanticTokensParams(rules)).get().getData().subList(0, 15));
  }

  private static void reshape(
      TextDocumentService service, TextDocumentIdentifier rules, TextDocumentIdentifier base)
      throws InterruptedException, ExecutionException {
    assertEquals(
        List.of(
            new TextEdit(new Range(new Position(0, 16), new Position(1, 0)), "\n\n"),
            new TextEdit(new Range(new Position(1, 4), new Position(1, 6)), " ")),
        service
            .formatting(new DocumentFormattingParams(rules, new FormattingOptions(2, true)))
            .get());
    assertEquals(
        "stronger",
        service
            .prepareRename(new PrepareRenameParams(rules, new Position(1, 8)))
            .get()
            .getSecond()
            .getPlaceholder());
    assertEquals(
        Map.of(
            base.getUri(),
            List.of(new TextEdit(new Range(new Position(0, 24), new Position(0, 29)), "Flavour"))),
        service.rename(new RenameParams(base, new Position(0, 25), "Flavour")).get().getChanges());
    String refusal =
        assertThrows(
                ExecutionException.class,
                service.rename(new RenameParams(rules, new Position(3, 16), "Pale"))::get)
            .getMessage();
    assertTrue(refusal.contains("comes from teas.csv"), refusal);
  }
}
