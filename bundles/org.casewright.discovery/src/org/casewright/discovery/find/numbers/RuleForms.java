package org.casewright.discovery.find.numbers;

/** Which forms numeric rules may take. */
enum RuleForms {
  /** Whatever predicts best: several rules for an attribute, steps, and conditions on anything. */
  ANY,

  /**
   * One rule for each attribute, and a few exceptions for symbols. No answer jumps as a number of
   * the problem changes.
   */
  CONTINUOUS
}
