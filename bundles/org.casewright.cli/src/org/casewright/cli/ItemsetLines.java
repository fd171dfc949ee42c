package org.casewright.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.mine.ItemsetReceiver;
import org.casewright.discovery.mine.RankedRow;
import org.casewright.mining.Items;
import org.casewright.reports.Json;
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
  public void accept(int[] items, long support, Optional<RankedRow> row) throws IOException {
    put("{\"pairs\":");
    put(Long.toString(support));
    put(",\"items\":[");
    for (int at = 0; at < items.length; at++) {
      put(at == 0 ? "" : ",");
      put(encoded[items[at]]);
    }
    if (row.isPresent()) {
      put("],");
      put(json(fields(row.get())).substring(1).getBytes(StandardCharsets.UTF_8));
      put("\n");
    } else {
      put("]}\n");
    }
  }

  private static Map<String, Object> fields(RankedRow row) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("fired", row.score().fired());
    fields.put("confirmed", row.score().confirmed());
    fields.put("confidence", Numbers.round(row.score().confidence(), 4));
    fields.put("lift", Numbers.round(row.score().lift(), 4));
    row.gain()
        .ifPresent(
            gain -> {
              fields.put("fixes", gain.fixed());
              fields.put("breaks", gain.broken());
              fields.put("gain", Numbers.round(gain.share(), 4));
            });
    if (!row.rule().isEmpty()) {
      fields.put("rule", row.rule());
    }
    return fields;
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
