package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.casewright.core.Version;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartScriptTest {
  private static final Launch VERSION = new Launch(0, "Casewright " + Version.NUMBER + "\n", "");

  private static Launch versionWith(String variable, String value) throws Exception {
    ProcessBuilder program = new ProcessBuilder(Launch.SCRIPT.toString(), "--version");
    program.environment().put(variable, value);
    return Launch.of(program);
  }

  @Test
  void startsThroughARelativeLink(@TempDir Path folder) throws Exception {
    Files.createSymbolicLink(folder.resolve("cw"), folder.toRealPath().relativize(Launch.SCRIPT));
    assertEquals(
        VERSION, Launch.of(new ProcessBuilder("./cw", "--version").directory(folder.toFile())));
  }

  @Test
  void startsWithoutACache() throws Exception {
    assertEquals(VERSION, versionWith("CASEWRIGHT_CACHE", "/dev/null"));
  }

  @Test
  void acceptsAnotherCollectorAndASmallHeap() throws Exception {
    assertEquals(VERSION, versionWith("CASEWRIGHT_OPTS", "-XX:+UseParallelGC -Xmx32m"));
  }

  @Test
  void saysWhenJavaIsMissing(@TempDir Path folder) throws Exception {
    Launch launch = versionWith("JAVA_HOME", folder.toString());
    assertEquals(1, launch.status());
    assertTrue(launch.err().contains("JAVA_HOME"), launch.err());
  }

  @Test
  void passesOnArgumentsAndExitStatusInTheCLocale() throws Exception {
    ProcessBuilder program = new ProcessBuilder(Launch.SCRIPT.toString(), "größe *");
    program.environment().put("LC_ALL", "C");
    Launch launch = Launch.of(program);
    assertEquals(2, launch.status());
    assertTrue(launch.err().contains("\"größe *\""), launch.err());
  }

  @Test
  void shipsExamplesAndNotices() throws Exception {
    assertTrue(Files.isDirectory(Launch.SCRIPT.resolveSibling("examples")));
    String notices = Files.readString(Launch.SCRIPT.resolveSibling("THIRD-PARTY-NOTICES.txt"));
    assertTrue(notices.contains("HermiT: LGPL"));
  }
}
