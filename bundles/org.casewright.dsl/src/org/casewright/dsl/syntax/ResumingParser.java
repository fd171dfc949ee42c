package org.casewright.dsl.syntax;

import com.google.common.collect.Iterables;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.casewright.dsl.parser.antlr.CasewrightParser;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightLexer;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightParser;
import org.casewright.dsl.print.Quoting;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.ParseResult;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/** Xtext's parser for the language, with {@link ResumingRules} for a whole file. */
@NonNullByDefault({})
public class ResumingParser extends CasewrightParser {
  static IParseResult result(EObject document, ICompositeNode root) {
    return new ParseResult(
        document,
        root,
        Iterables.any(root.getChildren(), node -> node.getSyntaxErrorMessage() != null));
  }

  @Override
  protected IParseResult doParse(
      String rule, CharStream text, NodeModelBuilder nodes, int lookAhead) {
    if (!getDefaultRuleName().equals(rule)) {
      throw new IllegalArgumentException("Only whole files are parsed, not the rule " + rule);
    }
    IParseResult parsed = super.doParse("ResumingDocument", text, nodes, lookAhead);
    return result(parsed.getRootASTElement(), parsed.getRootNode());
  }

  @Override
  protected XtextTokenStream createTokenStream(TokenSource lexer) {
    return new DeclarationTokens(lexer, getTokenDefProvider());
  }

  @Override
  protected InternalCasewrightParser createParser(XtextTokenStream tokens) {
    return new ResumingRules((DeclarationTokens) tokens, getGrammarAccess());
  }

  /** What is no proper token becomes one that no rule accepts, and so an error like any other. */
  @Override
  protected TokenSource createLexer(CharStream text) {
    return new InternalCasewrightLexer(text) {
      @Override
      public org.antlr.runtime.Token nextToken() {
        org.antlr.runtime.Token token = super.nextToken();
        if (token.getType() == CommonToken.INVALID_TOKEN_TYPE
            || token.getType() == RULE_QUOTED && Quoting.read(token.getText()).isEmpty()) {
          token.setType(RULE_ANY_OTHER);
        }
        return token;
      }
    };
  }
}
