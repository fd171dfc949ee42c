package org.casewright.dsl.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.junit.jupiter.api.Test;

class SizeLimitsTest {
  private static final Path FILE = Path.of("many.cw");
  private static final String CASES = "case c { problem age = 52 }\n".repeat(1000);

  @Test
  void aFileThatCannotFitIsRefusedWithTheMemoryThatWouldDo() {
    Diagnostic refusal = SizeLimits.check(FILE, CASES, 1 << 20).orElseThrow();
    assertEquals("file-too-large", refusal.code());
    assertTrue(refusal.message().contains("8,000 words"), refusal.message());
    assertTrue(refusal.remedy().contains("-Xmx1g"), refusal.remedy());
    assertEquals(Optional.empty(), SizeLimits.check(FILE, CASES, 1 << 30));
  }

  @Test
  void longNotesAndCommentsCountAsOneWordEach() {
    String words = "word ".repeat(10_000);
    String text = "/* " + words + "*/ case c { note \"" + words + "\" }";
    assertEquals(Optional.empty(), SizeLimits.check(FILE, text, 1 << 20));
  }

  @Test
  void noMemoryLiftsTheLimitOnLength() {
    assertTrue(SizeLimits.check(FILE, " ".repeat((16 << 20) + 1), Long.MAX_VALUE).isPresent());
  }
}
