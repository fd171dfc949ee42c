package org.casewright.runtime;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Stops an operation over a fault that the user can mend. It is shown without a stack trace. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  public InputException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  public InputException(String code, Place place, String cause, String remedy) {
    this(List.of(Diagnostic.error(code, place, cause, remedy)));
  }

  public static InputException unreadable(Path file, IOException failure) {
    return new InputException(
        "unreadable-file",
        Place.of(file),
        "The file cannot be read: " + reason(failure) + ".",
        "Check its name and your rights to it.");
  }

  public static InputException unwritable(Path file, IOException failure) {
    return new InputException(
        "unwritable-file",
        Place.of(file),
        "The file cannot be written, and is left as it was: " + reason(failure) + ".",
        "Choose another place, or check your rights and the free space there.");
  }

  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason == null ? "a file is in the way" : reason;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
