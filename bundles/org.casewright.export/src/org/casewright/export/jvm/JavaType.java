package org.casewright.export.jvm;

import org.casewright.runtime.vocabulary.Attribute;

/** The Java types of attributes' values. */
final class JavaType {
  private JavaType() {}

  static String boxed(Attribute attribute) {
    return switch (attribute.kind()) {
      case NUMBER -> "Double";
      case DATE -> "LocalDate";
      case YES_NO -> "Boolean";
      case SET -> "Set<String>";
      case SYMBOL, ORDERED -> "String";
    };
  }
}
