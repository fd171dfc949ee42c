package org.casewright.runtime.vocabulary;

/** What is known of one attribute. An unknown value is an absent one. */
public sealed interface Value permits Symbols, Range {}
