package org.casewright.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.mine.ItemsetReceiver;
import org.casewright.mining.Items;
import org.casewright.runtime.Numbers;

/**
 * Itemsets as JSON Lines. Each item is encoded once, since millions of lines repeat the same few.
 */
final class ItemsetLines implements ItemsetReceiver {
  private static final int BUFFER = 1 << 18;

  private final Console console;
  private final byte[][] encoded;
  private final byte[] buffer = new byte[BUFFER];
  private int filled;

  ItemsetLines(Catalogue catalogue, Console console) throws IOException {
    this.console = console;
    encoded = new byte[catalogue.items()][];
    for (int item = 0; item < encoded.length; item++) {
      Property property = catalogue.property(item);
      encoded[item] =
          json(Json.object(
                  "side",
                  property.side().word(),
                  "mark",
                  Items.mark(item).sign(),
                  "property",
                  property.label()))
              .getBytes(StandardCharsets.UTF_8);
    }
  }

  @Override
  public void accept(int[] items, long support, Optional<ItemsetScore> score) throws IOException {
    put("{\"pairs\":");
    put(Long.toString(support));
    put(",\"items\":[");
    for (int at = 0; at < items.length; at++) {
      put(at == 0 ? "" : ",");
      put(encoded[items[at]]);
    }
    if (score.isPresent()) {
      ItemsetScore known = score.get();
      put("],");
      put(
          json(Json.object(
                  "fired",
                  known.fired(),
                  "confirmed",
                  known.confirmed(),
                  "confidence",
                  Numbers.round(known.confidence(), 4),
                  "lift",
                  Numbers.round(known.lift(), 4)))
              .substring(1));
      put("\n");
    } else {
      put("]}\n");
    }
  }

  void flush() throws IOException {
    console.bytes().write(buffer, 0, filled);
    filled = 0;
  }

  private void put(String ascii) throws IOException {
    if (filled + ascii.length() > BUFFER) {
      flush();
    }
    for (int at = 0; at < ascii.length(); at++) {
      buffer[filled++] = (byte) ascii.charAt(at);
    }
  }

  private void put(byte[] bytes) throws IOException {
    if (filled + bytes.length > BUFFER) {
      flush();
      console.bytes().write(bytes);
    } else {
      System.arraycopy(bytes, 0, buffer, filled, bytes.length);
      filled += bytes.length;
    }
  }

  private static String json(Map<String, Object> fields) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.generator(text)) {
      Json.write(json, fields);
    }
    return text.toString();
  }
}
