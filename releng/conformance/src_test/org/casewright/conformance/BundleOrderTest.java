package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manifests to the table of bundles in the manual. */
class BundleOrderTest {
  private static final Path HOME = Path.of(System.getProperty("casewright.home"));
  private static final Pattern ROW = Pattern.compile("^\\| `([a-z.]+)` \\|", Pattern.MULTILINE);

  @Test
  void eachBundleRequiresOnlyThoseBelowItAndReexportsNoneOfOurs() throws IOException {
    List<String> order =
        ROW.matcher(Files.readString(HOME.resolve("docs/architecture.md")))
            .results()
            .map(row -> "org.casewright." + row.group(1))
            .toList();
    try (Stream<Path> folders = Files.list(HOME.resolve("bundles"))) {
      assertEquals(
          folders
              .filter(folder -> Files.exists(folder.resolve(JarFile.MANIFEST_NAME)))
              .map(folder -> folder.getFileName().toString())
              .filter(name -> name.matches("org\\.casewright\\.(?!thirdparty)(?!.*tests$).*"))
              .sorted()
              .toList(),
          order.stream().sorted().toList());
    }
    for (String bundle : order) {
      for (String clause : requiredBy(bundle)) {
        int position = order.indexOf(clause.split(";")[0].strip());
        if (position >= 0) {
          assertTrue(position > order.indexOf(bundle), bundle + " requires " + clause);
          assertFalse(clause.contains("reexport"), bundle + " requires " + clause);
        }
      }
    }
  }

  private static String[] requiredBy(String bundle) throws IOException {
    Path file = HOME.resolve("bundles").resolve(bundle).resolve(JarFile.MANIFEST_NAME);
    try (InputStream in = Files.newInputStream(file)) {
      String header = new Manifest(in).getMainAttributes().getValue("Require-Bundle");
      return Objects.requireNonNullElse(header, "").split(",");
    }
  }
}
