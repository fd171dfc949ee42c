package org.casewright.server;

import java.util.Locale;
import org.eclipse.jetty.http.HttpStatus;

/** What may follow the question mark of a request's address. */
enum QueryParameter {
  EXPLAIN("Whether to tell all that each rule did to each source."),
  NEAREST("Also lists so many nearest cases."),
  ASK("Also names so many findings to ask for."),
  COUNT("How many to list; " + QueryParameter.USUAL_COUNT + " if left out.");

  static final int USUAL_COUNT = 5;
  static final int MOST = 100;

  final String description;

  QueryParameter(String description) {
    this.description = description;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean isFlag() {
    return this == EXPLAIN;
  }

  /** A flag is 1 or 0. */
  int read(String text) {
    if (isFlag() && text.matches("true|false|")) {
      return text.equals("false") ? 0 : 1;
    }
    if (!isFlag() && text.matches("[1-9]\\d{0,3}") && Integer.parseInt(text) <= MOST) {
      return Integer.parseInt(text);
    }
    throw new Rejection(
        HttpStatus.BAD_REQUEST_400,
        "bad-parameter",
        "The parameter " + word() + " cannot have this value.",
        isFlag() ? "Give true or false." : "Give a whole number from 1 to " + MOST + ".");
  }
}
