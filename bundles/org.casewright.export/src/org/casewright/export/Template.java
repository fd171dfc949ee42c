package org.casewright.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A resource with {@code {{gaps}}}. What fills a gap is never searched for further gaps. */
public final class Template {
  private static final Pattern GAP =
      Pattern.compile("(?m)^( *)\\{\\{(\\w+)}}\n(\n?)|\\{\\{(\\w+)}}");

  private Template() {}

  /**
   * A gap alone on its line takes several lines, indented like itself, or none.
   *
   * @param name relative to this package, without the ending {@code .txt}
   */
  public static String fill(String name, Map<String, String> fillings) {
    return GAP.matcher(read(name + ".txt"))
        .replaceAll(
            gap -> {
              String key = gap.group(2) == null ? gap.group(4) : gap.group(2);
              String text = Objects.requireNonNull(fillings.get(key), key);
              if (gap.group(2) != null && !text.isEmpty()) {
                text = indent(text.stripTrailing(), gap.group(1).length()) + "\n" + gap.group(3);
              }
              return Matcher.quoteReplacement(text);
            });
  }

  /** Leaves blank lines empty, and adds no line break. */
  public static String indent(String text, int width) {
    return Arrays.stream(text.split("\n", -1))
        .map(line -> line.isEmpty() ? line : " ".repeat(width) + line)
        .collect(Collectors.joining("\n"));
  }

  /** For an expression whose first line is already indented so far. */
  public static String continued(String expression, int width) {
    return indent(expression, width).stripLeading();
  }

  public static String read(String resource) {
    try (InputStream in =
        Objects.requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
