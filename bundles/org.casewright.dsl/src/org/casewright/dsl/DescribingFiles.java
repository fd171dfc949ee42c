package org.casewright.dsl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.runtime.InputException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Finds the {@code .cw} file that holds what is known about a table or an ontology. */
@NonNullByDefault
public final class DescribingFiles {
  private DescribingFiles() {}

  /**
   * Among the files beside it that name it, its namesake or else the first by name. One without
   * cases is only a part, and gives way to a file that imports it.
   */
  public static Optional<Path> of(Path file) {
    return firstNaming(file)
        .map(found -> hasCases(found) ? found : firstNaming(found).orElse(found));
  }

  private static boolean hasCases(Path domainFile) {
    Parsed text = Parsed.read(domainFile);
    return !text.declarations(SourceDecl.class).isEmpty()
        || !text.declarations(CaseDecl.class).isEmpty();
  }

  private static Optional<Path> firstNaming(Path file) {
    Path namesake = FilePaths.sibling(file, ".cw");
    try (Stream<Path> siblings = Files.list(file.toAbsolutePath().getParent())) {
      return siblings
          .filter(DomainText::isDomainFile)
          .sorted(
              Comparator.comparing((Path one) -> !FilePaths.isSame(one, namesake))
                  .thenComparing(Comparator.naturalOrder()))
          .filter(one -> names(one, file))
          .findFirst();
    } catch (IOException unreadableFolder) {
      return Optional.empty();
    }
  }

  private static boolean names(Path domainFile, Path file) {
    try {
      FileSet set = new FileSet(List.of(domainFile), Parsed::read);
      Parsed root = set.roots().get(0);
      return Stream.concat(
              DeclaredSources.namedIn(List.of(root), set).stream()
                  .flatMap(
                      source ->
                          Stream.concat(Stream.of(source.file()), source.ontology().stream())),
              root.declarations(ImportDecl.class).stream()
                  .flatMap(imported -> Optional.ofNullable(imported.getPath()).stream())
                  .flatMap(path -> FileSet.named(path, root).stream()))
          .anyMatch(named -> FilePaths.isSame(named, file));
    } catch (InputException toldWhenThatFileIsOpened) {
      return false;
    }
  }
}
