package org.casewright.rules;

/** One demand of a rule. "Both have" and "goes from … to" are two of these each. */
public record Condition(Subject subject, String attribute, Constraint constraint) {}
