package org.casewright.dsl;

/** Registers the language with EMF. Xtext's generator would write this class if it were missing. */
public class CasewrightStandaloneSetup extends CasewrightStandaloneSetupGenerated {}
