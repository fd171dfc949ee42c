package org.casewright.mining;

/** How a property fares from the source of a pair to its target. */
public enum Mark {
  /** The source has it, the target does not. */
  LOST("-"),
  /** Both have it. */
  KEPT("="),
  /** The target has it, the source does not. */
  GAINED("+");

  private final String sign;

  Mark(String sign) {
    this.sign = sign;
  }

  public String sign() {
    return sign;
  }
}
