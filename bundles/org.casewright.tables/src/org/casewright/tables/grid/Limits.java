package org.casewright.tables.grid;

import java.nio.file.Path;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;

/** The stated bounds on what is read. Each is far above real use. */
public final class Limits {
  public static final int ROWS = 50_000_000;
  public static final int COLUMNS = 100_000;

  /** Of a cell, and of a line of an ARFF file. */
  public static final int CHARACTERS = 4 << 20;

  public static final int NESTING = 64;

  /** Of all parts of a workbook or project together. */
  public static final long UNPACKED_BYTES = 2L << 30;

  /** How many times larger an archive may become by unpacking, once it passes a few megabytes. */
  public static final int UNPACKING_RATIO = 200;

  private Limits() {}

  /**
   * The cells may take a third of the heap, since their typed columns take up to twice as much
   * again.
   */
  static long bytesForCells() {
    return Runtime.getRuntime().maxMemory() / 3;
  }

  /** Refuses at once what would only fill the heap slowly. */
  public static void checkRoom(Path file, long bytes) {
    if (bytes > Runtime.getRuntime().maxMemory()) {
      throw outOfMemory(file);
    }
  }

  public static InputException outOfMemory(Path file) {
    return new InputException(
        "too-large",
        Place.of(file),
        "The table does not fit in the "
            + Numbers.grouped(Runtime.getRuntime().maxMemory() >> 20)
            + " MiB of memory that Java was given.",
        "Give it more, for example with CASEWRIGHT_OPTS=-Xmx8g, or read a part of the table.");
  }
}
