package org.casewright.core.axioms;

import java.util.List;

/** One statement about concepts. */
public sealed interface Axiom {
  /** The concept exists. */
  record Declaration(String concept) implements Axiom {}

  /** Whatever is the one is the other too. */
  record SubClass(ClassExpression specific, ClassExpression general) implements Axiom {}

  /** The concept means exactly this. */
  record Definition(String concept, ClassExpression meaning) implements Axiom {}

  /** No two of the concepts share an instance. */
  record Disjoint(List<String> concepts) implements Axiom {}
}
