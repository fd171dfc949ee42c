package org.casewright.runtime.demands;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.PhraseIndex;
import org.casewright.runtime.words.Words;

/**
 * A value, a range or a concept that an attribute must have, or must not. An unknown value meets
 * neither, and nor does an interval that straddles the bound.
 *
 * @param text as it was written
 * @param phrases of a text, the index of the cases that it was read for
 */
public record Demand(
    String text, Attribute attribute, Value named, boolean wanted, Optional<PhraseIndex> phrases) {
  public boolean isMetBy(Value value, Taxonomy taxonomy) {
    if (named instanceof Range range) {
      return wanted ? range.encloses((Range) value) : !range.overlaps((Range) value);
    }
    if (attribute.isText()) {
      return Words.containsAny((Symbols) value, ((Symbols) named).names()) == wanted;
    }
    return taxonomy.entails(value, named) == wanted;
  }

  public boolean isMetBy(Description values, Taxonomy taxonomy) {
    return values.get(attribute.name()).filter(value -> isMetBy(value, taxonomy)).isPresent();
  }

  /** Tells by row whether a case's stored value meets it. */
  public IntPredicate on(CaseBase cases) {
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Column column = cases.column(attribute.name());
    if (column instanceof SymbolColumn texts
        && phrases.filter(index -> index.isOf(texts.dictionary())).isPresent()) {
      BitSet having = phrases.get().having(Words.textOf((Symbols) named));
      int[] codes = texts.codes();
      return row -> codes[row] != SymbolColumn.UNKNOWN && having.get(codes[row]) == wanted;
    }
    if (column instanceof SymbolColumn symbols) {
      boolean[] byCode = new boolean[symbols.dictionary().size() + 1];
      for (int code = 0; code + 1 < byCode.length; code++) {
        byCode[code + 1] = isMetBy(symbols.dictionary().get(code), taxonomy);
      }
      int[] codes = symbols.codes();
      return row -> byCode[codes[row] + 1];
    }
    NumberColumn numbers = (NumberColumn) column;
    if (!numbers.intervals().isEmpty()) {
      return row -> numbers.value(row).filter(value -> isMetBy(value, taxonomy)).isPresent();
    }
    Range range = (Range) named;
    double low = range.lowClosed() ? range.low() : Math.nextUp(range.low());
    double high = range.highClosed() ? range.high() : Math.nextDown(range.high());
    double[] points = numbers.points();
    return wanted
        ? row -> points[row] >= low && points[row] <= high
        : row -> points[row] < low || points[row] > high;
  }
}
