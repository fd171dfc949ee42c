package org.casewright.dsl.validation;

/** The checks that Xtext runs on a file. */
public class CasewrightValidator extends AbstractCasewrightValidator {}
