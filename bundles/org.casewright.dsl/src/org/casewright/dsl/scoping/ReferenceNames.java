package org.casewright.dsl.scoping;

import org.casewright.dsl.print.Quoting;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.nodemodel.INode;

/** Takes the quotes off a reference, and puts them back. All other words stay as written. */
@NonNullByDefault({})
public class ReferenceNames implements IValueConverterService {
  @Override
  public Object toValue(String written, String rule, INode node) {
    return isReference(rule) ? Quoting.read(written).orElse(written) : written;
  }

  @Override
  public String toString(Object value, String rule) {
    return isReference(rule) ? Quoting.name(value.toString()) : value.toString();
  }

  private static boolean isReference(String rule) {
    return rule.endsWith("ReferenceName");
  }
}
