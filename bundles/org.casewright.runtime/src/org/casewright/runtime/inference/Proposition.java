package org.casewright.runtime.inference;

import org.casewright.runtime.vocabulary.Value;

/** What a variable of the clauses says of an attribute. */
public record Proposition(int variable, Claim meaning, String attribute, Value value) {
  /** The first five are given by a query, and the others are concluded. */
  public enum Claim {
    /** The query states this very name. */
    STATES_NAME,
    /** It states a name for which there is no {@link #STATES_NAME}. */
    STATES_OTHER_NAME,
    /** What it states lies within the interval. */
    STATES_WITHIN,
    /** The whole numbers in what it states, if there are any, lie within the interval. */
    STATES_WHOLE_NUMBERS_WITHIN,
    /** It states one whole number. */
    STATES_WHOLE_NUMBER,
    /** The attribute has the concept, or a value in the interval. */
    HAS,
    /** The stated interval holds a value that must be a whole number. */
    IS_WHOLE,
    /** The attribute has what the query states of the named attribute. */
    HAS_VALUE_OF;

    public boolean isGiven() {
      return compareTo(HAS) < 0;
    }
  }
}
