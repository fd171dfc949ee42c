package org.casewright.tables.grid;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * A column's cells, each as a position among its distinct texts, so that each text is examined
 * once.
 *
 * @param texts may hold some that no row has
 * @param declared what the file itself says that the column holds
 */
public record RawColumn(
    String name, int[] codes, List<String> texts, Optional<Attribute> declared) {
  /** Starts a cell that its format marks as a list, and stands before each further member. */
  public static final char LIST = '\uFFF9';

  public static String list(List<String> members) {
    return LIST + String.join(String.valueOf(LIST), members);
  }

  public String text(int row) {
    return texts.get(codes[row]);
  }

  public RawColumn named(String other) {
    return new RawColumn(other, codes, texts, declared);
  }

  public RawColumn declaredAs(Attribute attribute) {
    return new RawColumn(name, codes, texts, Optional.of(attribute));
  }

  /** How many rows have a text. */
  public int filled() {
    int filled = 0;
    for (int code : codes) {
      filled += texts.get(code).isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** Whether it has neither a name nor a value. */
  public boolean isUnused() {
    return name.isEmpty() && filled() == 0;
  }
}
