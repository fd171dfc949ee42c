package org.casewright.tables.arff;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/**
 * An {@code @attribute} line.
 *
 * @param declared empty for a string, whose cells show what it holds
 * @param omitted the value that a sparse row leaves out
 * @param levelsEnd where on the line the closing brace of its values stands, or 0
 * @param datePattern how its dates are written, if it says so
 */
record ArffAttribute(
    String name,
    Optional<Attribute> declared,
    String omitted,
    int line,
    int levelsEnd,
    String datePattern) {
  /** Weka may write the attribute's weight after its type. */
  static ArffAttribute parse(ArffLine line) {
    ArffAttribute plain = unweighted(line);
    OptionalDouble weight = line.weight();
    if (weight.isEmpty()) {
      return plain;
    }
    Attribute declared = plain.declared.orElse(Attribute.of(plain.name, Kind.SYMBOL, Side.PROBLEM));
    return new ArffAttribute(
        plain.name,
        Optional.of(declared.withWeight(weight.getAsDouble())),
        plain.omitted,
        plain.line,
        plain.levelsEnd,
        plain.datePattern);
  }

  private static ArffAttribute unweighted(ArffLine line) {
    String name = CellWords.clean(line.word());
    if (line.accept('{')) {
      List<String> levels = levels(line);
      Attribute nominal = Attribute.of(name, Kind.SYMBOL, Side.PROBLEM).withLevels(levels);
      return new ArffAttribute(
          name,
          Optional.of(nominal),
          levels.isEmpty() ? "" : levels.get(0),
          line.number(),
          line.position() - 1,
          "");
    }
    String type = CellWords.lower(line.word());
    return switch (type.contains("[") ? type.substring(0, type.indexOf('[')) : type) {
      case "numeric", "real", "integer" ->
          new ArffAttribute(
              name,
              Optional.of(Attribute.of(name, Kind.NUMBER, Side.PROBLEM)),
              "0",
              line.number(),
              0,
              "");
      case "date" ->
          new ArffAttribute(
              name,
              Optional.of(Attribute.of(name, Kind.DATE, Side.PROBLEM)),
              LocalDate.EPOCH.toString(),
              line.number(),
              0,
              line.value());
      case "string" -> new ArffAttribute(name, Optional.empty(), "", line.number(), 0, "");
      default ->
          throw line.error(
              "The attribute "
                  + CellWords.quote(name)
                  + " has the type "
                  + CellWords.quote(type)
                  + ", which cannot be read.",
              "Use numeric, date, string or a list of values in braces, and quote a name that holds spaces.");
    };
  }

  List<String> levels() {
    return declared.isPresent() ? declared.get().levels() : List.of();
  }

  private static List<String> levels(ArffLine line) {
    Set<String> levels = new LinkedHashSet<>();
    boolean hasCommas = line.listsWithCommas();
    while (!line.accept('}')) {
      if (line.isAtEnd() || line.isAt('{')) {
        throw line.error(
            "The list of values is not closed.",
            "End it with } on the same line, and put quotation marks around a value that holds % or a brace.");
      }
      levels.add(CellWords.clean(hasCommas ? line.value() : line.spacedValue()));
      line.accept(',');
    }
    levels.remove("");
    return new ArrayList<>(levels);
  }
}
