package org.casewright.dsl.assist;

import java.nio.file.Path;
import java.util.List;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.translate.Analysis;
import org.casewright.runtime.Progress;

/** Finds where a name comes from. */
final class Definitions {
  private Definitions() {}

  static List<Span> of(Symbol symbol, Analysis analysis, Progress progress) {
    if (symbol.sort() == Symbol.Sort.FILE) {
      return List.of(new Span(Path.of(symbol.name()), 0, 0));
    }
    List<Occurrence> occurrences = Occurrences.of(symbol, List.of(analysis));
    List<Span> declarations =
        occurrences.stream().filter(Occurrence::declares).map(Occurrence::span).toList();
    if (!declarations.isEmpty()
        || symbol.sort() == Symbol.Sort.TYPE
        || analysis.domain().isEmpty()) {
      return declarations;
    }
    // A concept that is only named as a parent, or only in cases, is introduced by its first
    // mention.
    return Origins.of(symbol, analysis, progress)
        .map(file -> List.of(new Span(file, 0, 0)))
        .orElseGet(
            () ->
                Occurrences.mentions(symbol, analysis)
                    .limit(1)
                    .map(first -> analysis.files().span(first.word()))
                    .toList());
  }
}
