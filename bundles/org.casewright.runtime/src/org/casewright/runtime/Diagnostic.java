package org.casewright.runtime;

/**
 * Something the user should know about their input.
 *
 * @param code a stable name in lower case with hyphens, such as {@code unknown-column}
 * @param message the cause, as a sentence
 * @param remedy what to do about it, as a sentence; empty when there is nothing to do
 */
public record Diagnostic(
    Severity severity, String code, Place place, String message, String remedy) {

  public static Diagnostic error(String code, Place place, String message, String remedy) {
    return new Diagnostic(Severity.ERROR, code, place, message, remedy);
  }

  public static Diagnostic warning(String code, Place place, String message, String remedy) {
    return new Diagnostic(Severity.WARNING, code, place, message, remedy);
  }

  public static Diagnostic note(String code, Place place, String message) {
    return new Diagnostic(Severity.NOTE, code, place, message, "");
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Diagnostic at(Place elsewhere) {
    return new Diagnostic(severity, code, elsewhere, message, remedy);
  }

  /** Cause and remedy, for where the place is shown otherwise. */
  public String text() {
    return remedy.isEmpty() ? message : message + " " + remedy;
  }

  @Override
  public String toString() {
    String where = place.file().isEmpty() ? "" : place + ": ";
    return where + severity.word() + ": " + text() + " [" + code + "]";
  }
}
