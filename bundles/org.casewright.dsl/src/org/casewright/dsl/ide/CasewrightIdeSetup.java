package org.casewright.dsl.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.casewright.dsl.CasewrightRuntimeModule;
import org.casewright.dsl.CasewrightStandaloneSetup;
import org.eclipse.xtext.util.Modules2;

/** Initialization support for running Xtext languages as language servers. */
public class CasewrightIdeSetup extends CasewrightStandaloneSetup {

  @Override
  public Injector createInjector() {
    return Guice.createInjector(
        Modules2.mixin(new CasewrightRuntimeModule(), new CasewrightIdeModule()));
  }
}
