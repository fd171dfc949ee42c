package org.casewright.dsl.ide;

/** Use this class to register ide components. */
public class CasewrightIdeModule extends AbstractCasewrightIdeModule {}
