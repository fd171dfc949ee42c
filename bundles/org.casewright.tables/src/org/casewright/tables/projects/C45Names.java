package org.casewright.tables.projects;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.TextFiles;

/**
 * The {@code .names} file of C4.5 or C5.0: the classes, and then an entry for each column.
 *
 * @param columns in the order of a row's values
 * @param label the column that names the cases
 */
public record C45Names(
    Path file, List<C45Column> columns, String solution, Optional<String> label) {
  /**
   * @param declared empty where the cells must show what they hold, as for C5.0's times
   */
  record C45Column(String name, Optional<Attribute> declared) {}

  private static final String ORDERED = "[ordered]";

  /** Empty if there is none, or if it is a description in prose, as many of that name are. */
  public static Optional<C45Names> beside(ReadingContext reading) {
    Path file = reading.sibling("names");
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    List<String> entries = entries(TextFiles.read(file));
    List<C45Column> columns = new ArrayList<>();
    Optional<String> label = Optional.empty();
    for (int at = 0; at < entries.size(); at++) {
      List<String> parts = split(entries.get(at), ':');
      if (parts.size() == 1 && at > 0) {
        return Optional.empty();
      }
      // A formula's values stand in no row, and nor do C5.0's lists of the attributes to use.
      if (parts.size() > 1
          && !parts.get(1).startsWith("=")
          && !parts.get(0).startsWith("attributes ")) {
        String name = plain(parts.get(0));
        String type = String.join(":", parts.subList(1, parts.size()));
        label = type.equals("label") ? Optional.of(name) : label;
        columns.add(new C45Column(name, attribute(name, type)));
      }
    }
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    String classes = entries.get(0);
    for (C45Column column : columns) {
      if (column.name().equals(plain(classes))) {
        return Optional.of(new C45Names(file, columns, column.name(), label));
      }
    }
    if (split(classes, ':').size() == 1) {
      columns.add(new C45Column("class", attribute("class", classes)));
    }
    return Optional.of(new C45Names(file, columns, columns.get(columns.size() - 1).name(), label));
  }

  /** What stands before a line's comment. */
  static String uncommented(String line) {
    return line.indexOf('|') < 0 ? line.strip() : split(line, '|').get(0);
  }

  static String withoutFullStop(String text) {
    return text.endsWith(".") && !text.endsWith("\\.")
        ? text.substring(0, text.length() - 1)
        : text;
  }

  /** The parts between marks that no backslash protects, with their backslashes. */
  static List<String> split(String text, char mark) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
      if (text.charAt(at) == mark) {
        parts.add(text.substring(start, at).strip());
        start = at + 1;
      }
    }
    parts.add(text.substring(start).strip());
    return parts;
  }

  static String plain(String text) {
    return CellWords.clean(text.replaceAll("\\\\(.)", "$1"));
  }

  /** An entry ends at a full stop before a space, or with a line that does not call for more. */
  private static List<String> entries(String text) {
    List<String> entries = new ArrayList<>();
    StringBuilder open = new StringBuilder();
    for (String line : text.split("\\R")) {
      String content = uncommented(line);
      open.append(content).append(' ');
      if (!content.isEmpty() && !content.endsWith(",") && !content.endsWith(":")) {
        for (String entry : open.toString().strip().split("(?<!\\\\)\\.\\s+(?=[^,:]+:)")) {
          entries.add(withoutFullStop(entry).strip());
        }
        open.setLength(0);
      }
    }
    return entries;
  }

  private static Optional<Attribute> attribute(String name, String type) {
    // C5.0 weighs cases by a column of this name, and does not compare it.
    String word = name.equals("case weight") ? "ignore" : CellWords.lower(type);
    boolean isOrdered = word.startsWith(ORDERED);
    List<String> levels =
        split(type.substring(isOrdered ? ORDERED.length() : 0), ',').stream()
            .map(C45Names::plain)
            .filter(level -> !level.isEmpty())
            .distinct()
            .toList();
    if (levels.size() > 1) {
      return Optional.of(
          Attribute.of(name, isOrdered ? Kind.ORDERED : Kind.SYMBOL, Side.PROBLEM)
              .withLevels(levels));
    }
    return switch (word.startsWith("discrete ") ? "discrete" : word) {
      case "continuous" -> Optional.of(Attribute.of(name, Kind.NUMBER, Side.PROBLEM));
      case "date" -> Optional.of(Attribute.of(name, Kind.DATE, Side.PROBLEM));
      case "discrete" -> Optional.of(Attribute.of(name, Kind.SYMBOL, Side.PROBLEM));
      case "ignore" -> Optional.of(Attribute.of(name, Kind.SYMBOL, Side.INFO));
      default -> Optional.empty();
    };
  }
}
