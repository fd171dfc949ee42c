package org.casewright.dsl.assist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.checking.CheckOptions;
import org.casewright.core.FilePaths;
import org.casewright.dsl.format.WhitespaceLayout;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.translate.Analysis;
import org.casewright.runtime.Progress;

/**
 * The editing services, for files as they stand in editors or else on disk. Any thread may call any
 * method. Those that take a {@link Progress} may read tables and ask the reasoner, so they belong
 * in the background; they keep what they learn, and the next call is quick.
 */
public final class Workspace {
  private final Texts texts = new Texts();
  private final Map<Path, AnalysedFile> sessions = new ConcurrentHashMap<>();
  private final Set<Path> folders = ConcurrentHashMap.newKeySet();

  public Workspace() {
    // Xtext's content-assist parser takes a moment to start, which the first completion would wait
    // for.
    CompletableFuture.runAsync(() -> Expectations.after(""));
  }

  /** Sets a file's text, which counts instead of what is on disk until it is closed. */
  public void edit(Path file, String text) {
    texts.edit(file, text);
  }

  public void close(Path file) {
    texts.close(file);
    sessions.remove(FilePaths.real(file));
  }

  /** Makes references and renaming look in all of a folder, not just beside the file. */
  public void addFolder(Path folder) {
    folders.add(folder);
  }

  public void removeFolder(Path folder) {
    folders.remove(folder);
  }

  /** The file's current text, which also converts between offsets and lines. */
  public Parsed parsed(Path file) {
    return texts.get(file);
  }

  /** The open files whose problems may change with this one: itself first, then its importers. */
  public List<Path> affectedBy(Path file) {
    return texts.open().stream()
        .filter(
            open ->
                new FileSet(List.of(open), texts::get)
                    .files().stream().anyMatch(read -> FilePaths.isSame(read.file(), file)))
        .sorted(Comparator.comparing(open -> !FilePaths.isSame(open, file)))
        .toList();
  }

  /** The errors, warnings and notes of this file, with their quick fixes. */
  public List<Problem> problems(Path file, Progress progress) {
    return problems(file, CheckOptions.USUAL, progress);
  }

  public List<Problem> problems(Path file, CheckOptions options, Progress progress) {
    return session(file).problems(options, progress);
  }

  /** What the file and its imports declare, as far as it is free of errors. */
  public Analysis analysis(Path file, Progress progress) {
    return session(file).analysis(progress);
  }

  public List<Highlight> highlights(Path file) {
    return Highlighter.highlights(parsed(file));
  }

  public List<Outline> outline(Path file) {
    return Outline.of(parsed(file));
  }

  public List<FoldingRegion> folds(Path file) {
    return FoldingRegion.of(parsed(file));
  }

  /** Changes white space only; a file with syntax errors is left alone. */
  public List<Replacement> format(Path file) {
    return WhitespaceLayout.replacements(parsed(file));
  }

  public Proposals complete(Path file, int offset, Progress progress) {
    return new Completion(parsed(file), offset, () -> session(file).latest(progress), progress)
        .proposals();
  }

  public Optional<Tooltip> hover(Path file, int offset, Progress progress) {
    Analysis analysis = analysis(file, progress);
    return Occurrences.at(analysis, offset)
        .flatMap(mention -> new Tooltips(analysis, progress).describe(mention));
  }

  /** Where the name at the offset is declared, or else the file that it comes from. */
  public List<Span> definitions(Path file, int offset, Progress progress) {
    Analysis analysis = analysis(file, progress);
    return Occurrences.at(analysis, offset)
        .map(mention -> Definitions.of(mention.symbol(), analysis, progress))
        .orElse(List.of());
  }

  /** Where the name at the offset stands in this file. */
  public List<Occurrence> occurrences(Path file, int offset, Progress progress) {
    Analysis analysis = analysis(file, progress);
    Path own = analysis.files().roots().get(0).file();
    return Occurrences.at(analysis, offset).stream()
        .flatMap(mention -> Occurrences.of(mention.symbol(), List.of(analysis)).stream())
        .filter(occurrence -> occurrence.span().file().equals(own))
        .toList();
  }

  /** Where the name at the offset stands in all files that can mean the same by it. */
  public List<Occurrence> references(Path file, int offset, Progress progress) {
    Analysis analysis = analysis(file, progress);
    return Occurrences.at(analysis, offset)
        .map(
            mention ->
                Occurrences.of(mention.symbol(), related(analysis, mention.symbol(), progress)))
        .orElse(List.of());
  }

  /**
   * The name at the offset, as a rename starts from it.
   *
   * @throws InputException that says why it cannot be renamed
   */
  public Replacement renameable(Path file, int offset, Progress progress) {
    return new Renaming(analysis(file, progress), offset, progress).current();
  }

  /**
   * The changes, to any number of files, that give the name at the offset another.
   *
   * @throws InputException that says why it cannot be renamed so
   */
  public List<Replacement> rename(Path file, int offset, String name, Progress progress) {
    Analysis analysis = analysis(file, progress);
    Renaming renaming = new Renaming(analysis, offset, progress);
    return renaming.to(name, related(analysis, renaming.symbol(), progress));
  }

  private AnalysedFile session(Path file) {
    return sessions.computeIfAbsent(FilePaths.real(file), real -> new AnalysedFile(file, texts));
  }

  /** The analysis, then those of the other files that see where the symbol comes from. */
  private List<Analysis> related(Analysis analysis, Symbol symbol, Progress progress) {
    Set<Path> homes = Occurrences.homes(symbol, analysis);
    List<Analysis> related = new ArrayList<>(List.of(analysis));
    Parsed root = analysis.files().roots().get(0);
    for (Path other : texts.near(analysis.files().files(), folders, progress)) {
      if (!FilePaths.isSame(other, root.file())
          && new FileSet(List.of(other), texts::get)
              .files().stream().anyMatch(read -> homes.contains(FilePaths.real(read.file())))) {
        related.add(analysis(other, progress));
      }
    }
    return related;
  }
}
