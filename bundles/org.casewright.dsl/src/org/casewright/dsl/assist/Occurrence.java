package org.casewright.dsl.assist;

import org.casewright.dsl.syntax.Span;

/** A place where a name is declared or used. */
public record Occurrence(Span span, boolean declares) {}
