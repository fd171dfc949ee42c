package org.casewright.core;

/** Text without what git and editors change by themselves. */
public final class PlainText {
  private PlainText() {}

  /** The text with no byte-order mark, and with a line feed at the end of each line. */
  public static String of(String text) {
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }
}
