package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String RULES =
      "cases from \"cases.csv\" solution fee\nrule by_km { then increase fee by %d per km }\n";
  private static final String EXPORT = "export fares.cw --to java -o ./out";

  private static WorkingFolder exported(Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("cases.csv", "km,fee\n1,3\n2,6\n4,12\n");
    folder.write("fares.cw", RULES.formatted(3));
    folder.run(EXPORT);
    folder.write("fares.cw", RULES.formatted(4));
    return folder;
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        contents.put(
            file,
            Files.isDirectory(file) ? "" : Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return contents;
  }

  @Test
  void aFailedExportLeavesTheFolderAsItWas(@TempDir Path path) throws IOException {
    WorkingFolder folder = exported(path);
    folder.write("out/src/main/java/other", "A file where the new package needs a folder.");
    Map<Path, String> before = contents(path);
    folder.assertRefuses(EXPORT + " --package other", "unwritable-file");
    assertEquals(before, contents(path));
  }

  @Test
  void lineEndsAndAByteOrderMarkAreNoEdit(@TempDir Path path) throws IOException {
    WorkingFolder folder = exported(path);
    for (Path file : contents(path.resolve("out")).keySet()) {
      if (Files.isRegularFile(file) && file.toString().matches(".*\\.(java|md|xml|sha256)")) {
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
      }
    }
    assertFalse(folder.run(EXPORT + " --package other").err().contains("Kept your edits"));
    assertFalse(Files.exists(path.resolve("out/src/main/java/cbr")));
  }

  @Test
  void theOptionsOfDiagnoseAreNeverIgnored(@TempDir Path path) throws IOException {
    WorkingFolder folder = exported(path);
    folder.assertRefuses(EXPORT + " --threshold 0", "unusable-option");
    assertTrue(
        folder.call("export fares.cw --to json -o other -k 2").err().contains("do not apply"));
  }

  @Test
  void notEvenForceReplacesAnInput(@TempDir Path path) throws IOException {
    WorkingFolder folder = exported(path);
    Files.delete(path.resolve("out/README.md"));
    Files.createSymbolicLink(path.resolve("out/README.md"), path.resolve("cases.csv"));
    Map<Path, String> before = contents(path);
    assertTrue(folder.call(EXPORT + " --force").err().contains("[output-replaces-input]"));
    assertEquals(before, contents(path));
  }
}
