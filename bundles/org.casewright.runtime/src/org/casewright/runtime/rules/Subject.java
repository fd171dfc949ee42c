package org.casewright.runtime.rules;

/** What a condition is about. */
public enum Subject {
  /** The retrieved case's problem. */
  SOURCE,
  /** The problem to be solved. */
  TARGET,
  /** The retrieved case's solution, before any rule has changed it. */
  SOLUTION
}
