package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;

/** Several lines that can be folded into their first. */
public record FoldingRegion(Span span, boolean isComment) {
  static List<FoldingRegion> of(Parsed file) {
    List<FoldingRegion> folds = new ArrayList<>();
    addAll(Outline.of(file), folds);
    int lastLine = -1;
    for (Token token : Token.all(file.text())) {
      if (token.isComment() && token.startsLine()) {
        boolean continues = file.place(token.offset()).line() == lastLine + 1;
        int start = continues ? folds.remove(folds.size() - 1).span.offset() : token.offset();
        folds.add(new FoldingRegion(Span.between(file.file(), start, token.end()), true));
        lastLine = file.place(token.end()).line();
      } else {
        lastLine = -1;
      }
    }
    return folds.stream()
        .filter(fold -> file.place(fold.span.offset()).line() < file.place(fold.span.end()).line())
        .distinct()
        .sorted(Comparator.comparingInt(fold -> fold.span.offset()))
        .toList();
  }

  private static void addAll(List<Outline> entries, List<FoldingRegion> folds) {
    for (Outline entry : entries) {
      folds.add(new FoldingRegion(entry.span(), false));
      addAll(entry.children(), folds);
    }
  }
}
