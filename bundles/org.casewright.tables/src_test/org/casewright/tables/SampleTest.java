package org.casewright.tables;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder for its files. */
abstract class SampleTest {
  Samples files = new Samples(Path.of(""));

  @BeforeEach
  void useFolder(@TempDir Path folder) {
    files = new Samples(folder);
  }
}
