package org.casewright.tables.grid;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/**
 * A column's cells, each as a position among its distinct texts, so that each text is examined
 * once.
 *
 * @param texts may hold some that no row has
 * @param numbers by position, the value of a text that its format has typed as a number, or else
 *     NaN; it may end before the texts do
 * @param declared what the file itself says that the column holds
 */
public record RawColumn(
    String name, int[] codes, List<String> texts, double[] numbers, Optional<Attribute> declared) {
  /** Starts a cell that its format marks as a list, and stands before each further member. */
  public static final char LIST = ListedMembers.MARK;

  public static String list(List<String> members) {
    return LIST + String.join(String.valueOf(LIST), members);
  }

  public String text(int row) {
    return texts.get(codes[row]);
  }

  /** NaN unless the format itself says which number this text is. Then nothing is guessed. */
  public double number(int code) {
    return code < numbers.length ? numbers[code] : Double.NaN;
  }

  /**
   * For a format that types whole columns as numbers.
   *
   * @param value what the format's own grammar makes of a text, or NaN
   */
  public RawColumn withNumbers(ToDoubleFunction<String> value) {
    double[] values = new double[texts.size()];
    for (int code = 0; code < values.length; code++) {
      values[code] = value.applyAsDouble(texts.get(code));
    }
    return new RawColumn(name, codes, texts, values, declared);
  }

  /** With as many texts as before, none of them typed. */
  public RawColumn withTexts(List<String> others) {
    return new RawColumn(name, codes, others, new double[0], declared);
  }

  public RawColumn withCodes(int[] others) {
    return new RawColumn(name, others, texts, numbers, declared);
  }

  public RawColumn named(String other) {
    return new RawColumn(other, codes, texts, numbers, declared);
  }

  /** In a column that is declared to hold numbers, those that programs write are typed. */
  public RawColumn declaredAs(Attribute attribute) {
    RawColumn column = new RawColumn(name, codes, texts, numbers, Optional.of(attribute));
    return attribute.kind() == Kind.NUMBER && numbers.length == 0
        ? column.withNumbers(NumberSpelling::literal)
        : column;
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
