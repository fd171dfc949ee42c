import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Lets the command line of each installed product run without OSGi. It writes lib/casewright.jar,
 * whose Class-Path is everything that the command line's manifest requires, directly or not, and
 * lib/classes.txt, our classes on that path. The only argument is the folder of the products.
 */
public final class ClassPath {
  private static final Pattern CLAUSE = Pattern.compile("(?:\"[^\"]*\"|[^,\"])+");
  private static final Pattern SIGNATURE = Pattern.compile("META-INF/[^/]+\\.(SF|RSA|DSA|EC)");

  private ClassPath() {}

  private record Bundle(Path location, Attributes headers) {
    static Bundle read(Path location) throws IOException {
      if (Files.isDirectory(location)) {
        try (InputStream in = Files.newInputStream(location.resolve(JarFile.MANIFEST_NAME))) {
          return new Bundle(location, new Manifest(in).getMainAttributes());
        }
      }
      try (JarFile jar = new JarFile(location.toFile(), false)) {
        return new Bundle(location, jar.getManifest().getMainAttributes());
      }
    }

    /** The names in a header, without those that are optional. */
    List<String> names(String header) {
      return CLAUSE
          .matcher(Objects.requireNonNullElse(headers.getValue(header), ""))
          .results()
          .map(MatchResult::group)
          .filter(clause -> !clause.matches(".*resolution:=\"?optional.*"))
          .map(clause -> clause.split(";")[0].strip())
          .toList();
    }

    List<Path> jars() {
      return Files.isDirectory(location)
          ? names("Bundle-ClassPath").stream().map(location::resolve).toList()
          : List.of(location);
    }

    boolean isOurs() {
      return location.getFileName().toString().matches("org\\.casewright\\.(?!wrapped|third).*");
    }
  }

  public static void main(String[] args) throws IOException, URISyntaxException {
    try (Stream<Path> found =
        Files.find(Path.of(args[0]), 8, (path, attributes) -> path.endsWith("plugins"))) {
      for (Path plugins : found.toList()) {
        write(required(plugins), plugins.resolveSibling("lib"));
      }
    }
  }

  private static List<Bundle> required(Path plugins) throws IOException {
    Map<String, Bundle> byName = new TreeMap<>();
    Map<String, Bundle> byPackage = new TreeMap<>();
    try (Stream<Path> locations = Files.list(plugins)) {
      for (Path location : locations.sorted().toList()) {
        Bundle bundle = Bundle.read(location);
        byName.put(bundle.names("Bundle-SymbolicName").get(0), bundle);
        bundle.names("Export-Package").forEach(name -> byPackage.putIfAbsent(name, bundle));
      }
    }
    List<Bundle> required = new ArrayList<>(List.of(byName.get("org.casewright.cli")));
    for (int next = 0; next < required.size(); next++) {
      Bundle bundle = required.get(next);
      Stream.concat(
              bundle.names("Require-Bundle").stream().map(byName::get),
              bundle.names("Import-Package").stream().map(byPackage::get))
          .filter(needed -> needed != null && !required.contains(needed))
          .forEach(required::add);
    }
    // The JVM opens the jars in order, and only as far as it must.
    required.sort(Comparator.comparing(bundle -> !bundle.isOurs()));
    return required;
  }

  private static void write(List<Bundle> bundles, Path lib) throws IOException, URISyntaxException {
    List<String> entries = new ArrayList<>();
    List<String> classes = new ArrayList<>();
    for (Bundle bundle : bundles) {
      for (Path jar : bundle.jars()) {
        String relative = lib.relativize(unsigned(jar, lib)).toString().replace('\\', '/');
        entries.add(new URI(null, null, relative, null).toASCIIString());
        if (bundle.isOurs()) {
          classes.addAll(classNames(jar));
        }
      }
    }
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "org.casewright.cli.Main");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", entries));
    new JarOutputStream(Files.newOutputStream(lib.resolve("casewright.jar")), manifest).close();
    Files.write(lib.resolve("classes.txt"), classes);
  }

  private static List<String> classNames(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .toList();
    }
  }

  /** The jar, or a copy without its signature: the JVM does not archive signed classes. */
  private static Path unsigned(Path jar, Path lib) throws IOException {
    try (JarFile source = new JarFile(jar.toFile(), false)) {
      if (source.stream().noneMatch(entry -> SIGNATURE.matcher(entry.getName()).matches())) {
        return jar;
      }
      Manifest manifest = source.getManifest();
      manifest.getEntries().clear(); // A digest for each file, which every start would parse.
      Path copy = lib.resolve(jar.getFileName());
      try (ZipOutputStream out = new JarOutputStream(Files.newOutputStream(copy), manifest)) {
        for (ZipEntry entry : Collections.list(source.entries())) {
          String name = entry.getName();
          if (!name.equals(JarFile.MANIFEST_NAME) && !SIGNATURE.matcher(name).matches()) {
            out.putNextEntry(new ZipEntry(name));
            source.getInputStream(entry).transferTo(out);
          }
        }
      }
      return copy;
    }
  }
}
