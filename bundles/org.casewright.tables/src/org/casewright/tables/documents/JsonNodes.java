package org.casewright.tables.documents;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;

/** Parses JSON and JSON Lines, with the comments and trailing commas that people add by hand. */
final class JsonNodes {
  private static final int BYTES_FOR_A_CHARACTER = 20;
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Limits.CHARACTERS).build())
          .build();

  private JsonNodes() {}

  /**
   * Hands on the items of an outermost array, or the values of several lines, one at a time.
   *
   * @return the document instead, if it is a single value of another kind
   */
  static Optional<Node> read(Reader text, Consumer<Node> items, ReadingContext reading)
      throws IOException {
    try (JsonParser parser = FACTORY.createParser(text)) {
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        // A line of JSON Lines may be a row of plain values.
        Node.Sequence row =
            new Node.Sequence(parser.currentTokenLocation().getLineNr(), new ArrayList<>());
        boolean isRow = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          Node item = node(parser, 1, false, reading);
          isRow &= item instanceof Node.Scalar;
          if (!isRow) {
            items.accept(item);
          } else if (row.items().size() < Limits.COLUMNS) {
            row.items().add(item);
          } else {
            throw reading.pastLimit(item.line(), Limits.COLUMNS, "columns");
          }
        }
        if (!row.items().isEmpty()) {
          items.accept(row);
        }
      }
      if (!parser.hasCurrentToken()) {
        return Optional.empty();
      }
      Node first = node(parser, 0, true, reading);
      if (parser.nextToken() == null) {
        return Optional.of(first);
      }
      items.accept(first);
      do {
        items.accept(node(parser, 0, false, reading));
      } while (parser.nextToken() != null);
      return Optional.empty();
    } catch (JsonProcessingException e) {
      JsonLocation at = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
      String cause =
          String.valueOf(e.getOriginalMessage())
              .split(" \\((?:for|start marker) |: was expecting \\(")[0];
      throw new InputException(
          "malformed-json",
          new Place(
              reading.file().toString(),
              Math.max(0, at.getLineNr()),
              Math.max(0, at.getColumnNr())),
          "The JSON cannot be read: " + cause + ".",
          "Mend it here.");
    }
  }

  private static Node node(JsonParser parser, int depth, boolean heldWhole, ReadingContext reading)
      throws IOException {
    if (heldWhole) {
      Limits.checkRoom(
          reading.file(), BYTES_FOR_A_CHARACTER * parser.currentTokenLocation().getCharOffset());
    }
    int line = parser.currentTokenLocation().getLineNr();
    if (depth > Limits.NESTING) {
      throw reading.pastLimit(line, Limits.NESTING, "levels of nesting");
    }
    if (parser.isExpectedStartArrayToken()) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(parser, depth + 1, heldWhole, reading));
      }
      return new Node.Sequence(line, items);
    }
    if (parser.isExpectedStartObjectToken()) {
      reading.progress().checkCancelled();
      Map<String, Node> fields = new LinkedHashMap<>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        fields.put(key, node(parser, depth + 1, heldWhole, reading));
      }
      return new Node.Fields(line, fields);
    }
    String text = parser.hasToken(JsonToken.VALUE_NULL) ? Node.UNKNOWN : parser.getText();
    return new Node.Scalar(
        line,
        parser.currentToken().isNumeric()
            ? new RawCell(text, NumberSpelling.literal(text))
            : RawCell.of(text));
  }
}
