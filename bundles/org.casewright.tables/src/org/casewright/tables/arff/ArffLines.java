package org.casewright.tables.arff;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.ReadingContext;

/** The lines of an ARFF file that say something, each of bounded length. */
final class ArffLines {
  private final Reader text;
  private final ReadingContext reading;
  private final char[] buffer = new char[1 << 15];
  private int at;
  private int end;
  private int number;
  private boolean afterReturn;

  ArffLines(Reader text, ReadingContext reading) {
    this.text = text;
    this.reading = reading;
  }

  Optional<ArffLine> next() throws IOException {
    while (fill()) {
      ArffLine line = new ArffLine(nextText(), ++number, reading);
      if (!line.isAtEnd() && !line.rest().startsWith("```")) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  private String nextText() throws IOException {
    StringBuilder line = new StringBuilder();
    while (fill()) {
      int start = at;
      while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      line.append(buffer, start, at - start);
      if (line.length() > Limits.CHARACTERS) {
        throw reading.pastLimit(number + 1, Limits.CHARACTERS, "characters on a line");
      }
      if (at < end) {
        afterReturn = buffer[at++] == '\r';
        break;
      }
    }
    return line.toString();
  }

  private boolean fill() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, text.read(buffer));
    }
    if (afterReturn && at < end) {
      afterReturn = false;
      at += buffer[at] == '\n' ? 1 : 0;
      return fill();
    }
    return at < end;
  }
}
