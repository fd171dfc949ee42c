package org.casewright.export.jvm;

import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Range;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Value;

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

  /** Whether the {@link #boxed} type can hold the value. */
  static boolean isPlain(Attribute attribute, Value value) {
    return switch (attribute.kind()) {
      case SET -> true;
      case YES_NO -> value.equals(Symbols.YES) || value.equals(Symbols.NO);
      case SYMBOL -> ((Symbols) value).names().size() == 1;
      case NUMBER, DATE, ORDERED -> ((Range) value).isPoint();
    };
  }
}
