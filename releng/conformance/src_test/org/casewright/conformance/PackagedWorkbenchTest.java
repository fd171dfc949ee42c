package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The start that a newcomer makes: no arguments, and no workspace yet. */
class PackagedWorkbenchTest {
  private static final int PATIENCE_SECONDS = 90;

  @Test
  void opensOnANewDefaultWorkspace(@TempDir Path home) throws IOException, InterruptedException {
    ProcessBuilder start =
        new ProcessBuilder(Launch.SCRIPT.toString())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("output.txt").toFile());
    start.environment().put("CASEWRIGHT_OPTS", "-Duser.home=" + home);
    Path metadata = home.resolve("casewright-workspace/.metadata");
    Path windowState = metadata.resolve(".plugins/org.eclipse.ui.workbench");
    Process workbench = start.start();
    try {
      for (int waited = 0; waited < PATIENCE_SECONDS && !Files.exists(windowState); waited++) {
        assertFalse(
            workbench.waitFor(1, TimeUnit.SECONDS), Files.readString(home.resolve("output.txt")));
      }
      assertTrue(Files.exists(windowState), "The workbench never took up its workspace");
      assertFalse(workbench.waitFor(3, TimeUnit.SECONDS), "The workbench ended by itself");
      assertFalse(Files.exists(metadata.resolve(".log")), "The error log is not empty");
    } finally {
      workbench.destroyForcibly().waitFor();
    }
  }
}
