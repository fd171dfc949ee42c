package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageCommandsTest {
  @TempDir Path folder = Path.of("");

  @Test
  void formatChecksAndThenRewritesButLeavesABrokenFileAlone() throws IOException {
    Path untidy = Files.writeString(folder.resolve("untidy.cw"), "concept   A,B // two");
    Path broken = Files.writeString(folder.resolve("broken.cw"), "concept   A,");
    assertEquals(new Call(1, untidy + "\n", ""), Call.of("format", "--check", untidy));
    assertEquals("concept   A,B // two", Files.readString(untidy));

    Call call = Call.of("format", broken, untidy);
    assertEquals(1, call.status());
    assertTrue(call.err().contains("broken.cw:1:12: error"), call.err());
    assertEquals("concept   A,", Files.readString(broken));
    assertEquals("concept A, B // two\n", Files.readString(untidy));
    assertEquals(new Call(0, "", ""), Call.of("format", "--check", untidy));
  }

  @Test
  void initDraftsAFileThatPassesTheChecksAndNeverOverwritesUnasked() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("teas.csv"),
            "steeped for,to,taste\n1,cup,weak\n3,pot,fine\n4,cup,fine\n9,pot,bitter\n");
    Path draft = folder.resolve("teas.cw");
    assertEquals(0, Call.of("init", table, "--solution", "taste", "-o", draft).status());
    String text = Files.readString(draft);
    assertTrue(text.contains("attribute \"steeped for\": number cut at "), text);
    assertTrue(text.contains("attribute \"to\": one of {cup, pot}"), text);
    assertEquals(0, Call.of("check", draft).status());
    assertEquals(0, Call.of("format", "--check", draft).status());

    Files.writeString(draft, "// mine");
    assertEquals(1, Call.of("init", table, "--solution", "taste", "-o", draft).status());
    assertEquals("// mine", Files.readString(draft));
  }
}
