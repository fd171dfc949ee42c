package org.casewright.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.eclipse.jetty.http.HttpStatus;

/**
 * The queries of one request.
 *
 * @param isBatch whether they came as an array
 */
record RequestBody(List<Map<?, ?>> objects, boolean isBatch) {
  static final int MOST_BYTES = 4 << 20;
  static final int MOST_QUERIES = 1000;
  private static final int DEEPEST = 16;
  private static final String SHAPE = "Send one query as a JSON object, or several in an array.";

  private static final ObjectReader JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .readerFor(Object.class)
          // As a double, the code 250.10 would turn into 250.1.
          .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static RequestBody parse(byte[] bytes) {
    Object value = read(bytes);
    if (value instanceof Map<?, ?> object) {
      return new RequestBody(List.of(object), false);
    }
    if (!(value instanceof List<?> items) || !items.stream().allMatch(Map.class::isInstance)) {
      throw new Rejection(HttpStatus.BAD_REQUEST_400, "not-a-query", "This is no query.", SHAPE);
    }
    if (items.size() > MOST_QUERIES) {
      throw tooLarge();
    }
    List<Map<?, ?>> objects = new ArrayList<>();
    items.forEach(item -> objects.add((Map<?, ?>) item));
    return new RequestBody(objects, true);
  }

  static Rejection tooLarge() {
    return new Rejection(
        HttpStatus.PAYLOAD_TOO_LARGE_413,
        "too-large",
        ("A request may have " + Numbers.grouped(MOST_QUERIES) + " queries")
            + (" and " + (MOST_BYTES >> 20) + " MiB."),
        "Send the queries in smaller batches.");
  }

  private static Object read(byte[] bytes) {
    try {
      Object value = JSON.readValue(bytes);
      return value == null ? "" : value;
    } catch (IOException e) {
      JsonLocation at = e instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
      String cause = String.valueOf(e.getMessage()).split("\\n|: |\\s\\(")[0];
      throw new Rejection(
          HttpStatus.BAD_REQUEST_400,
          List.of(
              Diagnostic.error(
                  "json-syntax",
                  at == null ? Place.NOWHERE : new Place("body", at.getLineNr(), at.getColumnNr()),
                  "The body is not JSON that can be read: " + cause + ".",
                  SHAPE)));
    }
  }
}
