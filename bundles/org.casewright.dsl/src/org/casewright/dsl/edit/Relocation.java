package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.casewright.core.FileMoves;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.OntologyClause;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.TestTableDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;

/** Keeps a file's text valid in another place. */
public final class Relocation {
  private Relocation() {}

  /** Rewrites each path that the file names, so that it means the same from {@code location}. */
  public static List<Replacement> paths(Parsed file, Path location) {
    return paths(file, UnaryOperator.identity(), location);
  }

  /**
   * @param moved gives the new place of each file that is named
   */
  public static List<Replacement> paths(Parsed file, UnaryOperator<Path> moved, Path location) {
    return pathsIn(file).stream()
        .flatMap(
            word ->
                FileSet.named(word, file).stream()
                    .map(
                        named ->
                            new Replacement(
                                file.span(word), Printer.path(moved.apply(named), location))))
        .toList();
  }

  /**
   * The text with only those paths changed that the moves would break.
   *
   * @param file as it was parsed in its former place
   */
  public static String following(Parsed file, FileMoves moves) {
    List<Replacement> changes = new ArrayList<>();
    for (Word word : pathsIn(file)) {
      FileSet.named(word, file)
          .flatMap(named -> Quoting.read(word.getText()))
          .ifPresent(
              written -> {
                String next = moves.follow(written, file.file());
                if (!next.equals(written)) {
                  changes.add(new Replacement(file.span(word), Quoting.quote(next)));
                }
              });
    }
    return Replacement.apply(file.text(), changes);
  }

  private static List<Word> pathsIn(Parsed file) {
    List<Word> paths = new ArrayList<>();
    file.declarations(ImportDecl.class).forEach(declaration -> paths.add(declaration.getPath()));
    file.declarations(TestTableDecl.class).forEach(tests -> paths.add(tests.getPath()));
    for (SourceDecl source : file.declarations(SourceDecl.class)) {
      paths.add(source.getPath());
      source.getClauses().stream()
          .filter(OntologyClause.class::isInstance)
          .forEach(clause -> paths.add(((OntologyClause) clause).getPath()));
    }
    return paths;
  }
}
