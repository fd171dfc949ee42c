package org.casewright.dsl;

/** Xtext's runtime bindings, which the content-assist parser is built from. */
public class CasewrightRuntimeModule extends AbstractCasewrightRuntimeModule {}
