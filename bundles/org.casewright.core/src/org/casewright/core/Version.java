package org.casewright.core;

/** The product's version. */
public final class Version {
  public static final String NUMBER = "0.2.0";

  private Version() {}
}
