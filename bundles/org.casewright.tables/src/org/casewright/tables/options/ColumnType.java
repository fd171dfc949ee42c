package org.casewright.tables.options;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;

/**
 * What the user says that a column holds.
 *
 * @param levels of an ordered column, from low to high
 */
public record ColumnType(Kind kind, Notation notation, List<String> levels, boolean identifier) {
  public static final ColumnType IDENTIFIER =
      new ColumnType(Kind.SYMBOL, Notation.PLAIN, List.of(), true);

  public static ColumnType of(Kind kind) {
    return new ColumnType(kind, Notation.PLAIN, List.of(), false);
  }

  public static ColumnType of(Notation notation) {
    return new ColumnType(
        notation == Notation.TEXT ? Kind.SYMBOL : Kind.NUMBER, notation, List.of(), false);
  }

  public Attribute attribute(String name, Side side) {
    // Only a problem is ever compared by its words.
    boolean isPlain = notation == Notation.TEXT && side != Side.PROBLEM;
    return Attribute.of(name, kind, side)
        .withNotation(isPlain ? Notation.PLAIN : notation)
        .withLevels(levels);
  }

  /** Empty unless the option {@code types} takes this text. */
  public static Optional<ColumnType> parse(String text) {
    if (text.contains("<")) {
      List<String> levels = OptionValues.split(text, '<');
      return levels.size() < 2 || new HashSet<>(levels).size() < levels.size()
          ? Optional.empty()
          : Optional.of(new ColumnType(Kind.ORDERED, Notation.PLAIN, levels, false));
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "symbol" -> Optional.of(of(Kind.SYMBOL));
      case "text" -> Optional.of(of(Notation.TEXT));
      case "number" -> Optional.of(of(Kind.NUMBER));
      case "date" -> Optional.of(of(Kind.DATE));
      case "time" -> Optional.of(of(Notation.TIME));
      case "timestamp" -> Optional.of(of(Notation.TIMESTAMP));
      case "yes-no", "yes/no" -> Optional.of(of(Kind.YES_NO));
      case "set" -> Optional.of(of(Kind.SET));
      case "id" -> Optional.of(IDENTIFIER);
      default -> Optional.empty();
    };
  }

  /** As the option {@code types} takes it. */
  @Override
  public String toString() {
    if (identifier) {
      return "id";
    }
    return kind == Kind.ORDERED
        ? String.join("<", levels)
        : (notation == Notation.PLAIN ? kind.name() : notation.name())
            .toLowerCase(Locale.ROOT)
            .replace('_', '-');
  }
}
