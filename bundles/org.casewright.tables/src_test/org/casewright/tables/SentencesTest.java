package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SentencesTest extends SampleTest {
  /** How a column is read whose 30 rows go through the cells, with the row's number for each #. */
  private String reading(String name, String cells, String... options) {
    String[] each = cells.split("\\|");
    String table =
        IntStream.range(0, 30)
            .mapToObj(row -> each[row % each.length].replace("#", "" + row) + "\t" + row % 2 + "\n")
            .collect(Collectors.joining("", name + "\tclass\n", ""));
    return files
        .csv(table, options)
        .cases()
        .vocabulary()
        .find(name)
        .map(attribute -> attribute.isText() ? "text" : attribute.kind().name())
        .orElse("left out");
  }

  @Test
  void sentencesOfAnyScriptAreText() {
    assertEquals("text", reading("x", "No toner in room #|Hello, the VPN fails since day #"));
    assertEquals("text", reading("x", "Der Drucker in Raum # druckt blass|Kein Netz am Platz #"));
    assertEquals("text", reading("x", "#号房间的打印机坏了|#楼连不上网络了"));
    assertEquals("text", reading("x", "PUMP # MAKES A NOISE|LEAK UNDER VALVE #"));
  }

  @Test
  void namesCodesAndLabelsAreNot() {
    assertEquals("left out", reading("x", "# Upper Mill Road|# Old Church Lane"));
    assertEquals("left out", reading("x", "ab-#-cd ef# gh#"));
    assertEquals("left out", reading("name", "the loaf of day #"));
    assertEquals(
        "SYMBOL",
        reading("x", "agree on the whole|do not agree|have no opinion|agree in part|not at all"));
  }

  @Test
  void aDeclaredTypeHolds() {
    assertEquals("text", reading("x", "no toner|no network", "types", "x=text"));
    assertEquals("SYMBOL", reading("x", "No toner in room #", "types", "x=symbol"));
    assertEquals("left out", reading("x", "No toner in room #", "types", "x=id"));
  }
}
