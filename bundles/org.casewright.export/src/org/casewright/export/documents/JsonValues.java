package org.casewright.export.documents;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Values as the maps, lists and scalars of JSON. */
public final class JsonValues {
  private JsonValues() {}

  public static byte[] bytes(Object document) {
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter(
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator(""));
    layout.indentObjectsWith(new DefaultIndenter("  ", "\n"));
    layout.indentArraysWith(new DefaultIndenter("  ", "\n"));
    try {
      byte[] text = new ObjectMapper().writer(layout).writeValueAsBytes(document);
      byte[] line = Arrays.copyOf(text, text.length + 1);
      line[text.length] = '\n';
      return line;
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** By attribute, in the vocabulary's order. */
  public static Map<String, Object> values(Description description, Vocabulary vocabulary) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Attribute attribute : vocabulary.attributes()) {
      description
          .get(attribute.name())
          .ifPresent(known -> values.put(attribute.name(), value(attribute, known)));
    }
    return values;
  }

  /** A number, a truth value, a text, a list of texts, or an interval. */
  public static Object value(Attribute attribute, Value value) {
    if (value instanceof Range range) {
      if (!range.isPoint()) {
        return interval(range);
      }
      return attribute.kind() == Kind.NUMBER ? number(range.low()) : attribute.show(range);
    }
    List<String> names = ((Symbols) value).names();
    if (attribute.kind() == Kind.YES_NO
        && (value.equals(Symbols.YES) || value.equals(Symbols.NO))) {
      return value.equals(Symbols.YES);
    }
    return attribute.kind() == Kind.SET || names.size() != 1 ? names : names.get(0);
  }

  static Map<String, Object> interval(Range range) {
    Map<String, Object> bounds = new LinkedHashMap<>();
    if (Double.isFinite(range.low())) {
      bounds.put(range.lowClosed() ? "atLeast" : "above", number(range.low()));
    }
    if (Double.isFinite(range.high())) {
      bounds.put(range.highClosed() ? "atMost" : "below", number(range.high()));
    }
    return bounds;
  }

  static BigDecimal number(double number) {
    return new BigDecimal(Numbers.exact(number));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
