package org.casewright.export.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.casewright.core.AtomicFile;
import org.casewright.export.GeneratedFile;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;

/** What an export would do to its folder. Nothing is touched before {@link #write}. */
public final class ExportPlan {
  private final Path folder;
  private final String owner;
  private final List<GeneratedFile> generated;
  private final List<PlannedFile> files;
  private final List<Diagnostic> diagnostics;
  private final String nextStep;

  public ExportPlan(
      Path folder,
      String owner,
      List<GeneratedFile> generated,
      List<Diagnostic> diagnostics,
      String nextStep) {
    this.folder = folder;
    this.owner = owner;
    this.generated = generated;
    this.files = new ChecksumFile(folder, owner).compare(generated);
    this.diagnostics = List.copyOf(diagnostics);
    this.nextStep = nextStep;
  }

  public List<PlannedFile> files() {
    return files;
  }

  /** The warnings and notes. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The files that stand in the way, unless the export is forced. */
  public List<PlannedFile> edited() {
    return edited(files);
  }

  /** How to use the result, as a sentence. */
  public String nextStep() {
    return nextStep;
  }

  /**
   * Looks at the folder again, then writes. Once it has begun, it is not cancelled halfway.
   *
   * @throws InputException before anything is written, if edits would be lost without force
   */
  public void write(boolean force, Progress progress) {
    ChecksumFile ledger = new ChecksumFile(folder, owner);
    List<PlannedFile> current = ledger.compare(generated);
    if (!force && !edited(current).isEmpty()) {
      throw new InputException(edited(current).stream().map(this::refusal).toList());
    }
    progress.checkCancelled();
    progress.begin("Writing", current.size());
    for (PlannedFile file : current) {
      Path path = folder.resolve(file.path());
      if (file.status().isStale()) {
        delete(path);
      } else if (file.status() != PlannedFile.Status.UNCHANGED
          && (force || file.status() != PlannedFile.Status.KEPT)) {
        AtomicFile.write(path, out -> out.write(file.content()));
      }
      progress.advance(1);
    }
    ledger.save(generated);
  }

  private Diagnostic refusal(PlannedFile file) {
    return Diagnostic.error(
        "edited-file",
        Place.of(folder.resolve(file.path())),
        "The export would "
            + (file.status().isStale() ? "delete" : "replace")
            + " this file, which was edited or comes from elsewhere. Nothing was written.",
        "Move it away, choose another folder, or add --force.");
  }

  /** With the folders that it leaves empty. */
  private void delete(Path file) {
    try {
      Files.delete(file);
    } catch (IOException e) {
      throw InputException.unwritable(file, e);
    }
    Path above = file.getParent();
    while (above != null
        && !above.equals(folder)
        && !Files.isSymbolicLink(above)
        && above.toFile().delete()) {
      above = above.getParent();
    }
  }

  private static List<PlannedFile> edited(List<PlannedFile> files) {
    return files.stream()
        .filter(
            file ->
                file.status() == PlannedFile.Status.EDITED
                    || file.status() == PlannedFile.Status.STALE_EDITED)
        .toList();
  }
}
