package org.casewright.dsl.scoping;

import org.casewright.dsl.ast.Document;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.TestDecl;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.IReferenceDescription;
import org.eclipse.xtext.resource.impl.DefaultResourceDescriptionStrategy;
import org.eclipse.xtext.util.IAcceptor;

/** Indexes declarations and references, and does not look at the many words in between. */
@NonNullByDefault({})
public class DeclarationIndexing extends DefaultResourceDescriptionStrategy {
  @Override
  public boolean createEObjectDescriptions(EObject element, IAcceptor<IEObjectDescription> index) {
    return super.createEObjectDescriptions(element, index) && element instanceof Document;
  }

  @Override
  public boolean createReferenceDescriptions(
      EObject element, URI container, IAcceptor<IReferenceDescription> index) {
    return super.createReferenceDescriptions(element, container, index)
        && (element instanceof Document
            || element instanceof RuleDecl
            || element instanceof TestDecl);
  }
}
