package org.casewright.dsl.validation;

import com.google.inject.Inject;
import java.util.Map;
import org.casewright.dsl.ast.Declaration;
import org.eclipse.emf.common.util.DiagnosticChain;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EValidator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.validation.CancelableDiagnostician;

/** Offers the validator the file and its declarations; no check starts from a single word. */
@NonNullByDefault({})
public class DeclarationDiagnostician extends CancelableDiagnostician {
  @Inject
  public DeclarationDiagnostician(EValidator.Registry validators) {
    super(validators);
  }

  @Override
  protected boolean doValidateContents(
      EObject element, DiagnosticChain diagnostics, Map<Object, Object> context) {
    return element instanceof Declaration
        || super.doValidateContents(element, diagnostics, context);
  }
}
