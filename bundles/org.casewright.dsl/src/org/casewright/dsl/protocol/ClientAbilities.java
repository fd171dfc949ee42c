package org.casewright.dsl.protocol;

import com.google.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.xtext.ide.server.ICapabilitiesContributor;

/** What the client has declared that it understands, and what is therefore offered to it. */
@Singleton
@NonNullByDefault({})
public class ClientAbilities implements ICapabilitiesContributor {
  private volatile Optional<TextDocumentClientCapabilities> declared = Optional.empty();

  @Override
  public ServerCapabilities contribute(ServerCapabilities offered, InitializeParams client) {
    declared =
        Optional.ofNullable(client.getCapabilities()).map(ClientCapabilities::getTextDocument);
    offered.setSignatureHelpProvider(null);
    offered.setExecuteCommandProvider(null);
    offered.getCompletionProvider().setTriggerCharacters(List.of(".", "\"", "/"));
    offered.setCodeActionProvider(takesCodeActions());
    return offered;
  }

  public boolean takesMarkdown() {
    return declared
        .map(TextDocumentClientCapabilities::getHover)
        .map(HoverCapabilities::getContentFormat)
        .filter(formats -> formats.contains(MarkupKind.MARKDOWN))
        .isPresent();
  }

  public boolean takesSnippets() {
    return declared
        .map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false);
  }

  public boolean takesCodeActions() {
    return declared
        .map(TextDocumentClientCapabilities::getCodeAction)
        .map(CodeActionCapabilities::getCodeActionLiteralSupport)
        .isPresent();
  }
}
