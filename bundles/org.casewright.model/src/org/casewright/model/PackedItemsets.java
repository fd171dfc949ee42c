package org.casewright.model;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.mining.Itemsets;
import org.casewright.model.run.Run;

/**
 * Itemsets as text: blocks of rows, each deflated and in Base64. A row is its support (8 bytes),
 * fired, confirmed, base rate and length (4 each), and the step to each item from the one before (4
 * each), all big-endian.
 */
final class PackedItemsets {
  private static final int ROWS_A_BLOCK = 4096;
  private static final int FIXED_BYTES = 24;

  private PackedItemsets() {}

  /** The rows from this one on. */
  static List<String> pack(ItemsetTable table, int first) {
    return IntStream.range(0, (table.size() - first + ROWS_A_BLOCK - 1) / ROWS_A_BLOCK)
        .parallel()
        .map(block -> first + block * ROWS_A_BLOCK)
        .mapToObj(from -> deflate(rows(table, from, Math.min(table.size(), from + ROWS_A_BLOCK))))
        .toList();
  }

  /** Adds the rows to those that are there. */
  static void unpack(Run run, Catalogue catalogue, Itemsets itemsets, List<ItemsetScore> scores)
      throws IOException {
    for (String block : run.getPackedItemsets()) {
      try (InputStream in =
          new InflaterInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(block)))) {
        ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
        while (bytes.remaining() >= FIXED_BYTES) {
          long support = Objects.checkIndex(bytes.getLong(), run.getPairs() + 1);
          scores.add(new ItemsetScore(bytes.getInt(), bytes.getInt(), bytes.getFloat()));
          itemsets.add(items(bytes, catalogue), support);
        }
      }
    }
  }

  private static int[] items(ByteBuffer bytes, Catalogue catalogue) {
    int[] items =
        new int[Objects.checkIndex(bytes.getInt(), bytes.remaining() / Integer.BYTES + 1)];
    int item = 0;
    for (int at = 0; at < items.length; at++) {
      item += bytes.getInt();
      items[at] = Objects.checkIndex(item, catalogue.items());
    }
    return items;
  }

  private static byte[] rows(ItemsetTable table, int from, int to) {
    ByteBuffer bytes =
        ByteBuffer.allocate(
            IntStream.range(from, to)
                .map(row -> FIXED_BYTES + Integer.BYTES * table.itemsets().length(row))
                .sum());
    for (int row = from; row < to; row++) {
      ItemsetScore score = table.score(row);
      int[] items = table.items(row);
      bytes
          .putLong(table.support(row))
          .putInt(score.fired())
          .putInt(score.confirmed())
          .putFloat(score.baseRate())
          .putInt(items.length);
      for (int at = 0; at < items.length; at++) {
        bytes.putInt(items[at] - (at == 0 ? 0 : items[at - 1]));
      }
    }
    return bytes.array();
  }

  private static String deflate(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }
}
