package org.casewright.dsl.completion;

import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.dsl.assist.Outline;
import org.casewright.dsl.ast.AstPackage;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Token;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IIdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalProvider;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.ReplaceRegion;

/** Proposes the names, keywords and skeletons that fit at the cursor and match what is typed. */
@NonNullByDefault({})
public class ProposalProvider extends IdeContentProposalProvider {
  private static final Map<String, String> PHRASES =
      Map.of(
          "cases",
          "cases from",
          "cut",
          "cut at",
          "rises",
          "rises with",
          "falls",
          "falls with",
          "goes",
          "goes from",
          "both",
          "both have",
          "proportion",
          "proportion to");

  /** The likeliest come first: names before keywords, and what starts as typed before the rest. */
  @Override
  public void createProposals(
      Collection<ContentAssistContext> contexts, IIdeContentProposalAcceptor acceptor) {
    for (ContentAssistContext context : contexts) {
      Map<String, ContentAssistEntry> byText = new LinkedHashMap<>();
      super.createProposals(List.of(context), new Gatherer(byText, acceptor));
      String typed = plain(context.getPrefix());
      List<ContentAssistEntry> matching =
          byText.values().stream()
              .filter(entry -> matches(entry, context))
              .sorted(
                  Comparator.comparing(
                          (ContentAssistEntry entry) ->
                              !plain(entry.getProposal()).startsWith(typed))
                      .thenComparing(entry -> entry.getSource() instanceof Keyword))
              .toList();
      int priority = matching.size();
      for (ContentAssistEntry entry : matching) {
        if (entry.getSource() instanceof Keyword || acceptor.canAcceptMoreProposals()) {
          acceptor.accept(placed(entry, context), priority--);
        }
      }
    }
  }

  @Override
  protected void _createProposals(
      Assignment assignment, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    Parsed file = ((CasewrightResource) context.getResource()).parsed();
    Progress progress = ((Gatherer) acceptor).progress();
    int end = context.getReplaceRegion().getOffset();
    int start = file.declarationBefore(context.getOffset()).map(INode::getOffset).orElse(0);
    CursorContext surroundings = new CursorContext(Token.all(file.text().substring(start, end)));
    String feature =
        GrammarUtil.containingRule(assignment).getName() + "." + assignment.getFeature();
    Stream<Proposal> found;
    if (SourceProposals.FEATURES.contains(feature)) {
      found = new SourceProposals(file, surroundings, progress).of(feature, context.getPrefix());
    } else if ("RuleDecl.steps".equals(feature)) {
      found = rules(context);
    } else {
      AnalysedFile analysed = AnalysedFile.of(context.getResource());
      found = new NameProposals(() -> analysed.vocabulary(progress), surroundings).of(feature);
    }
    found.forEach(proposal -> acceptor.accept(proposal.entry(), 0));
  }

  @Override
  protected void _createProposals(
      Keyword keyword, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    String word = keyword.getValue();
    if (Character.isLetter(word.charAt(0))) {
      String lineBreak = ((CasewrightResource) context.getResource()).parsed().lineBreak();
      Stream.concat(
              Stream.of(
                  new Proposal(
                          PHRASES.getOrDefault(word, word), ContentAssistEntry.KIND_KEYWORD, "")
                      .entry()),
              Skeletons.startedBy(word, context.getReplaceRegion().getOffset(), lineBreak).stream())
          .forEach(
              entry -> {
                entry.setSource(keyword);
                acceptor.accept(entry, 0);
              });
    }
  }

  private Stream<Proposal> rules(ContentAssistContext context) {
    INode own = context.getCurrentNode();
    IScope visible =
        getScopeProvider()
            .getScope(context.getRootModel(), AstPackage.Literals.RULE_REFERENCE__RULE);
    return Streams.stream(visible.getAllElements())
        .map(description -> (RuleDecl) description.getEObjectOrProxy())
        .filter(rule -> !own.equals(NodeModelUtils.findActualNodeFor(rule)))
        .map(
            rule ->
                new Proposal(
                    Quoting.name(Report.text(rule.getTitle())),
                    ContentAssistEntry.KIND_REFERENCE,
                    Outline.detail(rule)));
  }

  private static boolean matches(ContentAssistEntry entry, ContentAssistContext context) {
    String typed = plain(context.getPrefix());
    if (entry.getSource() instanceof Keyword) {
      return entry.getProposal().startsWith(typed);
    }
    // A word that is half typed in a case already counts as one of its attribute's values.
    return plain(entry.getProposal()).contains(typed)
        && !(ContentAssistEntry.KIND_CLASS.equals(entry.getKind())
            && entry.getProposal().equals(replaced(context)));
  }

  private static String replaced(ContentAssistContext context) {
    ITextRegion region = context.getReplaceRegion();
    return ((CasewrightResource) context.getResource())
        .parsed()
        .text()
        .substring(region.getOffset(), region.getOffset() + region.getLength());
  }

  /** The entry replaces its prefix, and by a replacement of its own the rest of a quoted word. */
  private static ContentAssistEntry placed(ContentAssistEntry entry, ContentAssistContext context) {
    entry.setPrefix(context.getPrefix());
    int rest = context.getReplaceRegion().getLength() - context.getPrefix().length();
    if (rest > 0) {
      entry.getTextReplacements().add(new ReplaceRegion(context.getOffset(), rest, ""));
    }
    return entry;
  }

  private static String plain(String written) {
    return (Quoting.isQuoted(written) ? written.substring(1) : written).toLowerCase(Locale.ROOT);
  }

  /** Takes every entry, once, so that they can be ranked before the real acceptor is full. */
  private record Gatherer(Map<String, ContentAssistEntry> byText, IIdeContentProposalAcceptor real)
      implements IIdeContentProposalAcceptor {
    @Override
    public void accept(ContentAssistEntry entry, int priority) {
      byText.putIfAbsent(entry.getProposal(), entry);
    }

    @Override
    public boolean canAcceptMoreProposals() {
      return true;
    }

    Progress progress() {
      return real instanceof ProposalAcceptor cancellable ? cancellable.progress() : Progress.NONE;
    }
  }
}
