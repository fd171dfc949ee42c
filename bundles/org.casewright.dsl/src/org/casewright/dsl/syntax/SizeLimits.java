package org.casewright.dsl.syntax;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;

/** Refuses a file before it is parsed, since running out of memory takes a long time. */
final class SizeLimits {
  private static final int LARGEST_MEGABYTES = 16;

  /** What Xtext's syntax tree takes for a word or sign, with the values that are read from it. */
  private static final int BYTES_PER_TOKEN = 300;

  private static final String USE_A_TABLE =
      "Keep many cases in a table, and name it after \"cases from\".";

  private SizeLimits() {}

  static Optional<Diagnostic> checkLength(Path file, long length) {
    return length <= LARGEST_MEGABYTES << 20
        ? Optional.empty()
        : tooLarge(file, "The file is larger than " + LARGEST_MEGABYTES + " MB.", USE_A_TABLE);
  }

  /**
   * @param memory the bytes that Java may use
   */
  static Optional<Diagnostic> check(Path file, String text, long memory) {
    return checkLength(file, text.length()).or(() -> checkTokens(file, text, memory));
  }

  private static Optional<Diagnostic> checkTokens(Path file, String text, long memory) {
    long most = memory / BYTES_PER_TOKEN;
    long tokens = text.length() <= most ? 0 : Token.count(text);
    if (tokens <= most) {
      return Optional.empty();
    }
    // With room for the work that follows.
    long gigabytes = (2 * tokens * BYTES_PER_TOKEN >> 30) + 1;
    return tooLarge(
        file,
        "The file has "
            + Numbers.grouped(tokens)
            + " words and signs, but Java's memory holds at most "
            + Numbers.grouped(most)
            + ".",
        USE_A_TABLE + " Or allow more memory, with CASEWRIGHT_OPTS=-Xmx" + gigabytes + "g.");
  }

  private static Optional<Diagnostic> tooLarge(Path file, String cause, String remedy) {
    return Optional.of(Diagnostic.error("file-too-large", Place.of(file), cause, remedy));
  }
}
