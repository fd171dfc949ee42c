package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.casewright.core.AtomicFile;
import org.casewright.core.FilePaths;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKindCapabilities;
import org.eclipse.lsp4j.CodeActionLiteralSupportCapabilities;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverCapabilities;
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
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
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
  private final List<Pipe> pipes = new ArrayList<>();
  private Future<Integer> status = new CompletableFuture<>();
  private UnaryOperator<OutputStream> output = UnaryOperator.identity();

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
  void stop() throws IOException {
    for (Pipe pipe : pipes) {
      pipe.sink().close();
    }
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
    LanguageServer server = start(ableClient(), "lsp");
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
  }

  @Test
  @Timeout(120)
  void noticesAChangedTableByItself() throws IOException, InterruptedException, ExecutionException {
    Files.writeString(folder.resolve("teas.csv"), "seconds,taste\n1,Weak\n4,Strong\n2,Weak\n");
    LanguageServer server = start(new ClientCapabilities(), "lsp");
    open(server, "cases from \"teas.csv\" solution taste\nattribute minutes weight 2\n");
    assertEquals(
        "unknown-attribute", client.published.take().getDiagnostics().get(0).getCode().getLeft());
    AtomicFile.writeString(folder.resolve("teas.csv"), "minutes,taste\n1,Weak\n4,Strong\n2,Weak\n");
    assertEquals(List.of(), client.published.take().getDiagnostics());
  }

  @Test
  @Timeout(120)
  void sendsAPlainClientNothingThatItHasNotDeclared()
      throws IOException, InterruptedException, ExecutionException {
    LanguageServer server = start(new ClientCapabilities(), "lsp");
    TextDocumentService service = server.getTextDocumentService();
    TextDocumentIdentifier file = open(server, "concept Tea is Drink\nrule r { then add Tae }\nru");
    Diagnostic typo = client.published.take().getDiagnostics().get(0);
    assertEquals(
        "plaintext",
        service
            .hover(new HoverParams(file, new Position(0, 9)))
            .get()
            .getContents()
            .getRight()
            .getKind());
    assertTrue(service.documentSymbol(new DocumentSymbolParams(file)).get().get(0).isLeft());
    CompletionItem skeleton = skeleton(service, file, new Position(2, 99));
    assertTrue(skeleton.getTextEdit().getLeft().getNewText().startsWith("rule name {"));
    assertNull(skeleton.getInsertTextFormat());
    assertEquals(
        List.of(),
        service
            .codeAction(
                new CodeActionParams(file, typo.getRange(), new CodeActionContext(List.of(typo))))
            .get());
  }

  @Test
  @Timeout(120)
  void servesUnsavedDocumentsSnippetsAndTheIndex()
      throws IOException, InterruptedException, ExecutionException {
    Files.writeString(folder.resolve("other.cw"), "concept A\nrule brewing { then add A }");
    LanguageServer server = start(ableClient(), "lsp");
    TextDocumentService service = server.getTextDocumentService();
    TextDocumentIdentifier file = new TextDocumentIdentifier("untitled:Untitled-1");
    service.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(file.getUri(), "casewright", 1, "ru")));
    assertEquals(file.getUri(), client.published.take().getUri());
    assertTrue(
        skeleton(service, file, new Position(0, 2))
            .getTextEdit()
            .getLeft()
            .getNewText()
            .startsWith("rule ${1:name} {\n  when ${2:finding} goes"));
    assertEquals(
        List.of("brewing"),
        server
            .getWorkspaceService()
            .symbol(new WorkspaceSymbolParams("brew"))
            .get()
            .getRight()
            .stream()
            .map(WorkspaceSymbol::getName)
            .toList());
  }

  @Test
  @Timeout(120)
  void countsPositionsAsAnEditorDoesInFilesFromWindows()
      throws IOException, InterruptedException, ExecutionException {
    Path base =
        Files.writeString(FilePaths.real(folder).resolve("base.cw"), "\ufeffconcept Weak\r\n");
    LanguageServer server = start(new ClientCapabilities(), "lsp");
    TextDocumentService service = server.getTextDocumentService();
    TextDocumentIdentifier file = open(server, "import \"base.cw\"\r\nconcept Thin\r\n");
    Position pastTheEnd = new Position(1, 99);
    service.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(file.getUri(), 2),
            List.of(
                new TextDocumentContentChangeEvent(
                    new Range(pastTheEnd, pastTheEnd), " is Weak"))));
    assertEquals(
        Map.of(
            base.toUri().toString(),
            List.of(new TextEdit(new Range(new Position(0, 8), new Position(0, 12)), "Pale")),
            file.getUri(),
            List.of(new TextEdit(new Range(new Position(1, 16), new Position(1, 20)), "Pale"))),
        service.rename(new RenameParams(file, new Position(1, 17), "Pale")).get().getChanges());
  }

  @Test
  @Timeout(120)
  void endsWithTheClientsProcess() throws IOException, InterruptedException, ExecutionException {
    Process editor = new ProcessBuilder("cat").start();
    start(new ClientCapabilities(), "lsp", "--stdio", "--clientProcessId=" + editor.pid());
    assertFalse(status.isDone());
    editor.destroy();
    assertEquals(1, status.get());
  }

  @Test
  @Timeout(120)
  void finishesItsLastAnswerBeforeItEnds()
      throws IOException, InterruptedException, ExecutionException {
    output = SlowToReturn::new;
    LanguageServer server = start(new ClientCapabilities(), "lsp");
    server.shutdown().get();
    server.exit();
    assertEquals(0, status.get());
  }

  /** Delivers at once but returns late, as on a busy machine. An interrupt closes it. */
  @NonNullByDefault({})
  private static final class SlowToReturn extends FilterOutputStream {
    SlowToReturn(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      try {
        Thread.sleep(300);
      } catch (InterruptedException e) {
        out.close();
        throw new IOException(e);
      }
    }
  }

  private static ClientCapabilities ableClient() {
    TextDocumentClientCapabilities text = new TextDocumentClientCapabilities();
    text.setHover(new HoverCapabilities(List.of("markdown"), false));
    text.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    text.setDocumentSymbol(new DocumentSymbolCapabilities(null, false, true));
    text.setCodeAction(
        new CodeActionCapabilities(
            new CodeActionLiteralSupportCapabilities(
                new CodeActionKindCapabilities(List.of("quickfix"))),
            false));
    return new ClientCapabilities(null, text, null);
  }

  private LanguageServer start(ClientCapabilities abilities, String... arguments)
      throws IOException, InterruptedException, ExecutionException {
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    pipes.addAll(List.of(requests, answers));
    status =
        threads.submit(
            () ->
                Main.run(
                    List.of(arguments),
                    Channels.newInputStream(requests.source()),
                    output.apply(Channels.newOutputStream(answers.sink())),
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
    greeting.setCapabilities(abilities);
    if (abilities.getTextDocument() != null) {
      greeting.setRootUri(folder.toUri().toString());
    }
    assertTrue(server.initialize(greeting).get().getCapabilities().getHoverProvider().getLeft());
    server.initialized(new InitializedParams());
    return server;
  }

  private TextDocumentIdentifier open(LanguageServer server, String text) {
    String uri = folder.resolve("teas.cw").toUri().toString();
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "casewright", 1, text)));
    return new TextDocumentIdentifier(uri);
  }

  private static CompletionItem skeleton(
      TextDocumentService service, TextDocumentIdentifier file, Position cursor)
      throws InterruptedException, ExecutionException {
    return service
        .completion(new CompletionParams(file, cursor))
        .get()
        .getRight()
        .getItems()
        .stream()
        .filter(item -> item.getKind() == CompletionItemKind.Snippet)
        .findFirst()
        .orElseThrow();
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
        List.of(0, 0, 6, 15, 0, 0, 7, 9, 18, 0, 1, 0, 4, 15, 0),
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
