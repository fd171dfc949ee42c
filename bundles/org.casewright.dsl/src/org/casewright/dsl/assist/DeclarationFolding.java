package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.List;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Document;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.ide.editor.folding.DefaultFoldingRangeProvider;
import org.eclipse.xtext.ide.editor.folding.FoldingRangeKind;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeAcceptor;
import org.eclipse.xtext.resource.XtextResource;

/** Folds declarations, groups of attributes, and comments that have lines to themselves. */
@NonNullByDefault({})
public class DeclarationFolding extends DefaultFoldingRangeProvider {
  @Override
  protected boolean isHandled(EObject element) {
    return element instanceof Declaration
        || element instanceof Member && element.eContainer() instanceof Member;
  }

  @Override
  protected boolean shouldProcessContent(EObject element) {
    return element instanceof Document
        || element instanceof AttributeDecl
        || element instanceof Member;
  }

  @Override
  protected void computeCommentFolding(XtextResource resource, IFoldingRangeAcceptor acceptor) {
    Parsed file = ((CasewrightResource) resource).parsed();
    List<Span> blocks = new ArrayList<>();
    int lastLine = -1;
    for (Token token : Token.all(file.root().getText())) {
      if (token.isComment() && token.startsLine()) {
        boolean continues = file.place(token.offset()).line() == lastLine + 1;
        int start = continues ? blocks.remove(blocks.size() - 1).offset() : token.offset();
        blocks.add(Span.between(file.file(), start, token.end()));
        lastLine = file.place(token.end()).line();
      } else {
        lastLine = -1;
      }
    }
    blocks.forEach(
        block -> acceptor.accept(block.offset(), block.length(), FoldingRangeKind.COMMENT));
  }
}
