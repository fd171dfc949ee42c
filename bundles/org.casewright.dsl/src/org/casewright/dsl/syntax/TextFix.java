package org.casewright.dsl.syntax;

import java.util.List;

/** A change that mends a problem. */
public record TextFix(String title, List<Replacement> replacements) {}
