package org.casewright.dsl.names;

/** Gives up reading one part of a declaration, whose problem has been reported. */
public final class UnreadablePartException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnreadablePartException() {
    super(null, null, false, false);
  }
}
