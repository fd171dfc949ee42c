package org.casewright.dsl.syntax;

import org.antlr.runtime.CharStream;
import org.antlr.runtime.TokenSource;
import org.casewright.dsl.ast.AstPackage;
import org.casewright.dsl.parser.antlr.CasewrightAntlrTokenFileProvider;
import org.casewright.dsl.parser.antlr.CasewrightParser;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightLexer;
import org.casewright.dsl.services.CasewrightGrammarAccess;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
import org.eclipse.xtext.parser.antlr.AntlrTokenToStringConverter;
import org.eclipse.xtext.parser.antlr.IUnorderedGroupHelper;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;

/**
 * Xtext's generated parser, put together by hand. Xtext's injector builds some hundred services
 * besides, which takes longer than parsing a large file. Safe for any thread.
 */
@NonNullByDefault({})
final class WiredParser extends CasewrightParser {
  static final IParser INSTANCE = new WiredParser();

  private WiredParser() {
    // The grammar refers to the syntax tree's classes, which register themselves when touched.
    AstPackage.eINSTANCE.eClass();
    setGrammarAccess(
        new CasewrightGrammarAccess(
            new GrammarProvider("org.casewright.dsl.Casewright", WiredParser::grammarResources)));
    AntlrTokenDefProvider tokens = new AntlrTokenDefProvider();
    tokens.setAntlrTokenFileProvider(new CasewrightAntlrTokenFileProvider());
    setTokenDefProvider(tokens);
    setElementFactory(new VerbatimFactory());
    setSyntaxErrorProvider(new SyntaxErrorRecorder());
    setUnorderedGroupHelper(IUnorderedGroupHelper.Null::new);
  }

  @Override
  protected TokenSource createLexer(CharStream text) {
    return new InternalCasewrightLexer(text);
  }

  @Override
  protected NodeModelBuilder createNodeModelBuilder() {
    return new NodeModelBuilder();
  }

  private static XtextResourceSet grammarResources() {
    XtextResourceSet resources = new XtextResourceSet();
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    return resources;
  }

  /** Keeps each word as it is written, so it needs no value converters. */
  private static final class VerbatimFactory extends DefaultEcoreElementFactory {
    private final AntlrTokenToStringConverter tokens = new AntlrTokenToStringConverter();

    @Override
    public void set(EObject element, String feature, Object value, String rule, INode node) {
      Object written = tokens.getTokenAsStringIfPossible(value);
      // Written cases repeat the same few names.
      super.set(
          element, feature, written instanceof String word ? word.intern() : written, null, node);
    }
  }
}
