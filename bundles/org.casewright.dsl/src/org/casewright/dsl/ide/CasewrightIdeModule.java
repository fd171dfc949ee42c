package org.casewright.dsl.ide;

/** Xtext's generated bindings for editors, among them the content-assist parser. */
public class CasewrightIdeModule extends AbstractCasewrightIdeModule {}
