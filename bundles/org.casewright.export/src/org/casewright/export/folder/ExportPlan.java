package org.casewright.export.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.casewright.core.EditLock;
import org.casewright.core.FileBatch;
import org.casewright.core.OutputKind;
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

  /**
   * @param inputs the files that the domain was read from
   * @throws InputException if one of them is in the way, which force does not change
   */
  public ExportPlan(
      Path folder,
      List<Path> inputs,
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
    files.stream()
        .filter(file -> file.status() != PlannedFile.Status.UNCHANGED)
        .forEach(file -> OutputKind.refuseInput(folder.resolve(file.path()), inputs));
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
   * Looks at the folder again, then changes all of its files or none.
   *
   * @throws InputException before anything is written, if edits would be lost without force
   */
  public void write(boolean force, Progress progress) {
    EditLock.call(ChecksumFile.pathIn(folder, owner), progress, () -> writeAll(force, progress))
        .forEach(this::removeEmptyFoldersAbove);
  }

  /** Gives the files that it has deleted. */
  private List<Path> writeAll(boolean force, Progress progress) {
    ChecksumFile ledger = new ChecksumFile(folder, owner);
    List<PlannedFile> current = ledger.compare(generated);
    if (!force && !edited(current).isEmpty()) {
      throw new InputException(edited(current).stream().map(this::refusal).toList());
    }
    progress.begin("Writing", current.size());
    List<Path> deleted = new ArrayList<>();
    try (FileBatch batch = new FileBatch()) {
      for (PlannedFile file : current) {
        progress.checkCancelled();
        Path path = folder.resolve(file.path());
        if (file.status().isStale()) {
          batch.delete(path);
          deleted.add(path);
        } else if (file.status() != PlannedFile.Status.UNCHANGED
            && (force || file.status() != PlannedFile.Status.KEPT)) {
          byte[] content = force ? generatedAt(file.path()) : file.content();
          batch.write(path, out -> out.write(content));
        }
        progress.advance(1);
      }
      ledger.save(generated, batch);
      batch.commit();
    }
    return deleted;
  }

  private byte[] generatedAt(String path) {
    return generated.stream()
        .filter(one -> one.path().equals(path))
        .findFirst()
        .orElseThrow()
        .content();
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

  private void removeEmptyFoldersAbove(Path file) {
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
