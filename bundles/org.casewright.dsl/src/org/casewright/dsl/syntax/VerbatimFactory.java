package org.casewright.dsl.syntax;

import com.google.inject.Inject;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.ITokenToStringConverter;

/** Keeps each word of the syntax tree as it is written, quotes and all. */
@NonNullByDefault({})
public class VerbatimFactory extends DefaultEcoreElementFactory {
  @Inject private ITokenToStringConverter tokens;

  @Override
  public void set(EObject element, String feature, Object value, String rule, INode node) {
    Object written = tokens.getTokenAsStringIfPossible(value);
    // Written cases repeat the same few names.
    super.set(
        element, feature, written instanceof String word ? word.intern() : written, null, node);
  }
}
