package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Files in one folder, and commands on them. */
record WorkingFolder(Path path) {
  Path write(String name, CharSequence text) throws IOException {
    return Files.writeString(path.resolve(name), text);
  }

  String read(String name) throws IOException {
    return Files.readString(path.resolve(name));
  }

  /** Words with a dot are files of the folder. */
  Call call(String line) {
    return Call.of(
        Stream.of(line.split(" "))
            .map(word -> word.contains(".") ? path.resolve(word) : word)
            .toArray());
  }

  Call run(String line) {
    Call call = call(line);
    assertEquals(Command.SUCCESS, call.status(), line + "\n" + call.err());
    return call;
  }

  void assertRefuses(String line, String code) {
    Call call = call(line);
    assertEquals(Command.FAULT, call.status(), line);
    assertTrue(call.err().contains("[" + code + "]"), call.err());
  }
}
