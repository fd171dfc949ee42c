package org.casewright.dsl.syntax;

import java.io.StringReader;
import java.util.Optional;
import org.casewright.dsl.ast.AstFactory;
import org.casewright.dsl.ast.Document;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.parser.IParseResult;

/**
 * A run of whole declarations, parsed on its own. An error in one passage thus spoils no other, and
 * after an edit only one is parsed again.
 *
 * @param syntaxError the first syntax error; with one, the tree may lack parts that the grammar
 *     demands
 */
public record Passage(
    String text, Document document, ICompositeNode root, Optional<SyntaxError> syntaxError) {
  /** A syntax error, by its offset in the passage. */
  public record SyntaxError(int offset, int length, String code, String cause, String remedy) {}

  static Passage parse(String text, boolean isTooDeep) {
    if (!isTooDeep) {
      try {
        IParseResult result = WiredParser.INSTANCE.parse(new StringReader(text));
        return new Passage(
            text, documentOf(result), result.getRootNode(), SyntaxErrors.first(text, result));
      } catch (StackOverflowError e) {
        // Error recovery can skip closing brackets, and so descend deeper than they were counted.
        return parse(text, true);
      }
    }
    Passage empty = parse("", false);
    return new Passage(
        text,
        empty.document,
        empty.root,
        Optional.of(
            new SyntaxError(
                0,
                1,
                "nested-too-deeply",
                "Brackets are nested more than " + DeclarationSplitter.DEEPEST + " deep here.",
                "Close them, or give the inner parts names of their own.")));
  }

  private static Document documentOf(IParseResult result) {
    return result.getRootASTElement() instanceof Document document
        ? document
        : AstFactory.eINSTANCE.createDocument();
  }
}
