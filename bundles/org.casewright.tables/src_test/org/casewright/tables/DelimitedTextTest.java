package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DelimitedTextTest extends SampleTest {
  private static final String CLEAN =
      "crust,Größe,remedy\npale,1.5,bake\ndark,20,cool\npale,31,café\n";
  private static final List<String> CASES =
      List.of(
          "crust = pale, Größe = 1.5 -> remedy = bake",
          "crust = dark, Größe = 20 -> remedy = cool",
          "crust = pale, Größe = 31 -> remedy = café");

  @Test
  void readsEveryUsualLayoutAsTheCleanFile() {
    List<String> layouts =
        List.of(
            CLEAN,
            CLEAN.strip(),
            CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("\n", "\r"),
            CLEAN.replace(',', ';').replace('.', ','),
            CLEAN.replace(',', '\t'),
            CLEAN.replace(',', '|'),
            CLEAN.replace(",", "   "),
            CLEAN.replace(",", " , "),
            CLEAN.replaceAll("[^,\n]+", "\"$0\""),
            CLEAN.replaceAll("[^,\n]+", "'$0'"),
            CLEAN.replaceAll("[^,\n]+", " \"$0\" "),
            CLEAN.replace("\n", ",,\n"),
            CLEAN.replace("bake\n", "bake\n,,\n  \n# checked\n"),
            "sep=;\n" + CLEAN.replace(',', ';'),
            "Loaves, week 3\n\n" + CLEAN,
            "Loaves,,\n,,\n" + CLEAN,
            "# From: oven, left, top\n" + CLEAN,
            "Exported:,2031-01-05,\n" + CLEAN,
            "Looks,,Advice\n" + CLEAN,
            "#" + CLEAN,
            "```csv\n" + CLEAN + "```\n",
            CLEAN.replace("remedy\n", "remedy\n,cm,\n"),
            CLEAN + "Total,52.5,\n",
            CLEAN + "\nSource: our bakery\n",
            CLEAN.replace("bake\n", "bake\ncrust,Größe,remedy\n"),
            CLEAN.replace("é", "e\u0301"),
            CLEAN.replace("dark", "\u00A0dark"));
    for (String layout : layouts) {
      assertEquals(CASES, shown(files.csv(layout)), layout);
      assertEquals(CASES, shown(files.csv(layout, "solution", "REMEDY")), layout);
    }
  }

  @Test
  void readsEveryUsualEncoding() {
    for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      assertEquals(
          CASES,
          shown(
              Samples.read(
                  files.write("a.csv", ("\uFEFF" + CLEAN).getBytes(Charset.forName(encoding))))),
          encoding);
    }
    assertEquals(
        CASES,
        shown(Samples.read(files.write("a.csv", CLEAN.getBytes(Charset.forName("windows-1252"))))));
    Path bare =
        files.write(
            "a.csv",
            CLEAN
                .replace("ö", "o")
                .replace("ß", "ss")
                .replace("é", "e")
                .getBytes(StandardCharsets.UTF_16LE));
    assertRefused("unknown-format", 0, "--encoding", () -> Samples.read(bare));
    assertEquals(3, Samples.read(bare, "encoding", "utf-16le").cases().size());
  }

  @Test
  void aLoneAccentAtTheEndOfALongFileKeepsItsSpelling() {
    for (String encoding : List.of("UTF-8", "windows-1252")) {
      byte[] bytes =
          ("a,b\n" + "pale,bake\n".repeat(9000) + "dark,añé").getBytes(Charset.forName(encoding));
      assertEquals(
          "a = dark -> b = añé", shown(Samples.read(files.write("a.csv", bytes))).get(9000));
    }
  }

  @Test
  void aFileWithoutHeaderLosesNoRow() {
    String rows = "pale,1.5,bake\ndark,20,cool\npale,31,bake\n";
    assertEquals("NUMBER 1.5|20|31", column(files.csv(rows), "column2"));
    assertEquals(
        "NUMBER 1.5|20|31", column(files.csv(rows, "columns", "crust,size,remedy"), "size"));
    assertEquals(
        "NUMBER 1.5|20|31",
        column(
            files.csv("#Attributes are: crust, size, remedy\n" + rows.replace(',', ';')), "size"));
    files.write("loaves.names", "bake, cool.\ncrust: pale, dark.\nsize: continuous.\n");
    assertEquals(
        "SYMBOL bake|cool|bake", column(Samples.read(files.write("loaves.data", rows)), "class"));
  }

  @Test
  void anUnclearFirstRowNamesTheOptionThatSettlesIt() {
    String text =
        "oven,kind,2030,2031\nleft,a,5,7\nright,a,6,8\nleft,a,4,9\nright,a,3,2\nleft,a,1,2\n";
    assertRefused("ambiguous-header", 1, "--header yes", () -> files.csv(text));
    assertEquals(5, files.csv(text, "header", "yes").cases().size());
    assertEquals(6, files.csv(text, "header", "no").cases().size());
  }

  @Test
  void rowsOfAnotherLengthAreRefusedWithTheirLine() {
    assertRefused("row-length", 5, "4 cells", () -> files.csv(CLEAN + "pale,2,5,bake\n"));
    assertRefused("row-length", 5, "--short-rows pad", () -> files.csv(CLEAN + "pale,2\n"));
    assertEquals(
        "SYMBOL bake|cool|café|?",
        column(files.csv(CLEAN + "pale,2\n", "short-rows", "pad"), "remedy"));
  }

  @Test
  void aStrayQuotationMarkNeverSwallowsRows() {
    assertRefused(
        "open-quote", 3, "--quote none", () -> files.csv(CLEAN.replace("cool", "\"cool")));
    assertRefused(
        "malformed-row",
        2,
        "--quote none",
        () -> files.csv(CLEAN.replace("bake", "\"bake").replace("cool", "\"cool\"")));
    assertEquals(
        "SYMBOL bake|\"cool|café",
        column(files.csv(CLEAN.replace("cool", "\"cool"), "quote", "none"), "remedy"));
  }

  @Test
  void aLastCaseThatSaysTotalIsKept() {
    assertEquals(
        3, files.csv("resection,size,days\npartial,1,4\npartial,2,5\ntotal,6,12\n").cases().size());
  }

  @Test
  void anEmptyFileOrOneWithoutCasesIsRefused() {
    assertRefused("empty-table", 0, "no table", () -> files.csv(""));
    assertRefused("no-cases", 0, "no case", () -> files.csv("crust,remedy\n"));
    assertRefused(
        "unreadable-file",
        0,
        "no such file",
        () -> Samples.read(files.folder().resolve("absent.csv")));
  }

  @Test
  void anyQuotedTextComesBackAsItWasWritten() {
    Random random = new Random(7);
    for (int round = 0; round < 100; round++) {
      String separator = String.valueOf(",;\t|".charAt(random.nextInt(4)));
      List<String> values =
          Stream.generate(
                  () ->
                      "<"
                          + random
                              .ints(random.nextInt(6), 0, 9)
                              .mapToObj(at -> "a,;\t\"'\né|".substring(at, at + 1))
                              .collect(Collectors.joining())
                          + ">")
              .limit(1 + random.nextInt(30))
              .toList();
      String text =
          values.stream()
              .map(value -> "x" + separator + '"' + value.replace("\"", "\"\"") + "\"\n")
              .collect(Collectors.joining("", "a" + separator + "b\n", ""));
      assertEquals(
          "SYMBOL " + String.join("|", values),
          column(files.csv(text, "solution", "b", "types", "b=symbol"), "b"),
          text);
    }
  }
}
