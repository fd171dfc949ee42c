package org.casewright.workbench.pages.concepts;

import org.casewright.domain.ontology.ConceptTree;
import org.casewright.runtime.Numbers;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.Viewer;

/** Gives a tree viewer the concepts of its input, each with the number of its cases. */
@NonNullByDefault({})
final class ConceptProvider extends LabelProvider implements ITreeContentProvider {
  private ConceptTree concepts;

  @Override
  public void inputChanged(Viewer viewer, Object before, Object input) {
    concepts = (ConceptTree) input;
  }

  @Override
  public Object[] getElements(Object input) {
    return concepts.roots().toArray();
  }

  @Override
  public Object[] getChildren(Object concept) {
    return concepts.children(concept.toString()).toArray();
  }

  @Override
  public Object getParent(Object concept) {
    return null;
  }

  @Override
  public boolean hasChildren(Object concept) {
    return getChildren(concept).length > 0;
  }

  @Override
  public String getText(Object concept) {
    int count = concepts.count(concept.toString());
    return String.join(" = ", concepts.equivalents(concept.toString()))
        + (count == 0 ? "" : "  (" + Numbers.grouped(count) + ")");
  }
}
