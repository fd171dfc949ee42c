package org.casewright.dsl;

/** Initialization support for running Xtext languages without Equinox extension registry. */
public class CasewrightStandaloneSetup extends CasewrightStandaloneSetupGenerated {

  public static void doSetup() {
    new CasewrightStandaloneSetup().createInjectorAndDoEMFRegistration();
  }
}
