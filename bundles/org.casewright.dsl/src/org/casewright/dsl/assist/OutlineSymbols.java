package org.casewright.dsl.assist;

import com.google.inject.Singleton;
import java.util.List;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.xtext.ide.server.symbol.HierarchicalDocumentSymbolService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** The outline in the protocol's terms, of the kinds that every client knows. */
@Singleton
@NonNullByDefault({})
public class OutlineSymbols extends HierarchicalDocumentSymbolService {
  @Override
  public List<DocumentSymbol> getSymbols(XtextResource resource, CancelIndicator cancel) {
    Parsed file = ((CasewrightResource) resource).parsed();
    return symbols(LineDocument.of(file), Outline.of(file));
  }

  static SymbolKind kind(String keyword) {
    return switch (keyword) {
      case "concept" -> SymbolKind.Class;
      case "attribute" -> SymbolKind.Property;
      case "case" -> SymbolKind.Constant;
      case "rule", "pattern" -> SymbolKind.Function;
      case "test" -> SymbolKind.Method;
      case "import", "cases" -> SymbolKind.File;
      default -> SymbolKind.Namespace;
    };
  }

  private static List<DocumentSymbol> symbols(LineDocument document, List<Outline> entries) {
    return entries.stream()
        .map(
            entry ->
                new DocumentSymbol(
                    entry.name().isBlank() ? Quoting.quote(entry.name()) : entry.name(),
                    kind(entry.keyword()),
                    document.range(entry.span()),
                    document.range(entry.title()),
                    entry.detail(),
                    symbols(document, entry.children())))
        .toList();
  }
}
