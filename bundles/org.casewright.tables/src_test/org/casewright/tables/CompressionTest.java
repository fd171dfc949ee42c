package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.casewright.runtime.cases.CaseBase;
import org.junit.jupiter.api.Test;

class CompressionTest extends SampleTest {
  private static final String LOAVES = "crust,size,remedy\npale,1.5,bake\ndark,20,cool\n";

  private Path gzip(String name, String text) throws IOException {
    Path file = files.folder().resolve(name);
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  @Test
  void aCompressedTableIsReadAsThePlainOne() throws IOException {
    Path bzip = files.folder().resolve("a.csv.bz2");
    try (OutputStream out = new BZip2CompressorOutputStream(Files.newOutputStream(bzip))) {
      out.write(LOAVES.getBytes(StandardCharsets.UTF_8));
    }
    String yaml =
        "- {crust: pale, size: 1.5, remedy: bake}\n- {crust: dark, size: 20, remedy: cool}";
    for (Path file :
        List.of(
            bzip,
            gzip("a.CSV.GZ", LOAVES),
            gzip("a.yaml.gz", yaml),
            files.zip("a.zip", "a.csv", LOAVES, "__MACOSX/._a.csv", ""))) {
      assertEquals(shown(files.csv(LOAVES)), shown(Samples.read(file)), file.toString());
    }
  }

  @Test
  void whatCannotBeUnpackedWholeIsRefused() throws IOException {
    byte[] packed = Files.readAllBytes(gzip("a.csv.gz", LOAVES));
    Path cut = files.write("cut.csv.gz", Arrays.copyOf(packed, packed.length - 6));
    assertRefused("damaged-file", 0, "cut short", () -> Samples.read(cut));
    assertRefused(
        "unknown-format",
        0,
        "2 files",
        () -> Samples.read(files.zip("a.zip", "a.csv", LOAVES, "b.csv", LOAVES)));
    assertRefused(
        "unknown-format", 0, "Unpack", () -> Samples.read(files.write("a.tar.gz", packed)));
  }

  @Test
  void retainingLeavesACompressedTableAsItIs() throws IOException {
    Path file = gzip("a.csv.gz", LOAVES);
    byte[] before = Files.readAllBytes(file);
    CaseBase cases = Samples.read(file).cases();
    assertRefused(
        "cannot-append",
        0,
        "compressed",
        () -> Tables.append(Samples.source(file), cases.vocabulary(), cases.cases()));
    assertArrayEquals(before, Files.readAllBytes(file));
  }
}
