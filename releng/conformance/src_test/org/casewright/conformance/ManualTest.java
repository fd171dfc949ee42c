package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the manual as a reader would, each page in a folder of its own that holds the examples.
 *
 * <p>It runs every indented line that starts with {@code ./casewright} and a command, and every
 * {@code $} line of a console block, whose other lines must then occur in the output. A {@code cw}
 * block after "Add this to `FILE`:" is appended to that file.
 */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("casewright.home"));
  private static final Pattern STEP =
      Pattern.compile(
          "^    (?<command>\\./casewright [a-z][^#\\n]*)|^```console\\n(?<session>.*?)^```|Add this to `(?<file>[^`]+)`:\\s+```cw\\n(?<text>.*?)^```",
          Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @TestFactory
  Stream<DynamicTest> commandsDoWhatThePagesSay(@TempDir Path scratch) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page);
      String name = ROOT.relativize(page).toString().replace('/', '-');
      if (STEP.matcher(text).find()) {
        tests.add(
            DynamicTest.dynamicTest(name, () -> follow(text, checkout(scratch.resolve(name)))));
      }
    }
    return tests.stream();
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : pages()) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || link.group(2) != null && !anchors(target).contains(link.group(2))) {
          broken.add(page.getFileName() + link.group());
        }
      }
    }
    assertEquals(List.of(), broken);
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d -]", "")
                    .strip()
                    .replace(' ', '-'))
        .toList();
  }

  private static Path checkout(Path folder) throws IOException, InterruptedException {
    Files.createDirectory(folder);
    Files.createSymbolicLink(folder.resolve("casewright"), Launch.SCRIPT);
    Launch.of(
            new ProcessBuilder("cp", "-R", ROOT.resolve("examples").toString(), folder.toString()))
        .result();
    return folder;
  }

  private static void follow(String page, Path folder) throws IOException, InterruptedException {
    for (Matcher step = STEP.matcher(page); step.find(); ) {
      if (step.group("command") != null) {
        run(step.group("command"), folder);
      } else if (step.group("file") != null) {
        Files.writeString(
            folder.resolve(step.group("file")),
            "\n" + step.group("text"),
            StandardOpenOption.APPEND);
      } else {
        String output = "";
        for (String line : step.group("session").split("\n")) {
          if (line.startsWith("$ ")) {
            output = run(line.substring(2), folder);
          } else {
            assertTrue(
                output.contains(line), "The manual promises\n" + line + "\nbut got\n" + output);
          }
        }
      }
    }
  }

  private static String run(String command, Path folder) throws IOException, InterruptedException {
    Launch launch = Launch.of(new ProcessBuilder("sh", "-c", command).directory(folder.toFile()));
    assertEquals(0, launch.status(), command + "\n" + launch.err());
    return launch.out() + launch.err();
  }
}
