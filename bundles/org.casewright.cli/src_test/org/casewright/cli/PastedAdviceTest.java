package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a message advises is put through a real shell, or into the .cw file, and must then work. */
@DisabledOnOs(OS.WINDOWS)
class PastedAdviceTest {
  private static final List<String> AWKWARD =
      List.of(
          "not done",
          "a,b",
          "x=y",
          "$HOME",
          "it's",
          "9\" tin",
          "\"q\"",
          "-h",
          "--force",
          "<b>",
          "a;b",
          "*?",
          "`x`!",
          "a\\b",
          "@a",
          "#x",
          "two\nlines",
          "lengthy ".repeat(9) + "end");

  private Path folder = Path.of("");

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    folder = temporary;
  }

  @Test
  void adviceOnAColumnOrAValueWorksInAShell() throws IOException, InterruptedException {
    for (String text : AWKWARD) {
      Path table = table(text, text);
      String message = Call.of("init", table, "--solution", "fix").err();
      for (String advice :
          List.of(
              between(message, "missing by adding ", ", or read"),
              between(message, "symbols by adding ", ". ["))) {
        Call call =
            pasted(
                advice,
                "init",
                table,
                "--solution",
                "fix",
                "--missing",
                "-9",
                "--types",
                "fix=symbol");
        assertEquals(0, call.status(), advice + call.err());
      }
    }
  }

  @Test
  void adviceOnTheTableOfADomainFileWorksInThatFile() throws IOException {
    for (String text : AWKWARD) {
      table(text, text);
      String source = "cases from \"cases.csv\" solution fix with missing = \"-9\" ";
      Path file = Files.writeString(folder.resolve("a.cw"), source);
      String message = Call.of("mine", file, "--count").err();
      for (String advice :
          List.of(
              between(message, "missing by adding ", ", or read"),
              between(message, "symbols by adding ", ". ["))) {
        Call call = Call.of("mine", Files.writeString(file, source + advice), "--count");
        assertEquals(0, call.status(), advice + call.err());
      }
    }
  }

  @Test
  void adviceOnAQueryFileNamesItsOwnOption() throws IOException, InterruptedException {
    Path table = table("size", "8");
    Path queries = Files.writeString(folder.resolve("q.csv"), "size\n3\nnot weighed\n-9\n");
    Object[] command = {"solve", table, "--missing", "-9", "--queries", queries};
    String advice = between(Call.of(command).err(), "values by adding ", ". [");
    assertEquals("--query-missing=\"-9,not weighed\"", advice);
    assertEquals(0, pasted(advice, command).status());
  }

  @Test
  void aFlagForADomainFileIsSpeltAsItsClause() throws IOException {
    table("size", "8");
    Path file = Files.writeString(folder.resolve("a.cw"), "cases from \"cases.csv\" ");
    String message = Call.of("mine", file, "--missing", "not done", "--info", "size").err();
    assertEquals("info \"size\" with missing = \"not done\"", between(message, "name: ", " ["));
  }

  @Test
  void adviceOnAnAmbiguousColumnSettlesIt() throws IOException, InterruptedException {
    for (String cells : List.of("250.1|250.10|401.9", "1,3|2|3|1,2", "01/13/99|01/13/49")) {
      Path table =
          Files.writeString(
              folder.resolve("cases.csv"),
              "it's $1, net;fix\n" + cells.replace("|", ";a\n") + ";b\n");
      Object[] command = {"init", table, "--solution", "fix", "--separator", ";"};
      String message = Call.of(command).err();
      for (String advice :
          between(message, cells.contains("/") ? "as in " : "which by adding ", ". [")
              .split(" or ")) {
        Call call = pasted(advice, command);
        assertEquals(0, call.status(), advice + call.err());
      }
    }
  }

  /** A column of numbers with one odd cell. */
  private Path table(String name, String odd) throws IOException {
    String rows = "1,a\n2,b\n3.5,a\n4,b\n15,a\n6,b\n7,a\n-9,b\n9,b\n";
    return Files.writeString(
        folder.resolve("cases.csv"), quoted(name) + ",fix\n" + rows + quoted(odd) + ",a\n");
  }

  private static String quoted(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }

  private static String between(String message, String before, String after) {
    int start = message.lastIndexOf(before);
    assertTrue(start >= 0, message);
    return message.substring(start + before.length(), message.indexOf(after, start));
  }

  private Call pasted(String advice, Object... command) throws IOException, InterruptedException {
    Process shell =
        new ProcessBuilder("bash", "-c", "printf '%s\\0' " + advice)
            .directory(folder.toFile())
            .start();
    String words = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, shell.waitFor(), advice);
    return Call.of(Stream.concat(Stream.of(command), Stream.of(words.split("\0"))).toArray());
  }
}
