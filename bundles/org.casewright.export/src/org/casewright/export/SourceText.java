package org.casewright.export;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.casewright.runtime.Characters;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Users' text inside source code, where it must stay text. Java and Python agree on this much. */
public final class SourceText {
  /** Of an expression on one line, before it is indented. */
  public static final int WIDTH = 84;

  private static final int LONGEST_SLUG = 60;

  private SourceText() {}

  public static String quoted(String text) {
    return '"' + escaped(text).replace("\"", "\\\"") + '"';
  }

  /** Lines that each start with the mark. */
  public static String comment(String mark, String text) {
    StringBuilder lines = new StringBuilder(mark);
    int lineStart = 0;
    for (String word : escaped(text).split(" ")) {
      if (lines.length() - lineStart + word.length() > WIDTH
          && lines.length() - lineStart > mark.length()) {
        lineStart = lines.append('\n').length();
        lines.append(mark);
      }
      lines.append(' ').append(word);
    }
    return lines.toString().stripTrailing() + "\n";
  }

  /** The parts between brackets: on one line if they fit, else on a line each. */
  public static String call(String open, List<String> parts, String close) {
    String line = open + String.join(", ", parts) + close;
    return line.length() <= WIDTH && !line.contains("\n")
        ? line
        : open + "\n" + Template.indent(String.join(",\n", parts), 4) + close;
  }

  /** The text in pieces that fit on a line, broken after spaces. */
  public static List<String> pieces(String text) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end = text.lastIndexOf(' ', WIDTH - 12) + 1;
        end > start && text.length() - start > WIDTH - 12;
        end = text.lastIndexOf(' ', start + WIDTH - 12) + 1) {
      pieces.add(text.substring(start, end));
      start = end;
    }
    pieces.add(text.substring(start));
    return pieces;
  }

  /** Lower-case ASCII words joined by underscores, which suit any file system. Never empty. */
  public static String slug(String name) {
    String slug =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_");
    slug = slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)).replaceAll("^_|_$", "");
    return slug.matches("[a-z].*") ? slug : "domain" + slug;
  }

  /** Whether the point is a day or a level, which people would write in place of its number. */
  public static boolean hasName(Attribute attribute, double point) {
    return Double.isFinite(point)
        && point == Math.rint(point)
        && (attribute.kind() == Kind.DATE
            || attribute.kind() == Kind.ORDERED && point >= 0 && point < attribute.levels().size());
  }

  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints()
        .forEach(
            character ->
                out.append(
                    switch (character) {
                      case '\\' -> "\\\\";
                      case '\n' -> "\\n";
                      case '\r' -> "\\r";
                      case '\t' -> "\\t";
                      default ->
                          Characters.isHidden(character)
                              ? Characters.unicodeEscape(character)
                              : Character.toString(character);
                    }));
    return out.toString();
  }
}
