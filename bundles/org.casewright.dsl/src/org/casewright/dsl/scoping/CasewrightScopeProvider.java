package org.casewright.dsl.scoping;

import com.google.inject.Inject;
import java.util.List;
import org.casewright.dsl.ast.AstPackage;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.FileSet;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.Scopes;
import org.eclipse.xtext.scoping.impl.MultimapBasedScope;
import org.eclipse.xtext.util.IResourceScopeCache;

/** A file sees its own rules and cases, and those of all that it imports, however indirectly. */
@NonNullByDefault({})
public class CasewrightScopeProvider extends AbstractCasewrightScopeProvider {
  @Inject private IQualifiedNameProvider names;
  @Inject private IResourceScopeCache cache;

  @Override
  public IScope getScope(EObject context, EReference reference) {
    CasewrightResource resource = (CasewrightResource) context.eResource();
    return cache.get(
        reference,
        resource,
        () -> {
          FileSet files = resource.files();
          List<? extends Declaration> visible =
              reference == AstPackage.Literals.RULE_REFERENCE__RULE
                  ? files.currentRules(files.files())
                  : files.declarations(CaseDecl.class);
          return MultimapBasedScope.createScope(
              IScope.NULLSCOPE, Scopes.scopedElementsFor(visible, names), false);
        });
  }
}
