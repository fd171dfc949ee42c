package org.casewright.dsl.scoping;

import com.google.inject.Inject;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.naming.QualifiedName;

/** Names a rule, case, pattern, test, partition or domain by its title. */
@NonNullByDefault({})
public class TitleNames extends IQualifiedNameProvider.AbstractImpl {
  @Inject private IQualifiedNameConverter converter;

  @Override
  public QualifiedName getFullyQualifiedName(EObject element) {
    EStructuralFeature title = element.eClass().getEStructuralFeature("title");
    String name =
        title != null && element.eGet(title) instanceof Word word && word.getText() != null
            ? Report.text(word)
            : "";
    return name.isEmpty() ? null : converter.toQualifiedName(name);
  }
}
