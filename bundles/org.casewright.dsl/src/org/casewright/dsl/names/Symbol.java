package org.casewright.dsl.names;

import java.util.Locale;

/**
 * Something that has a name.
 *
 * @param owner the attribute of a value, the pattern of a variable, else empty
 */
public record Symbol(Sort sort, String name, String owner) {
  /** What a name can stand for. */
  public enum Sort {
    ATTRIBUTE,
    CONCEPT,
    /** A symbol of one attribute that no hierarchy knows. */
    VALUE,
    VARIABLE,
    CASE,
    RULE,
    PATTERN,
    TEST,
    PARTITION,
    /** One of the language's own types, such as {@code number}. */
    TYPE,
    FILE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Symbol(Sort sort, String name) {
    this(sort, name, "");
  }
}
