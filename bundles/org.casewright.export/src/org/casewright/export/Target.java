package org.casewright.export;

import java.util.Locale;

/** What can be generated. */
public enum Target {
  JAVA(
      "Java library",
      "Typed problems, rules and retrieval with no dependencies. It answers as solve does."),
  JCOLIBRI("jCOLIBRI", "Case beans, similarities and a reuse step for jCOLIBRI 3.2."),
  DROOLS("Drools", "The rules in DRL, with their fact types."),
  CBRKIT("CBRkit", "A typed Python package with a reuse function and a similarity function."),
  MYCBR("myCBR", "A project with the model, similarities and cases, and an adaptation class."),
  JSON("JSON", "The rules as data, with their JSON Schema."),
  HTML("Rule book", "One page in plain words, for domain experts to read and sign off."),
  OWL("OWL ontology", "The concepts, attributes and cases, without the rules.");

  private final String title;
  private final String description;

  Target(String title, String description) {
    this.title = title;
    this.description = description;
  }

  /** As on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return title;
  }

  public String description() {
    return description;
  }

  /** Whether it is Java code, and so has a package. */
  public boolean hasPackage() {
    return this == JAVA || this == JCOLIBRI || this == DROOLS || this == MYCBR;
  }
}
