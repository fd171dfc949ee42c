import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes THIRD-PARTY-NOTICES.txt into each installed product, from the libraries that it really
 * holds, and fails on one without a known licence. Arguments: the folder of the products, and the
 * table of licences.
 */
public final class Notices {
  private static final Pattern OURS = Pattern.compile("org\\.casewright\\.(?!wrapped).*");
  private static final Pattern LEGAL_TEXT =
      Pattern.compile(
          "(?i)(META-INF/|about_files/)?[^/]*(licen[cs]e|notice|copying)[^/.]*(\\.txt|\\.md)?");
  private static final String INTRODUCTION =
      """
      Casewright ships with the libraries below, each under its own licence, named by its SPDX
      identifier (https://spdx.org/licenses/ has the texts). Their classes are unmodified. Each is a
      separate file under plugins/ that you may replace; some are repeated under lib/ without their
      signatures. Sources are available from the addresses given. Eclipse bundles carry further
      notices in their about.html.
      """;

  private Notices() {}

  private record Project(Pattern files, String name, String licence, String address) {
    static Project parse(String line) {
      String[] cells = line.split(" {2,}");
      return new Project(Pattern.compile(cells[0]), cells[1], cells[2], cells[3]);
    }
  }

  public static void main(String[] args) throws IOException {
    List<Project> projects =
        Files.readAllLines(Path.of(args[1])).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(Project::parse)
            .toList();
    try (Stream<Path> found =
        Files.find(Path.of(args[0]), 8, (path, attributes) -> path.endsWith("plugins"))) {
      for (Path plugins : found.toList()) {
        List<Path> libraries = libraries(plugins);
        Files.writeString(
            plugins.resolveSibling("THIRD-PARTY-NOTICES.txt"),
            INTRODUCTION + listing(libraries, projects, args[1]) + legalTexts(libraries));
      }
    }
  }

  /** The bundles and the jars inside folder-shaped bundles, without our own. */
  private static List<Path> libraries(Path plugins) throws IOException {
    try (Stream<Path> paths = Files.walk(plugins)) {
      return paths
          .filter(path -> path.getParent().equals(plugins) || name(path).endsWith(".jar"))
          .filter(path -> !OURS.matcher(name(path)).matches())
          .sorted()
          .toList();
    }
  }

  private static String listing(List<Path> libraries, List<Project> projects, String table) {
    List<String> unclaimed = new ArrayList<>(libraries.stream().map(Notices::name).toList());
    StringBuilder text = new StringBuilder();
    for (Project project : projects) {
      List<String> files =
          unclaimed.stream().filter(file -> project.files().matcher(file).lookingAt()).toList();
      if (!files.isEmpty()) {
        unclaimed.removeAll(files);
        text.append(
            "\n%s: %s\n%s\n".formatted(project.name(), project.licence(), project.address()));
        files.forEach(file -> text.append("  ").append(file).append('\n'));
      }
    }
    if (!unclaimed.isEmpty()) {
      throw new IllegalStateException("Add the licence of " + unclaimed + " to " + table);
    }
    return text.toString();
  }

  /** The licence and notice files inside the libraries, each distinct text once. */
  private static String legalTexts(List<Path> libraries) throws IOException {
    Map<String, List<String>> places = new LinkedHashMap<>();
    for (Path jar : libraries.stream().filter(Files::isRegularFile).toList()) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : zip.stream().toList()) {
          if (LEGAL_TEXT.matcher(entry.getName()).matches()) {
            byte[] bytes = zip.getInputStream(entry).readAllBytes();
            String content = new String(bytes, StandardCharsets.UTF_8).replace("\r", "").strip();
            places
                .computeIfAbsent(content, unused -> new ArrayList<>())
                .add(name(jar) + ": " + entry.getName());
          }
        }
      }
    }
    StringBuilder text = new StringBuilder();
    places.forEach(
        (content, where) ->
            text.append(
                "\n%s\n%s\n\n%s\n".formatted("=".repeat(80), String.join("\n", where), content)));
    return text.toString();
  }

  private static String name(Path path) {
    return path.getFileName().toString();
  }
}
