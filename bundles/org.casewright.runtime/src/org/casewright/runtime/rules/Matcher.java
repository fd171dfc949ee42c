package org.casewright.runtime.rules;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.runtime.words.Words;

/** Tests conditions, on one description or on a whole column. */
public final class Matcher {
  private final Vocabulary vocabulary;
  private final Taxonomy taxonomy;

  public Matcher(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.taxonomy = vocabulary.taxonomy();
  }

  /** Whether the condition holds, given the description that its subject names. */
  public boolean holds(Condition condition, Description subject) {
    Optional<Value> value = subject.get(condition.attribute());
    return value.isPresent()
        ? holds(vocabulary.attribute(condition.attribute()), condition.constraint(), value.get())
        : condition.constraint() instanceof Constraint.Unstated;
  }

  public boolean holds(Attribute attribute, Constraint constraint, Value value) {
    if (constraint instanceof Constraint.Unstated) {
      return false;
    }
    if (constraint instanceof Constraint.Within within) {
      return value instanceof Range range
          && within.range().encloses(attribute.kind().isWhole() ? range.whole() : range);
    }
    if (value instanceof Symbols text && attribute.isText()) {
      return constraint instanceof Constraint.AnyOf any
          ? Words.containsAny(text, any.concepts())
          : !Words.containsAny(text, ((Constraint.NoneOf) constraint).concepts());
    }
    if (value instanceof Symbols symbols) {
      return constraint instanceof Constraint.AnyOf any
          ? entailsAny(symbols, any.concepts())
          : !entailsAny(symbols, ((Constraint.NoneOf) constraint).concepts());
    }
    return attribute.kind() == Kind.ORDERED
        && holdsAtEachLevel(attribute, constraint, (Range) value);
  }

  /** The cases that meet the condition. */
  public BitSet rows(CaseBase cases, Condition condition) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    Constraint constraint = condition.constraint();
    Column column = cases.column(condition.attribute());
    if (constraint instanceof Constraint.Unstated) {
      return rowsWhere(column.size(), row -> !column.isKnown(row));
    }
    if (column instanceof SymbolColumn symbols) {
      boolean[] meets = new boolean[symbols.dictionary().size()];
      for (int code = 0; code < meets.length; code++) {
        meets[code] = holds(attribute, constraint, symbols.dictionary().get(code));
      }
      int[] codes = symbols.codes();
      return rowsWhere(
          codes.length, row -> codes[row] != SymbolColumn.UNKNOWN && meets[codes[row]]);
    }
    NumberColumn numbers = (NumberColumn) column;
    if (constraint instanceof Constraint.Within within && numbers.intervals().isEmpty()) {
      return rowsWhere(numbers.size(), row -> numbers.isWithin(row, within.range()));
    }
    return rowsWhere(
        numbers.size(),
        row -> numbers.isKnown(row) && holds(attribute, constraint, numbers.value(row).get()));
  }

  /** The rows below {@code size} that pass the test. */
  public static BitSet rowsWhere(int size, IntPredicate test) {
    long[] words = new long[(size + Long.SIZE - 1) / Long.SIZE];
    for (int row = 0; row < size; row++) {
      words[row / Long.SIZE] |= (test.test(row) ? 1L : 0L) << row;
    }
    return BitSet.valueOf(words);
  }

  private boolean entailsAny(Symbols value, List<String> concepts) {
    for (String concept : concepts) {
      if (taxonomy.entails(value, concept)) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsAtEachLevel(Attribute attribute, Constraint constraint, Range ranks) {
    for (int rank = 0; rank < attribute.levels().size(); rank++) {
      if (ranks.contains(rank)
          && !holds(attribute, constraint, Symbols.of(attribute.levels().get(rank)))) {
        return false;
      }
    }
    return true;
  }
}
