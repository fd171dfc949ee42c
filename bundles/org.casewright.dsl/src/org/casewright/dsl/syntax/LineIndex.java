package org.casewright.dsl.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.casewright.runtime.Place;

/** Converts between a text's offsets and its lines and columns, which count from 1. */
public final class LineIndex {
  private final String text;
  private final int[] starts;

  public LineIndex(String text) {
    this.text = text;
    this.starts = IntStream.rangeClosed(0, text.length()).filter(this::startsLine).toArray();
  }

  public Place place(String file, int offset) {
    int found = Arrays.binarySearch(starts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Place(file, line + 1, offset - starts[line] + 1);
  }

  /** The offset of a line and column, or the nearest that the text has. */
  public int offset(int line, int column) {
    if (line > starts.length) {
      return text.length();
    }
    int end = line < starts.length ? starts[Math.max(1, line)] - 1 : text.length();
    if (text.startsWith("\r\n", end - 1)) {
      end--;
    }
    return (int) Math.min(end, (long) starts[Math.max(1, line) - 1] + Math.max(1, column) - 1);
  }

  String lineBreak() {
    return starts.length > 1 && text.startsWith("\r\n", starts[1] - 2) ? "\r\n" : "\n";
  }

  private boolean startsLine(int offset) {
    return offset == 0
        || text.charAt(offset - 1) == '\n'
        || text.charAt(offset - 1) == '\r' && !text.startsWith("\n", offset);
  }
}
