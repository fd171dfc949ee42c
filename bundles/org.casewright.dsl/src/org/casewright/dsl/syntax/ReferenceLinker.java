package org.casewright.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Document;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.ast.Word;
import org.eclipse.emf.common.util.TreeIterator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.linking.lazy.LazyLinker;

/** Xtext's lazy linker, which is spared the walk through all words that refer to nothing. */
@NonNullByDefault({})
public class ReferenceLinker extends LazyLinker {
  /** The words of a document that name a rule or a case. */
  static List<Word> references(EObject document) {
    List<Word> references = new ArrayList<>();
    for (Declaration declaration : ((Document) document).getDeclarations()) {
      if (declaration instanceof RuleDecl rule) {
        references.addAll(rule.getSteps());
      } else if (declaration instanceof TestDecl test && test.getSource() != null) {
        references.add(test.getSource());
      }
    }
    return references;
  }

  @Override
  protected TreeIterator<EObject> getAllLinkableContents(EObject document) {
    return EcoreUtil.getAllContents(references(document));
  }
}
