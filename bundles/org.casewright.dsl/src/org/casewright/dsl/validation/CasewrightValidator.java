package org.casewright.dsl.validation;

/**
 * This class contains custom validation rules.
 *
 * <p>See https://www.eclipse.org/Xtext/documentation/303_runtime_concepts.html#validation
 */
public class CasewrightValidator extends AbstractCasewrightValidator {}
