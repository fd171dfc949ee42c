package org.casewright.dsl.syntax;

import org.casewright.dsl.CasewrightStandaloneSetup;
import org.eclipse.xtext.parser.IParser;

/** Starts Xtext's parser when it is first needed. */
final class Grammar {
  private static final IParser PARSER =
      new CasewrightStandaloneSetup()
          .createInjectorAndDoEMFRegistration()
          .getInstance(IParser.class);

  private Grammar() {}

  static IParser parser() {
    return PARSER;
  }
}
