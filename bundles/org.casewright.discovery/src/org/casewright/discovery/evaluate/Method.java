package org.casewright.discovery.evaluate;

/** The ways of solving that are compared. */
public enum Method {
  NEAREST_CASE("nearest case"),
  /** With the weights and neighbours that are best where no rule helps. */
  RETRIEVAL("retrieval alone"),
  /** The sources that the rules get, left as they are. */
  UNADAPTED("rules switched off"),
  ADAPTED("with rules");

  private final String label;

  Method(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
