package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;

class CellRewriterTest extends SampleTest {
  private static void correct(Path file, int row, String attribute, Optional<Value> value) {
    TableSource source = Samples.source(file);
    Tables.correct(
        source,
        Tables.read(source, Progress.NONE).cases().vocabulary(),
        Map.of(row, Map.of(attribute, value)));
  }

  private void assertChanges(
      String text, int row, String attribute, Value value, String from, String to)
      throws IOException {
    Path file = files.write("cases.csv", text);
    correct(file, row, attribute, Optional.of(value));
    assertEquals(text.replace(from, to), Files.readString(file));
  }

  @Test
  void everyOtherByteStays() throws IOException {
    String text =
        "Loaves\r\nweight;note;baked;crust\r\n1,50 kg;\"two\r\nlines; \"\"a\"\"\";24.12.2030;\"pâle\"\r\n;;;\r\n"
            + "2,25 kg; plain ;25.12.2030;dark\r\n3,00 kg;plain;26.12.2030;dark";
    for (String name : List.of("windows-1252", "UTF-16LE", "UTF-8")) {
      Charset encoding = Charset.forName(name);
      String marked = name.startsWith("UTF") ? "\uFEFF" + text : text;
      Path file = files.write("loaves.csv", marked.getBytes(encoding));
      correct(file, 0, "crust", Optional.of(Symbols.of("dorée")));
      correct(file, 1, "weight", Optional.of(Range.point(0.5)));
      correct(file, 1, "note", Optional.of(Symbols.of("sour")));
      correct(file, 2, "baked", Optional.of(Range.point(LocalDate.of(2031, 2, 3).toEpochDay())));
      assertEquals(
          marked
              .replace("pâle", "dorée")
              .replace("2,25 kg; plain ", "0,50 kg; sour ")
              .replace("26.12.2030", "03.02.2031"),
          Files.readString(file, encoding));
    }
  }

  @Test
  void aCellIsSpeltAsItsColumnIs() throws IOException {
    assertChanges(
        "a,b\n\"$1,200.00\",x\n$950.50,y\n$7.00,x\n",
        1,
        "a",
        Range.point(12345.5),
        "$950.50",
        "\"$12,345.50\"");
    assertChanges("a;b\n1.200,5;x\n950;y\n12.000;x\n", 1, "a", Range.point(4300), "950", "4.300");
    assertChanges("a  b   c\n1  x   p\n2  y   q\n", 1, "b", Symbols.of("z z"), "y", "\"z z\"");
    assertChanges("a\tb\tc\n1\tx\tp\n2\t\tq\n", 1, "b", Symbols.of("z"), "\t\t", "\tz\t");
    assertChanges("a,b,c\n1,TRUE,p\n2,FALSE,q\n3,TRUE,q\n", 1, "b", Symbols.YES, "FALSE", "TRUE");
    assertChanges("a,p,q\n1.5,1,0\n2.5,0,1\n", 0, "a", Range.point(-3), "1.5", "-3");
  }

  @Test
  void randomCellsChangeAsInATextThatIsPutTogetherAnew() throws IOException {
    Random random = new Random(4);
    List<String> words = List.of("ab", "c, d", "e \"f\"", "g\nh");
    UnaryOperator<String> quoted = word -> "\"" + word.replace("\"", "\"\"") + "\"";
    String[] cells =
        IntStream.range(0, 12)
            .mapToObj(cell -> quoted.apply(words.get(cell % 4)))
            .toArray(String[]::new);
    Supplier<String> text =
        () ->
            IntStream.range(0, 12)
                .mapToObj(row -> row % 3 + "," + cells[row] + "\n")
                .collect(Collectors.joining("", "n,word\n", ""));
    Path file = files.write("words.csv", text.get());
    for (int step = 0; step < 25; step++) {
      int row = random.nextInt(cells.length);
      String word = words.get(random.nextInt(words.size()));
      correct(file, row, "word", Optional.of(Symbols.of(word)));
      cells[row] = quoted.apply(word);
      assertEquals(text.get(), Files.readString(file));
    }
  }

  @Test
  void whatCannotKeepItsLayoutIsRefused() throws IOException {
    Path json = files.write("cases.json", "[{\"a\": 1, \"b\": \"x\"}, {\"a\": 2, \"b\": \"y\"}]");
    Samples.assertRefused(
        "cannot-rewrite", 0, "delimited", () -> correct(json, 0, "a", Optional.empty()));
    byte[] bytes = "a,b\n1,pâle\n2,dark\n".getBytes("windows-1252");
    Path latin = files.write("latin.csv", bytes);
    Samples.assertRefused(
        "cannot-rewrite",
        0,
        "encoding",
        () -> correct(latin, 0, "b", Optional.of(Symbols.of("黒"))));
    assertArrayEquals(bytes, Files.readAllBytes(latin));
  }
}
