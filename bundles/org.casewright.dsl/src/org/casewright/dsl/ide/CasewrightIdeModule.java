package org.casewright.dsl.ide;

import com.google.inject.Binder;
import org.casewright.dsl.assist.DeclarationFolding;
import org.casewright.dsl.assist.Highlighter;
import org.casewright.dsl.assist.NameHover;
import org.casewright.dsl.assist.NameNavigation;
import org.casewright.dsl.assist.NameRenamer;
import org.casewright.dsl.assist.OutlineSymbols;
import org.casewright.dsl.assist.ProblemFixes;
import org.casewright.dsl.completion.CompletionItems;
import org.casewright.dsl.completion.DeclarationContextFactory;
import org.casewright.dsl.completion.ProposalAcceptor;
import org.casewright.dsl.completion.ProposalProvider;
import org.casewright.dsl.format.LayoutService;
import org.casewright.dsl.protocol.ClientAbilities;
import org.casewright.dsl.protocol.ClientUris;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalProvider;
import org.eclipse.xtext.ide.editor.contentassist.antlr.ContentAssistContextFactory;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeProvider;
import org.eclipse.xtext.ide.editor.syntaxcoloring.ISemanticHighlightingCalculator;
import org.eclipse.xtext.ide.server.ICapabilitiesContributor;
import org.eclipse.xtext.ide.server.UriExtensions;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;
import org.eclipse.xtext.ide.server.contentassist.ContentAssistService;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.ide.server.occurrences.IDocumentHighlightService;
import org.eclipse.xtext.ide.server.rename.IRenameService2;
import org.eclipse.xtext.ide.server.symbol.DocumentSymbolService;
import org.eclipse.xtext.ide.server.symbol.HierarchicalDocumentSymbolService;

/** The editing services, which serve the workbench's editor and Xtext's language server alike. */
@NonNullByDefault({})
public class CasewrightIdeModule extends AbstractCasewrightIdeModule {
  @Override
  public @NonNull Class<? extends @NonNull IRenameService2> bindIRenameService2() {
    return NameRenamer.class;
  }

  public void configureEditingServices(Binder binder) {
    binder.bind(ContentAssistContextFactory.class).to(DeclarationContextFactory.class);
    binder.bind(IdeContentProposalProvider.class).to(ProposalProvider.class);
    binder.bind(IdeContentProposalAcceptor.class).to(ProposalAcceptor.class);
    binder.bind(ContentAssistService.class).to(CompletionItems.class);
    binder.bind(FormattingService.class).to(LayoutService.class);
    binder.bind(IHoverService.class).to(NameHover.class);
    binder.bind(DocumentSymbolService.class).to(NameNavigation.class);
    binder.bind(IDocumentHighlightService.class).to(NameNavigation.class);
    binder.bind(HierarchicalDocumentSymbolService.class).to(OutlineSymbols.class);
    binder.bind(ICodeActionService2.class).to(ProblemFixes.class);
    binder.bind(ISemanticHighlightingCalculator.class).to(Highlighter.class);
    binder.bind(IFoldingRangeProvider.class).to(DeclarationFolding.class);
    binder.bind(ICapabilitiesContributor.class).to(ClientAbilities.class);
    binder.bind(UriExtensions.class).to(ClientUris.class);
  }
}
