package org.casewright.dsl.lsp;

import java.util.Arrays;
import java.util.List;
import org.casewright.dsl.assist.Highlight;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;

/** What the server tells clients that it can do. */
final class Capabilities {
  private Capabilities() {}

  static ServerCapabilities offered() {
    ServerCapabilities offered = new ServerCapabilities();
    offered.setTextDocumentSync(TextDocumentSyncKind.Incremental);
    offered.setCompletionProvider(new CompletionOptions(false, List.of(".", "\"", "/")));
    offered.setHoverProvider(true);
    offered.setDefinitionProvider(true);
    offered.setReferencesProvider(true);
    offered.setDocumentHighlightProvider(true);
    offered.setDocumentSymbolProvider(true);
    offered.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    offered.setDocumentFormattingProvider(true);
    offered.setDocumentRangeFormattingProvider(true);
    offered.setRenameProvider(new RenameOptions(true));
    offered.setFoldingRangeProvider(true);
    offered.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(
            new SemanticTokensLegend(
                Arrays.stream(Highlight.TokenStyle.values()).map(Capabilities::tokenType).toList(),
                List.of()),
            true));
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    offered.setWorkspace(new WorkspaceServerCapabilities(folders));
    return offered;
  }

  private static String tokenType(Highlight.TokenStyle style) {
    return switch (style) {
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case COMMENT -> SemanticTokenTypes.Comment;
      case STRING -> SemanticTokenTypes.String;
      case NUMBER -> SemanticTokenTypes.Number;
      case TYPE -> SemanticTokenTypes.Type;
      case ATTRIBUTE -> SemanticTokenTypes.Property;
      case CONCEPT -> SemanticTokenTypes.Class;
      case VARIABLE -> SemanticTokenTypes.Variable;
      case TITLE -> SemanticTokenTypes.Function;
    };
  }
}
