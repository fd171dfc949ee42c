package org.casewright.runtime;

import java.nio.file.Path;

/** Where something stands in a user's file. Lines and columns count from 1; 0 means unknown. */
public record Place(String file, int line, int column) {
  public static final Place NOWHERE = new Place("", 0, 0);

  public static Place of(Path file) {
    return of(file, 0);
  }

  public static Place of(Path file, int line) {
    return new Place(file.toString(), line, 0);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
  }
}
