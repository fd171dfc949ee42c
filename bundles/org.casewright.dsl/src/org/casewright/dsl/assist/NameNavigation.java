package org.casewright.dsl.assist;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.protocol.ClientUris;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.xtext.findReferences.IReferenceFinder.IResourceAccess;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.occurrences.IDocumentHighlightService;
import org.eclipse.xtext.ide.server.symbol.DocumentSymbolService;
import org.eclipse.xtext.resource.IResourceDescriptions;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/**
 * Finds where a name is declared and used. Xtext's links reach only written rules and cases, so it
 * goes by what the resolver has recorded of every name.
 */
@Singleton
@NonNullByDefault({})
public class NameNavigation extends DocumentSymbolService implements IDocumentHighlightService {
  @Inject private FileSearch search;
  @Inject private ClientUris uris;

  /** Where the name at the offset is declared, or else the file that it comes from. */
  public List<Span> definitions(Resource resource, int offset, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    Analysis analysis = AnalysedFile.of(resource).analysis(progress);
    return Occurrences.at(analysis, offset)
        .map(mention -> definitions(mention.symbol(), analysis, progress))
        .orElse(List.of());
  }

  /** Where the name at the offset stands in all files that can mean the same by it. */
  public List<Occurrence> references(Resource resource, int offset, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    Analysis analysis = AnalysedFile.of(resource).analysis(progress);
    return Occurrences.at(analysis, offset)
        .map(Mention::symbol)
        .map(symbol -> Occurrences.of(symbol, search.seeing(symbol, analysis, progress)))
        .orElse(List.of());
  }

  @Override
  public List<Location> getDefinitions(
      XtextResource resource, int offset, IResourceAccess access, CancelIndicator cancel) {
    return locations(resource, definitions(resource, offset, cancel));
  }

  @Override
  public List<Location> getReferences(
      Document document,
      XtextResource resource,
      ReferenceParams params,
      IResourceAccess access,
      IResourceDescriptions index,
      CancelIndicator cancel) {
    return locations(
        resource,
        references(resource, document.getOffSet(params.getPosition()), cancel).stream()
            .filter(one -> !one.declares() || params.getContext().isIncludeDeclaration())
            .map(Occurrence::span)
            .toList());
  }

  @Override
  public List<DocumentHighlight> getDocumentHighlights(
      Document document,
      XtextResource resource,
      DocumentHighlightParams params,
      CancelIndicator cancel) {
    Analysis analysis =
        AnalysedFile.of(resource).analysis(Progress.cancelledWhen(cancel::isCanceled));
    LineDocument lines = LineDocument.of(document);
    return Occurrences.at(analysis, lines.getOffSet(params.getPosition())).stream()
        .flatMap(mention -> Occurrences.of(mention.symbol(), List.of(analysis)).stream())
        .filter(one -> one.span().file().equals(analysis.files().roots().get(0).file()))
        .map(
            one ->
                new DocumentHighlight(
                    lines.range(one.span()),
                    one.declares() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
        .toList();
  }

  /** Of what the index holds: the class {@code RuleDecl} stands for the keyword {@code rule}. */
  @Override
  protected SymbolKind getSymbolKind(EClass type) {
    return OutlineSymbols.kind(type.getName().replace("Decl", "").toLowerCase(Locale.ROOT));
  }

  private List<Location> locations(XtextResource resource, List<Span> spans) {
    Map<Path, LineDocument> documents = new HashMap<>();
    List<Location> locations = new ArrayList<>();
    for (Span span : spans) {
      // A table or an ontology is not read just to point at its start.
      LineDocument document =
          span.end() == 0
              ? new LineDocument(0, "")
              : documents.computeIfAbsent(
                  span.file(), file -> LineDocument.of(((CasewrightResource) resource).read(file)));
      locations.add(new Location(uris.address(span.file()), document.range(span)));
    }
    return locations;
  }

  private static List<Span> definitions(Symbol symbol, Analysis analysis, Progress progress) {
    if (symbol.sort() == Symbol.Sort.FILE) {
      return List.of(new Span(Path.of(symbol.name()), 0, 0));
    }
    List<Occurrence> occurrences = Occurrences.of(symbol, List.of(analysis));
    List<Span> declarations =
        occurrences.stream().filter(Occurrence::declares).map(Occurrence::span).toList();
    if (!declarations.isEmpty()
        || symbol.sort() == Symbol.Sort.TYPE
        || analysis.domain().isEmpty()) {
      return declarations;
    }
    // A concept that is only named as a parent, or only in cases, is introduced by its first
    // mention.
    return Origins.of(symbol, analysis, progress)
        .map(file -> List.of(new Span(file, 0, 0)))
        .orElseGet(
            () ->
                Occurrences.mentions(symbol, analysis)
                    .limit(1)
                    .map(first -> analysis.files().span(first.word()))
                    .toList());
  }
}
