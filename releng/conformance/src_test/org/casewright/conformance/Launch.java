package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A finished run of a program: its exit status and what it wrote. */
public record Launch(int status, String out, String err) {
  /** The packaged product's start script. */
  public static final Path SCRIPT = Path.of(System.getProperty("casewright.launcher"));

  /** Runs the packaged command line in a folder. */
  public static Launch casewright(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(SCRIPT.toString()));
    command.addAll(List.of(arguments));
    return of(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** Runs any program, with nothing on its standard input. */
  public static Launch of(ProcessBuilder program) throws IOException, InterruptedException {
    Path out = Files.createTempFile("casewright", ".out");
    Path err = Files.createTempFile("casewright", ".err");
    Process process = program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertTrue(process.waitFor(3, TimeUnit.MINUTES), program.command() + " hangs");
      return new Launch(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** The standard output of a run that must have succeeded. */
  public String result() {
    assertEquals(0, status, err + out);
    return out;
  }
}
