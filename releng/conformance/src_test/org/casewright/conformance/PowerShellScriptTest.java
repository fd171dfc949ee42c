package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("hasPowerShell")
class PowerShellScriptTest {
  static boolean hasPowerShell() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "pwsh")));
  }

  private static Launch session(Path folder, String commands)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve("session.ps1"), "Set-Alias casewright $args[0]\n" + commands);
    String script = Launch.SCRIPT.resolveSibling("powershell/casewright.ps1").toString();
    ProcessBuilder program =
        new ProcessBuilder("pwsh", "-NoProfile", "-File", "session.ps1", script);
    program.environment().put("LC_ALL", "C.UTF-8");
    program.environment().put("POWERSHELL_TELEMETRY_OPTOUT", "1");
    return Launch.of(program.directory(folder.toFile()));
  }

  @Test
  void passesOnArgumentsAndExitStatusButNoRewrittenNumbers(@TempDir Path folder) throws Exception {
    Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\" | sed '1,/cli.Main/d'; exit 3");
    assertTrue(java.toFile().setExecutable(true));
    Launch launch =
        session(
            folder,
            """
            $env:JAVA_HOME = $PWD
            casewright 'a=b<c|d&e' '' '"price, net",tax' a,b 0.10 - '*' 'C:\\a b\\' '%PATH%'
            $LASTEXITCODE
            casewright --missing 007,1.50
            $LASTEXITCODE
            """);
    assertEquals(
        List.of(
            "a=b<c|d&e",
            "",
            "\"price, net\",tax",
            "a,b",
            "0.10",
            "-",
            "*",
            "C:\\a b\\",
            "%PATH%",
            "3",
            "2"),
        launch.result().lines().toList());
    assertTrue(launch.err().contains("Put the list in quotes"), launch.err());
  }

  @Test
  void pipesQueriesAndAnswersInUtf8AndRestoresTheEncodings(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("cases.csv"), "pain,care\nnone,Ruhe\nmäßig,Kühlung\nsevere,Klinik\n");
    String out =
        session(
                folder,
                """
                $global:OutputEncoding = [Text.Encoding]::ASCII
                [Console]::OutputEncoding = [Text.Encoding]::Latin1
                $answer = 'pain', 'mäßig' | casewright solve cases.csv --solution care `
                  --types 'pain=none<mäßig<severe' --queries - --format csv
                "$LASTEXITCODE $($answer[1].Contains('Kühlung'))"
                "$($OutputEncoding.WebName) $([Console]::OutputEncoding.WebName)"
                """)
            .result();
    assertEquals(List.of("0 True", "us-ascii iso-8859-1"), out.lines().toList());
  }
}
