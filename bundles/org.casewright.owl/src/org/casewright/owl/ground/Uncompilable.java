package org.casewright.owl.ground;

/** No clauses of a reasonable size say just what the ontology says. The message tells why. */
public final class Uncompilable extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String remedy;

  public Uncompilable(String cause, String remedy) {
    super(cause);
    this.remedy = remedy;
  }

  public String remedy() {
    return remedy;
  }
}
