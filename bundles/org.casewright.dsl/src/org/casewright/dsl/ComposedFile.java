package org.casewright.dsl;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.casewright.core.AtomicFile;
import org.casewright.core.ContentHash;
import org.casewright.core.OutputKind;
import org.casewright.core.PlainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A file that composing has written. Composing again replaces it whole, and so only while it holds
 * nothing by hand. Its first line has a checksum of the rest, in which white space does not count.
 */
@NonNullByDefault
public final class ComposedFile {
  private static final String SEAL =
      "// Written by casewright compose, which replaces it unless it was edited. Checksum: ";
  private static final int SEAL_DIGITS = 12;

  /** The kind of file that composing may replace. */
  public static final OutputKind KIND =
      new OutputKind(
          "a result of compose whose checksum shows it unedited", ComposedFile::isUnedited);

  private ComposedFile() {}

  public static void write(Path file, String text) {
    AtomicFile.writeString(file, seal(text) + "\n" + text);
  }

  private static String seal(String text) {
    return SEAL
        + ContentHash.of(text.replaceAll("\\s", "").getBytes(StandardCharsets.UTF_8))
            .substring(0, SEAL_DIGITS);
  }

  private static boolean isUnedited(Path file) {
    try {
      String[] parts = PlainText.of(Parsed.readText(file)).split("\n", 2);
      return parts.length > 1 && parts[0].equals(seal(parts[1]));
    } catch (InputException notOfTheLanguage) {
      return false;
    }
  }
}
