package org.casewright.dsl.syntax;

import java.nio.file.Path;

/** A stretch of a file's text, counted in UTF-16 units. */
public record Span(Path file, int offset, int length) {
  public static Span between(Path file, int start, int end) {
    return new Span(file, start, end - start);
  }

  public int end() {
    return offset + length;
  }

  /** Whether a cursor at this offset is in it, or at either end. */
  public boolean touches(int cursor) {
    return cursor >= offset && cursor <= end();
  }
}
