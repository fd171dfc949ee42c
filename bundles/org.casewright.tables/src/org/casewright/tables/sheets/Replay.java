package org.casewright.tables.sheets;

import java.io.IOException;
import java.io.Reader;
import org.casewright.tables.grid.Limits;
import org.eclipse.jdt.annotation.Nullable;

/** A text whose start can be looked at before it is read, and which ends in a line of its own. */
public final class Replay extends Reader {
  /** Follows the text. A parser that does not meet it as a row was left inside a quotation. */
  static final char END = '\uFFFF';

  private static final int PROBED = 256;
  private static final int STEP = 1 << 15;
  private static final int LINES_WANTED = 2 * SheetRow.SAMPLED;

  private final Reader rest;
  private final String head;
  private final boolean whole;
  private String pending;
  private int position;
  private boolean ended;

  public Replay(Reader text) throws IOException {
    StringBuilder start = new StringBuilder();
    char[] buffer = new char[STEP];
    int count = 0;
    for (int lines = 0;
        lines < LINES_WANTED
            && start.length() < Limits.CHARACTERS
            && (count = text.read(buffer)) >= 0; ) {
      String part = new String(buffer, 0, count);
      start.append(part);
      lines += Math.max(count(part, '\n'), count(part, '\r'));
    }
    this.rest = text;
    this.whole = count < 0;
    this.head = start.toString();
    this.pending = head;
  }

  /** The first lines. */
  public String head() {
    int end = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
    return whole || end < 0 ? head : head.substring(0, end);
  }

  /** Whether it starts with many characters that no text has. */
  public boolean isBinary() {
    int controls = 0;
    int length = Math.min(head.length(), PROBED);
    for (int at = 0; at < length; at++) {
      controls += head.charAt(at) < '\t' ? 1 : 0;
    }
    return controls > Math.max(2, length / 20);
  }

  /** Empties the first lines, whose quotation marks need not pair up. */
  void blank(int lines) {
    pending = blanked(head, lines);
  }

  /** The text with as many lines as before, of which the first are empty. */
  static String blanked(String text, int lines) {
    StringBuilder ends = new StringBuilder();
    int at = 0;
    for (int line = 0; line < lines && at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter == '\r' || letter == '\n') {
        ends.append(letter);
        line += text.startsWith("\r\n", at) ? 0 : 1;
      } else if (ends.length() == 0 || ends.charAt(ends.length() - 1) != ' ') {
        ends.append(' ');
      }
    }
    return at == 0 ? text : ends + text.substring(at);
  }

  /** The text itself, without the closing line. */
  public Reader plain() {
    ended = true;
    return this;
  }

  @Override
  public int read(char @Nullable [] buffer, int offset, int length) throws IOException {
    if (position < pending.length()) {
      int count = Math.min(length, pending.length() - position);
      pending.getChars(position, position + count, buffer, offset);
      position += count;
      return count;
    }
    int count = rest.read(buffer, offset, length);
    if (count >= 0 || ended) {
      return count;
    }
    ended = true;
    pending = "\n" + END;
    position = 0;
    return read(buffer, offset, length);
  }

  @Override
  public void close() throws IOException {
    rest.close();
  }

  private static int count(String text, char letter) {
    int count = 0;
    for (int at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) {
      count++;
    }
    return count;
  }
}
