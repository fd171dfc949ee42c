package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;

/** Finds the text to underline for a diagnostic that comes from the engine. */
public final class Anchors {
  private Anchors() {}

  /**
   * @param named where each table and ontology is named
   */
  public static Problem anchor(Diagnostic diagnostic, FileSet files, Map<Path, Word> named) {
    Place place = diagnostic.place();
    for (Parsed file : files.files()) {
      if (place.line() > 0 && file.file().toString().equals(place.file())) {
        return new Problem(diagnostic, wordAt(file, place));
      }
    }
    Optional<Word> path =
        named.entrySet().stream()
            .filter(entry -> entry.getKey().toString().equals(place.file()))
            .map(Map.Entry::getValue)
            .findFirst();
    Parsed root = files.roots().get(0);
    boolean isElsewhere = !place.file().equals(root.file().toString());
    Span span =
        path.or(
                () ->
                    named.values().stream()
                        .filter(word -> isElsewhere)
                        .reduce((first, second) -> second))
            .map(files::span)
            .orElseGet(() -> wordAt(root, new Place("", 1, 1)));
    // What is wrong with a table as a whole is mended on the line that names it.
    boolean isPlaceless =
        place.file().isEmpty() || diagnostic.isError() && place.line() == 0 && path.isPresent();
    Parsed holder =
        files.files().stream()
            .filter(file -> file.file().equals(span.file()))
            .findFirst()
            .orElse(root);
    return new Problem(
        isPlaceless ? relocated(diagnostic, holder.place(span.offset())) : diagnostic, span);
  }

  private static Diagnostic relocated(Diagnostic diagnostic, Place place) {
    String file = diagnostic.place().file();
    return new Diagnostic(
        diagnostic.severity(),
        diagnostic.code(),
        place,
        (file.isEmpty() ? "" : file + ": ") + diagnostic.message(),
        diagnostic.remedy());
  }

  private static Span wordAt(Parsed file, Place place) {
    int start = file.offset(place.line(), place.column());
    List<Token> rest =
        Token.all(file.text().substring(start, file.offset(place.line(), Integer.MAX_VALUE)));
    return rest.isEmpty()
        ? new Span(file.file(), start, 0)
        : new Span(file.file(), start + rest.get(0).offset(), rest.get(0).text().length());
  }
}
