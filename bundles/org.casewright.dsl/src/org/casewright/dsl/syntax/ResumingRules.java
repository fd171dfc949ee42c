package org.casewright.dsl.syntax;

import java.util.Objects;
import java.util.Optional;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Document;
import org.casewright.dsl.parser.antlr.internal.InternalCasewrightParser;
import org.casewright.dsl.services.CasewrightGrammarAccess;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.Keyword;

/**
 * The generated parser's rules with another way to recover: after an error it goes on at the next
 * declaration. Each declaration's node thus carries one error at most, and depends on no other.
 */
@NonNullByDefault({})
final class ResumingRules extends InternalCasewrightParser {
  private final DeclarationTokens tokens;
  private Optional<SyntaxError> error = Optional.empty();
  private CommonToken first;
  private int depth;

  ResumingRules(DeclarationTokens tokens, CasewrightGrammarAccess grammar) {
    super(tokens, grammar);
    this.tokens = tokens;
  }

  /** Stands in for the rule {@code Document}. Xtext finds it by its name. */
  public EObject entryRuleResumingDocument() throws RecognitionException {
    CasewrightGrammarAccess.DocumentElements grammar = getGrammarAccess().getDocumentAccess();
    newCompositeNode(grammar.getRule());
    Document document = (Document) forceCreateModelElement(grammar.getDocumentAction_0(), null);
    while (tokens.openDeclaration()) {
      first = (CommonToken) tokens.LT(1);
      error = Optional.empty();
      depth = 0;
      newCompositeNode(grammar.getDeclarationsDeclarationParserRuleCall_1_0());
      if (ruleDeclaration() instanceof Declaration declaration) {
        ((InternalEList<Declaration>) document.getDeclarations()).addUnique(declaration);
      }
      if (tokens.LA(1) != EOF && !Token.startsDeclaration(wordAhead(1), wordAhead(2))) {
        // This fails, and so blames the stray words on the declaration before them.
        ruleDeclaration();
      }
      appendSkippedTokens();
      afterParserOrEnumRuleCall();
      if (error.isPresent()) {
        getNodeModelBuilder()
            .setSyntaxError(getCurrentNode().getLastChild(), error.get().message());
      }
    }
    return document;
  }

  @Override
  public void recover(IntStream input, RecognitionException failure) {
    if (error.isEmpty()) {
      String text = tokens.textFrom(first);
      int offset =
          failure.token.getType() == EOF
              ? text.length()
              : ((CommonToken) failure.token).getStartIndex() - first.getStartIndex();
      String expected =
          failure instanceof MismatchedTokenException mismatch && mismatch.expecting >= 0
              ? getTokenNames()[mismatch.expecting]
              : "";
      giveUp(SyntaxErrors.describe(text, offset, expected));
    }
  }

  @Override
  protected Object recoverFromMismatchedToken(IntStream input, int wanted, BitSet follow)
      throws RecognitionException {
    throw new MismatchedTokenException(wanted, input);
  }

  @Override
  public void reportError(RecognitionException failure) {
    // Recovering does.
  }

  /** The rules recurse at each bracket, so the depth is limited before the stack is. */
  @Override
  protected void newLeafNode(org.antlr.runtime.Token token, EObject grammarElement) {
    super.newLeafNode(token, grammarElement);
    if (grammarElement instanceof Keyword keyword) {
      depth += "([{".contains(keyword.getValue()) ? 1 : ")]}".contains(keyword.getValue()) ? -1 : 0;
      if (depth > SyntaxErrors.DEEPEST) {
        giveUp(SyntaxErrors.tooDeep());
      }
    }
  }

  private String wordAhead(int distance) {
    return Objects.toString(tokens.LT(distance).getText(), "");
  }

  private void giveUp(SyntaxError found) {
    error = Optional.of(found);
    tokens.skipToEnd();
  }
}
