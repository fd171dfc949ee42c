package org.casewright.reports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Plain values as JSON, without the object mapper, which takes long to start. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  public static JsonGenerator generator(Writer out) throws IOException {
    return FACTORY.createGenerator(out);
  }

  /** An object whose fields keep their order: name, value, name, value. */
  public static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return fields;
  }

  /** By attribute: a set as an array, a number as a number, and anything else as text. */
  public static Map<String, Object> of(Description description, Vocabulary vocabulary) {
    Map<String, Object> fields = new LinkedHashMap<>();
    description
        .values()
        .forEach((name, value) -> fields.put(name, of(vocabulary.attribute(name), value)));
    return fields;
  }

  public static Object of(Attribute attribute, Value value) {
    if (attribute.kind() == Kind.SET && value instanceof Symbols members) {
      return members.names();
    }
    return attribute.isPlainNumber() && value instanceof Range range && range.isPoint()
        ? (Object) range.low()
        : attribute.show(value);
  }

  /** An empty optional and a number that is not finite are written as null. */
  public static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(json, Objects.requireNonNull(field.getValue()));
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, Objects.requireNonNull(item));
      }
      json.writeEndArray();
    } else if (value instanceof Optional<?> optional) {
      write(json, optional.isPresent() ? Objects.requireNonNull(optional.get()) : Double.NaN);
    } else if (value instanceof Double number) {
      json.writeRawValue(Double.isFinite(number) ? Numbers.exact(number) : "null");
    } else if (value instanceof Number || value instanceof Boolean) {
      json.writeRawValue(value.toString());
    } else {
      json.writeString(value.toString());
    }
  }
}
