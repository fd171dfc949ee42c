package org.casewright.engine.consult;

/** How an answer compares with the right solution, from the best to the worst. */
public enum Agreement {
  /** The right solution is not known. */
  UNKNOWN("", ""),
  RIGHT("right", "The answer is right."),
  /** A number misses by more than the usual tolerance, but its interval holds the right one. */
  CLOSE("close", "The answer misses it, but its interval holds it."),
  WRONG("wrong", "The answer is wrong."),
  UNANSWERED("no answer", "");

  private final String word;
  private final String sentence;

  Agreement(String word, String sentence) {
    this.word = word;
    this.sentence = sentence;
  }

  public String word() {
    return word;
  }

  public String sentence() {
    return sentence;
  }

  public boolean isFault() {
    return this == WRONG || this == UNANSWERED;
  }
}
