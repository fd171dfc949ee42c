package org.casewright.dsl.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.casewright.dsl.CasewrightRuntimeModule;
import org.casewright.dsl.CasewrightStandaloneSetup;
import org.eclipse.xtext.util.Modules2;

/** Builds the injector that holds Xtext's editing services for the language. */
public class CasewrightIdeSetup extends CasewrightStandaloneSetup {

  @Override
  public Injector createInjector() {
    return Guice.createInjector(
        Modules2.mixin(new CasewrightRuntimeModule(), new CasewrightIdeModule()));
  }
}
