package org.casewright.runtime.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.runtime.Characters;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** The cells of the tab-separated resources. An export's README describes them. */
public final class Tsv {
  private static final int ESCAPE_LENGTH = 6;

  private Tsv() {}

  /** The cells of each line of a resource beside the class, the heading first. */
  static List<String[]> read(Class<?> neighbour, String name) {
    return lines(new String(bytes(neighbour, name), StandardCharsets.UTF_8));
  }

  static List<String[]> lines(String text) {
    return text.lines().filter(line -> !line.isEmpty()).map(line -> line.split("\t", -1)).toList();
  }

  static byte[] bytes(Class<?> neighbour, String name) {
    try (InputStream in = neighbour.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException(name + " is not on the class path beside " + neighbour);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A name with its escapes resolved. */
  public static String name(String cell) {
    if (cell.indexOf('\\') < 0) {
      return cell;
    }
    StringBuilder name = new StringBuilder();
    for (int at = 0; at < cell.length(); ) {
      if (cell.startsWith("\\e", at)) {
        at += 2;
      } else if (isEscape(cell, at)) {
        name.append((char) HexFormat.fromHexDigits(cell, at + 2, at + ESCAPE_LENGTH));
        at += ESCAPE_LENGTH;
      } else {
        name.append(cell.charAt(at++));
      }
    }
    return name.toString();
  }

  /** The reverse of {@link #name}, where some characters are not allowed, or not at the start. */
  public static String escaped(String name, String anywhere, String atStart) {
    StringBuilder text = new StringBuilder();
    name.codePoints()
        .forEach(
            character -> {
              boolean special =
                  character == '\\'
                      || anywhere.indexOf(character) >= 0
                      || text.isEmpty() && atStart.indexOf(character) >= 0
                      || Characters.isHidden(character);
              text.append(
                  special ? Characters.unicodeEscape(character) : Character.toString(character));
            });
    return name.isEmpty() ? "\\e" : text.toString();
  }

  /** The value of a cell that is not empty. */
  public static Value value(Attribute attribute, String cell) {
    if (!attribute.kind().isRanged()) {
      return new Symbols(names(cell));
    }
    if (cell.startsWith("[") || cell.startsWith("(")) {
      return value(cell);
    }
    if (attribute.kind() == Kind.ORDERED) {
      return Range.point(attribute.rank(name(cell)));
    }
    return Range.point(attribute.kind() == Kind.DATE ? Range.day(cell) : Double.parseDouble(cell));
  }

  /** The reverse of {@link #value}. */
  public static String cell(Attribute attribute, Value value) {
    return value instanceof Range range && range.isPoint()
        ? cell(attribute.kind() == Kind.NUMBER ? Numbers.exact(range.low()) : attribute.show(range))
        : cell(value);
  }

  /** Of an interval in brackets, or of names. */
  static Value value(String cell) {
    if (!cell.startsWith("[") && !cell.startsWith("(")) {
      return new Symbols(names(cell));
    }
    String[] bounds = cell.substring(1, cell.length() - 1).split(",");
    return new Range(
        Double.parseDouble(bounds[0]),
        cell.startsWith("["),
        Double.parseDouble(bounds[1]),
        cell.endsWith("]"));
  }

  static String cell(Value value) {
    if (value instanceof Range range) {
      return (range.lowClosed() ? "[" : "(")
          + (Numbers.exact(range.low()) + "," + Numbers.exact(range.high()))
          + (range.highClosed() ? "]" : ")");
    }
    return value.equals(Symbols.NONE) ? "{}" : cell(((Symbols) value).names());
  }

  /** Escapes what would part cells or members, or pass for an interval or the empty set. */
  static String cell(String name) {
    return escaped(name, "|", "[({");
  }

  static String cell(Collection<String> names) {
    return names.stream().map(Tsv::cell).collect(Collectors.joining("|"));
  }

  static List<String> names(String cell) {
    List<String> names = new ArrayList<>();
    if (!cell.isEmpty() && !cell.equals("{}")) {
      for (String part : cell.split("\\|")) {
        names.add(name(part));
      }
    }
    return names;
  }

  /** The lines below the header. */
  static List<String[]> rows(Class<?> neighbour, String name) {
    List<String[]> lines = read(neighbour, name);
    return lines.subList(1, lines.size());
  }

  static String line(String... cells) {
    return String.join("\t", cells) + "\n";
  }

  private static boolean isEscape(String cell, int at) {
    return cell.startsWith("\\u", at)
        && at + ESCAPE_LENGTH <= cell.length()
        && cell.substring(at + 2, at + ESCAPE_LENGTH).chars().allMatch(HexFormat::isHexDigit);
  }
}
