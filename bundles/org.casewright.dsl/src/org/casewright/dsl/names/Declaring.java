package org.casewright.dsl.names;

import java.util.List;
import java.util.Optional;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.DomainDecl;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextFix;

/** The fix that declares an unknown concept. */
public final class Declaring {
  private Declaring() {}

  /** Adds the concept after the file's last one, or else before the declaration that names it. */
  public static TextFix concept(Parsed file, Word word, Optional<String> parent) {
    String name = Quoting.name(Report.text(word));
    String line = "concept " + name + parent.map(above -> " is " + Quoting.name(above)).orElse("");
    List<Declaration> anchors =
        file.declarations(Declaration.class).stream()
            .filter(
                one ->
                    one instanceof ConceptDecl
                        || one instanceof ImportDecl
                        || one instanceof DomainDecl)
            .toList();
    Replacement insertion;
    if (anchors.isEmpty()) {
      insertion =
          new Replacement(
              new Span(file.file(), file.text().startsWith("\ufeff") ? 1 : 0, 0),
              line + file.lineBreak().repeat(2));
    } else {
      Declaration last = anchors.get(anchors.size() - 1);
      int end = file.endOfTrailingComment(file.span(last).end());
      insertion =
          new Replacement(
              new Span(file.file(), end, 0),
              file.lineBreak().repeat(last instanceof ConceptDecl ? 1 : 2) + line);
    }
    return new TextFix("Declare concept " + name, List.of(insertion));
  }
}
