package org.casewright.dsl.assist;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.dsl.validation.Validator;
import org.casewright.runtime.Progress;

/** What is known of one file and its imports, kept from one edit to the next. */
final class AnalysedFile {
  private final Path file;
  private final Texts texts;
  private final Openings openings = new Openings();
  private final Validator validator = new Validator();
  private Optional<Analysis> last = Optional.empty();

  AnalysedFile(Path file, Texts texts) {
    this.file = file;
    this.texts = texts;
  }

  synchronized Analysis analysis(Progress progress) {
    FileSet files = read();
    if (last.isEmpty()
        || !last.get().files().files().equals(files.files())
        || !openings.isCurrent()) {
      last =
          Optional.of(
              new Translation(files, DeclaredSources.of(files), openings, progress).analyse());
    }
    return last.get();
  }

  /** While a declaration that others rest on is half typed, the vocabulary of before it will do. */
  synchronized Analysis latest(Progress progress) {
    FileSet files = read();
    return last.filter(
            known -> !files.isSound() && sources(known.files()).containsAll(sources(files)))
        .orElseGet(() -> analysis(progress));
  }

  private static List<String> sources(FileSet files) {
    return Stream.concat(
            files.declarations(ImportDecl.class).stream().map(ImportDecl::getPath),
            files.declarations(SourceDecl.class).stream().map(SourceDecl::getPath))
        .map(Word::getText)
        .toList();
  }

  List<Problem> problems(CheckOptions options, Progress progress) {
    FileSet files = read();
    if (!files.isSound()) {
      return Validator.ofRoot(files, files.problems());
    }
    Analysis analysis = analysis(progress);
    return Validator.ofRoot(analysis.files(), validator.problems(analysis, options, progress));
  }

  private FileSet read() {
    return new FileSet(List.of(file), texts::get);
  }
}
