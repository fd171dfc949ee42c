package org.casewright.workbench.kit;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.core.PlainText;

/** The way to disk for what the workbench makes. Call it in the background. */
public final class Outputs {
  private static final Set<Path> INPUTS = ConcurrentHashMap.newKeySet();

  private Outputs() {}

  /** Keeps any later output from replacing these files, which were read. */
  public static void protect(Collection<Path> inputs) {
    INPUTS.addAll(inputs);
  }

  /**
   * @throws InputException if the file is an input, or of another kind
   */
  public static void admit(Path file, OutputKind kind) {
    kind.admit(file, INPUTS);
  }

  public static void save(Path file, OutputKind kind, AtomicFile.Content<Writer> content) {
    admit(file, kind);
    AtomicFile.writeText(file, content);
    WorkspaceFiles.refresh(file);
  }

  /** The kind of an exported table, which is known by its header. */
  public static OutputKind csvWith(AtomicFile.Content<Writer> headerRow) {
    StringWriter header = new StringWriter();
    try {
      headerRow.writeTo(header);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return OutputKind.startingWith(
        "an export of this table", Pattern.quote(PlainText.of(header.toString())));
  }
}
