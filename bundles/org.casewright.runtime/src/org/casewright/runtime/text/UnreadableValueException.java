package org.casewright.runtime.text;

/** A text that gives its attribute no value, or might give it either of two. */
public final class UnreadableValueException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Why a text is refused. */
  public enum Refusal {
    NO_VALUE,
    OPEN_DECIMAL_MARK,
    OPEN_DATE_ORDER,
    OPEN_CENTURY,
    OPEN_TIME,
    OTHER_UNIT,
    UNKNOWN_UNIT,
    TOO_LARGE
  }

  private final Refusal refusal;
  private final String advice;

  UnreadableValueException(String attribute, String text, Refusal refusal, String advice) {
    super(attribute + " cannot be " + CellWords.quote(text) + ". " + advice);
    this.refusal = refusal;
    this.advice = advice;
  }

  public Refusal refusal() {
    return refusal;
  }

  /** What is wrong, and how to write the value instead. */
  public String advice() {
    return advice;
  }
}
