package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
  void startsTheWorkbenchOnMacOsWithoutAwtsToolkit(@TempDir Path folder) throws Exception {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    for (Map.Entry<String, String> standIn :
        Map.of("uname", "echo Darwin", "java", "cat \"${1#@}\"; echo \"$@\"").entrySet()) {
      Path program =
          Files.writeString(bin.resolve(standIn.getKey()), "#!/bin/sh\n" + standIn.getValue());
      assertTrue(program.toFile().setExecutable(true));
    }
    ProcessBuilder program = new ProcessBuilder(Launch.SCRIPT.toString());
    program.environment().put("JAVA_HOME", folder.toString());
    program.environment().put("PATH", bin + ":" + System.getenv("PATH"));
    String options = Launch.of(program).result();
    assertTrue(options.contains("-XstartOnFirstThread"), options);
    assertTrue(options.contains("-Djava.awt.headless=true"), options);
  }

  @Test
  void shipsExamplesAndNotices() throws Exception {
    assertTrue(Files.isDirectory(Launch.SCRIPT.resolveSibling("examples")));
    String notices = Files.readString(Launch.SCRIPT.resolveSibling("THIRD-PARTY-NOTICES.txt"));
    for (String part :
        List.of(
            "HermiT: LGPL",
            "GNU LESSER GENERAL PUBLIC LICENSE",
            "Version 3, 29 June 2007",
            "Version 2.1, February 1999",
            "QOS.ch",
            "Terence Parr",
            "Anders Moeller")) {
      assertTrue(notices.contains(part), part);
    }
  }
}
