package org.casewright.runtime.words;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Symbols;

/** A local similarity that reads how values are written. Safe for any thread. */
public sealed interface TextMeasure permits WordSimilarity, EditSimilarity {
  /** Empty unless the attribute is compared by its words or by edit distance. */
  static Optional<TextMeasure> of(Attribute attribute, Column column) {
    LocalSimilarity similarity = attribute.similarity();
    if (!(column instanceof SymbolColumn texts)) {
      return Optional.empty();
    }
    if (similarity instanceof LocalSimilarity.ByEdits edits) {
      return Optional.of(new EditSimilarity(texts, edits.verbatim()));
    }
    if (similarity instanceof LocalSimilarity.ByWords words) {
      return Optional.of(new WordSimilarity(texts, words.topics()));
    }
    return attribute.isText() && similarity instanceof LocalSimilarity.Default
        ? Optional.of(new WordSimilarity(texts, List.of()))
        : Optional.empty();
  }

  double between(Symbols source, Symbols query);

  /** What {@link #between} gives for each value that a case has, by its code in the column. */
  double[] toEach(Symbols query);

  /** Whether the query has more in common with some case than chance gives any two values. */
  boolean resemblesAny(Symbols query);
}
