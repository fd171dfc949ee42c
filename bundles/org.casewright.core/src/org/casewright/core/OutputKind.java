package org.casewright.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/**
 * What one command writes, and the gate that its output passes before the work starts: an output
 * replaces no input, and no file of another kind.
 *
 * @param name with its article, as in "an evaluation report"
 * @param recognises whether a file, which is not empty, is of this kind
 */
public record OutputKind(String name, Predicate<Path> recognises) {
  /** The code of the refusal to replace an input, which is a fault of the call. */
  public static final String REPLACES_INPUT = "output-replaces-input";

  private static final int HEAD_BYTES = 1 << 16;

  /** A kind of text that is known by how it starts, as {@link PlainText} gives that. */
  public static OutputKind startingWith(String name, String regex) {
    return new OutputKind(
        name, file -> Pattern.compile(regex, Pattern.DOTALL).matcher(head(file)).lookingAt());
  }

  /**
   * Lets the file be written, if it is new, empty, a device or of this kind.
   *
   * @param inputs every file that the command reads
   * @throws InputException if writing it would lose something, or is bound to fail
   */
  public void admit(Path file, Collection<Path> inputs) {
    refuseInput(file, inputs);
    requireWritable(file);
    if (Files.isRegularFile(file) && file.toFile().length() > 0 && !recognises.test(file)) {
      throw new InputException(
          "output-replaces-file",
          Place.of(file),
          "The output would replace this file, which is not " + name + ". It is left as it was.",
          "Choose another name, or move the file away.");
    }
  }

  /** Refuses a file that is one of the inputs, under whatever name. */
  public static void refuseInput(Path file, Collection<Path> inputs) {
    if (!Files.isRegularFile(file)) {
      return;
    }
    for (Path input : inputs) {
      if (FilePaths.isSame(file, input)) {
        throw new InputException(
            REPLACES_INPUT,
            Place.of(file),
            "The output would replace " + input + ", which is an input. It is left as it was.",
            "Choose another name.");
      }
    }
  }

  private static void requireWritable(Path file) {
    if (Files.isDirectory(file)) {
      throw InputException.unwritable(file, new IOException("it is a folder"));
    }
    Path existing = Files.exists(file) ? file : FilePaths.real(file);
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.exists(file) && !Files.isDirectory(existing)) {
      throw InputException.unwritable(file, new IOException(existing + " is not a folder"));
    }
    // The new content is made ready beside the old.
    if (!Files.isWritable(existing)
        || Files.isRegularFile(file) && !Files.isWritable(FilePaths.real(file).getParent())) {
      throw InputException.unwritable(file, new AccessDeniedException(existing.toString()));
    }
  }

  private static String head(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return PlainText.of(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
