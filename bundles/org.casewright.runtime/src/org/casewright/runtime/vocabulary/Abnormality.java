package org.casewright.runtime.vocabulary;

/** How abnormal a finding is, from 0 (normal) to 1. */
public record Abnormality(Value value, double degree) {}
