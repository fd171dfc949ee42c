package org.casewright.dsl.names;

/** Gives up reading one part of a declaration, whose problem has been reported. */
public final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Mistake() {
    super(null, null, false, false);
  }
}
