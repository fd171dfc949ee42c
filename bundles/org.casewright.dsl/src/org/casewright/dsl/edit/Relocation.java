package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.OntologyClause;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.TestTableDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Printer;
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
    List<Word> paths = new ArrayList<>();
    file.declarations(ImportDecl.class).forEach(declaration -> paths.add(declaration.getPath()));
    file.declarations(TestTableDecl.class).forEach(tests -> paths.add(tests.getPath()));
    for (SourceDecl source : file.declarations(SourceDecl.class)) {
      paths.add(source.getPath());
      source.getClauses().stream()
          .filter(OntologyClause.class::isInstance)
          .forEach(clause -> paths.add(((OntologyClause) clause).getPath()));
    }
    return paths.stream()
        .flatMap(
            word ->
                FileSet.named(word, file).stream()
                    .map(
                        named ->
                            new Replacement(
                                file.span(word), Printer.path(moved.apply(named), location))))
        .toList();
  }
}
