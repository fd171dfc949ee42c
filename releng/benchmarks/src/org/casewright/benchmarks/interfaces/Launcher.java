package org.casewright.benchmarks.interfaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line as users do, each call in a process of its own. */
final class Launcher {
  private Launcher() {}

  static List<String> command(String arguments) {
    return Stream.concat(
            Stream.of(System.getProperty("casewright.launcher")), Stream.of(arguments.split(" ")))
        .toList();
  }

  /** What the program printed. It must succeed. Its cache is in the folder, and so starts empty. */
  static String run(Path folder, List<String> command) throws IOException, InterruptedException {
    Path log = folder.resolve("output.txt");
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().put("CASEWRIGHT_CACHE", folder.resolve("cache").toString());
    if (process
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor()
        != 0) {
      throw new IOException(command + " failed:\n" + Files.readString(log));
    }
    return Files.readString(log);
  }
}
