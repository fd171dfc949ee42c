package org.casewright.dsl;

/**
 * Use this class to register components to be used at runtime / without the Equinox extension
 * registry.
 */
public class CasewrightRuntimeModule extends AbstractCasewrightRuntimeModule {}
