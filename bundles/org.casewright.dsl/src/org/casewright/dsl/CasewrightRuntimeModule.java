package org.casewright.dsl;

import org.casewright.dsl.syntax.SlipRecorder;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;

/** Binds the language's own parts into Xtext's runtime. */
public class CasewrightRuntimeModule extends AbstractCasewrightRuntimeModule {
  public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
    return SlipRecorder.class;
  }
}
