package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;

class AppendTest extends SampleTest {
  private static final Value DAY = Range.point(LocalDate.of(2031, 2, 3).toEpochDay());

  private static String append(
      Path file, Charset encoding, Map<String, Value> values, String... options) {
    TableSource source = Samples.source(file, options);
    Tables.append(
        source,
        Tables.read(source, Progress.NONE).cases().vocabulary(),
        List.of(new Case("query1", false, new Description(values))));
    try {
      return Files.readString(file, encoding);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void aCaseIsWrittenInTheFilesOwnDialect() {
    String text =
        "Loaves\r\nid;weight;baked;crust;rest;fold\r\nk08;1,5;24.12.2030;pâle;Yes;No\r\nk09;2;25.12.2030;dark;No;No";
    for (String name : List.of("windows-1252", "UTF-16LE", "UTF-8")) {
      Charset encoding = Charset.forName(name);
      String marked = name.startsWith("UTF") ? "\uFEFF" + text : text;
      Map<String, Value> values =
          Map.of(
              "weight",
              Range.point(0.25),
              "baked",
              DAY,
              "crust",
              Symbols.of("é; \"x\""),
              Attribute.DECISIONS,
              Symbols.of("fold"));
      assertEquals(
          marked + "\r\nk10;0,25;03.02.2031;\"é; \"\"x\"\"\";No;yes\r\n",
          append(
              files.write("a.csv", marked.getBytes(encoding)),
              encoding,
              values,
              "solution",
              "rest,fold"));
    }
  }

  @Test
  void itGoesAboveTheTotals() {
    Path file = files.write("a.csv", "crust,weight,fix\npale,2,a;b\ndark,3,a\nTotal,5,\n");
    assertEquals(
        "crust,weight,fix\npale,2,a;b\ndark,3,a\ngrün,,b;c\nTotal,5,\n",
        append(
            file,
            StandardCharsets.UTF_8,
            Map.of("crust", Symbols.of("grün"), "fix", Symbols.of("b", "c"))));
  }

  @Test
  void aNewSymbolIsDeclaredInArff() {
    assertEquals(
        ArffTest.LOAVES.replace("{rest,knead}", "{rest,knead,'fold twice'}")
            + "?,NA,03|02|2031,'fold twice'\n",
        append(
            files.write("a.arff", ArffTest.LOAVES),
            StandardCharsets.UTF_8,
            Map.of("flour", Symbols.of("NA"), "baked", DAY, "fix", Symbols.of("fold twice"))));
  }

  @Test
  void aCaseThatWouldLoseSomethingLeavesTheFileAsItWas() throws IOException {
    byte[] bytes = "crust,rest,fold\npâle,1,0\n".getBytes(StandardCharsets.ISO_8859_1);
    Path file = files.write("a.csv", bytes);
    Consumer<Map<String, Value>> add =
        values -> append(file, StandardCharsets.ISO_8859_1, values, "solution", "rest,fold");
    assertRefused(
        "cannot-append",
        0,
        "\"knead\"",
        () -> add.accept(Map.of(Attribute.DECISIONS, Symbols.of("knead"))));
    assertRefused("cannot-append", 0, "\"heat\"", () -> add.accept(Map.of("heat", Range.point(1))));
    assertRefused(
        "cannot-append", 0, "encoding", () -> add.accept(Map.of("crust", Symbols.of("白"))));
    assertArrayEquals(bytes, Files.readAllBytes(file));
  }
}
