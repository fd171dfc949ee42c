package org.casewright.dsl.completion;

import java.util.Optional;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Token;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.antlr.ContentAssistContextFactory;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.util.TextRegion;

/**
 * Asks Xtext's content-assist parser about the declaration at the cursor alone. The default parses
 * all text before the cursor several times, and stops at the first error in it.
 */
@NonNullByDefault({})
public class DeclarationContextFactory extends ContentAssistContextFactory {
  @Override
  protected ContentAssistContext[] doCreateContexts(int offset) {
    Parsed file = ((CasewrightResource) resource).parsed();
    Optional<INode> declaration = file.declarationBefore(offset);
    int start = declaration.map(INode::getOffset).orElse(0);
    String text = file.text().substring(start, file.offset(file.place(offset).line() + 1, 1));
    Optional<Token> typing =
        Token.all(text).stream()
            .filter(token -> token.offset() < offset - start && isOpenEnded(token, offset - start))
            .findFirst();
    if (typing.filter(Token::isComment).isPresent() || isTooDeep(declaration)) {
      return new ContentAssistContext[0];
    }
    int from = typing.map(token -> start + token.offset()).orElse(offset);
    // Editors close quotes as they are opened, so the proposal replaces the closing one too.
    int to =
        typing
            .filter(
                token -> Quoting.isQuoted(token.text()) && Quoting.read(token.text()).isPresent())
            .map(token -> start + token.end())
            .orElse(offset);
    ContentAssistContext.Builder context =
        contentAssistContextProvider
            .get()
            .setResource(resource)
            .setRootNode(file.root())
            .setRootModel(parseResult.getRootASTElement())
            .setCurrentNode(declaration.orElse(file.root()))
            .setOffset(offset)
            .setPrefix(file.text().substring(from, offset))
            .setReplaceRegion(new TextRegion(from, to - from));
    followElementComputer.computeFollowElements(
        parser.getFollowElements(file.text().substring(start, from), true), context);
    return new ContentAssistContext[] {context.toContext()};
  }

  private static boolean isTooDeep(Optional<INode> declaration) {
    return declaration
        .map(INode::getSyntaxErrorMessage)
        .filter(error -> "nested-too-deeply".equals(error.getIssueCode()))
        .isPresent();
  }

  /** Whether the cursor is in the token, or at the end of one that may go on. */
  private static boolean isOpenEnded(Token token, int cursor) {
    String text = token.text();
    if (token.end() < cursor) {
      return false;
    }
    if (Quoting.isQuoted(text) || text.startsWith("/*")) {
      return cursor < token.end()
          || (token.isComment() ? !text.endsWith("*/") : Quoting.read(text).isEmpty());
    }
    return token.isComment() || text.startsWith("?") || Quoting.isNamePart(text.charAt(0));
  }
}
