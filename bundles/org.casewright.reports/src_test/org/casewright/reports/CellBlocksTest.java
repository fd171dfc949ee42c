package org.casewright.reports;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class CellBlocksTest {
  @Test
  void cellsComeBackWithTheirTabsQuotesAndLineBreaks() {
    List<List<String>> block =
        List.of(List.of("a\tb", "", "5\" disk"), List.of("two\nlines", "x", ""));
    assertEquals(block, CellBlocks.read(CellBlocks.write(block)));
    assertEquals(
        List.of(List.of("5\" disk"), List.of(""), List.of("b")),
        CellBlocks.read("5\" disk\r\n\r\nb\r\n"));
    assertEquals("8.5", CellBlocks.write(List.of(List.of("8.5"))));
  }
}
