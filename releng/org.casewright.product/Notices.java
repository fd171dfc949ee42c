import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes THIRD-PARTY-NOTICES.txt beside each folder of plugins, from the libraries that it really
 * holds. It fails on a library whose licence is unknown, or whose licence text or copyright notice
 * would be missing. Arguments: the table of licences, the folder of source jars, and the folder
 * that holds the products and the update site.
 */
public final class Notices {
  private static final Pattern OURS = Pattern.compile("org\\.casewright\\.(?!wrapped).*");
  private static final Pattern LEGAL_FILE =
      Pattern.compile(
          "(?i)(about_files|license)/.+"
              + "|(META-INF/)?[^/]*(licen[cs]e|notice|copying|gpl)[^/]*(?<!\\.class)");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?://[^\n]*+\\s*+)++");
  private static final String INTRODUCTION =
      """
      Casewright ships with the libraries below, each under its own licence. The numbers in brackets
      lead to their licence texts and copyright notices, which follow the list.

      Their classes are unmodified. Each is a separate file under plugins/ that you may replace; some
      are repeated under lib/ without their signatures. HermiT's jar comes without the jars of other
      libraries that were nested in it. Sources are available from the addresses given. Eclipse
      bundles carry further notices in their about.html.
      """;

  private static final String BSD = "Redistributions in binary form must reproduce the above";
  private static final String GPL_3 = "The GNU General Public License is a free, copyleft license";
  private static final String LGPL_3 = "GNU Lesser General Public License incorporates the terms";
  private static final Map<String, Licence> LICENCES =
      Map.ofEntries(
          shared("Apache-2.0", "\"Licensor\" shall mean the copyright owner"),
          shared("EPL-1.0", "Eclipse Public License - v 1.0 THE ACCOMPANYING PROGRAM"),
          shared("EPL-2.0", "Eclipse Public License - v 2.0 THE ACCOMPANYING PROGRAM"),
          shared("LGPL-2.1", "This is the first released version of the Lesser GPL"),
          shared("LGPL-3.0", LGPL_3, GPL_3),
          shared("public domain"),
          Map.entry(
              "EDL-1.0",
              new Licence(List.of("Eclipse Distribution License - v 1.0"), List.of("Copyright"))),
          own("0BSD", "distribute this software for any purpose with or without fee"),
          own("BSD-2-Clause", BSD),
          own("BSD-3-Clause", BSD),
          own("HPND-sell-variant", "Permission to use, copy, modify, distribute and sell"),
          own("MIT", "Permission is hereby granted, free of charge"),
          own("Unicode-3.0", "UNICODE LICENSE V3"),
          own(
              "W3C",
              "Permission to copy, modify, and distribute this software and its documentation"));

  private Notices() {}

  /**
   * The phrases by which a licence's texts are known.
   *
   * @param shared must stand in a text of any project
   * @param own must stand in a text of the licensed project
   */
  private record Licence(List<String> shared, List<String> own) {}

  /** A licence with the same text for all who use it. */
  private static Map.Entry<String, Licence> shared(String name, String... phrases) {
    return Map.entry(name, new Licence(List.of(phrases), List.of()));
  }

  /** A licence whose text names the holder of the copyright. */
  private static Map.Entry<String, Licence> own(String name, String phrase) {
    return Map.entry(name, new Licence(List.of(), List.of("Copyright", phrase)));
  }

  private record LegalText(String origin, String content, String words) {
    static LegalText of(String origin, String content) {
      String words = content.replaceAll("[\\s*/]+", " ").strip();
      return new LegalText(origin, content.replace("\r", "").stripTrailing(), words);
    }
  }

  private record Library(String file, List<LegalText> texts) {}

  private record Project(
      Pattern files, String name, String licence, String address, List<LegalText> addedTexts) {}

  public static void main(String[] args) throws IOException {
    List<Project> projects = projects(Path.of(args[0]), Path.of(args[1]));
    try (Stream<Path> found =
        Files.find(Path.of(args[2]), 9, (path, attributes) -> path.endsWith("plugins"))) {
      for (Path plugins : found.toList()) {
        List<Library> libraries = new ArrayList<>();
        for (Path bundle : list(plugins)) {
          collect(bundle, libraries);
        }
        Files.writeString(
            plugins.resolveSibling("THIRD-PARTY-NOTICES.txt"), notices(libraries, projects));
      }
    }
  }

  private static List<Project> projects(Path table, Path sourceJars) throws IOException {
    List<Project> projects = new ArrayList<>();
    for (String line : Files.readAllLines(table)) {
      String file = line.strip();
      if (line.startsWith(" ")) {
        String text =
            file.endsWith(".java")
                ? copyrightComments(file, sourceJars)
                : read(table.resolveSibling(file));
        String origin = file.replace("texts/", "");
        projects.get(projects.size() - 1).addedTexts().add(LegalText.of(origin, text));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] cells = line.split(" {2,}");
        projects.add(
            new Project(
                Pattern.compile(cells[0]), cells[1], cells[2], cells[3], new ArrayList<>()));
      }
    }
    return projects;
  }

  private static String copyrightComments(String file, Path sourceJars) throws IOException {
    for (Path jar : list(sourceJars)) {
      try (FileSystem zip = FileSystems.newFileSystem(jar)) {
        if (Files.exists(zip.getPath(file))) {
          return COMMENT
              .matcher(read(zip.getPath(file)))
              .results()
              .map(MatchResult::group)
              .filter(comment -> comment.contains("Copyright"))
              .reduce((first, second) -> first + "\n" + second)
              .orElseThrow(() -> new IllegalStateException(file + " has no copyright notice"));
        }
      }
    }
    throw new IllegalStateException("No source jar in the product's POM holds " + file);
  }

  /** Adds a jar or folder, unless it is ours, and the jars inside it at any depth. */
  private static void collect(Path bundle, List<Library> libraries) throws IOException {
    if (Files.isDirectory(bundle)) {
      collect(bundle.getFileName().toString(), bundle, libraries);
    } else {
      try (FileSystem zip = FileSystems.newFileSystem(bundle)) {
        collect(bundle.getFileName().toString(), zip.getPath("/"), libraries);
      }
    }
  }

  private static void collect(String name, Path root, List<Library> libraries) throws IOException {
    List<LegalText> texts = new ArrayList<>();
    if (!OURS.matcher(name).matches()) {
      libraries.add(new Library(name, texts));
    }
    try (Stream<Path> files = Files.walk(root).filter(Files::isRegularFile)) {
      for (Path file : files.sorted().toList()) {
        String entry = root.relativize(file).toString().replace('\\', '/');
        if (entry.endsWith(".jar")) {
          collect(file, libraries);
        } else if (LEGAL_FILE.matcher(entry).matches()) {
          texts.add(LegalText.of(name + ": " + entry, read(file)));
        }
      }
    }
  }

  private static String notices(List<Library> libraries, List<Project> projects) {
    Map<Project, List<Library>> shipped =
        libraries.stream()
            .collect(
                Collectors.groupingBy(
                    library -> projectOf(library, projects),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Map<String, LegalText> byWords = new LinkedHashMap<>();
    shipped.forEach(
        (project, files) ->
            texts(project, files).forEach(text -> byWords.putIfAbsent(text.words(), text)));
    List<LegalText> distinct = List.copyOf(byWords.values());

    StringBuilder notices = new StringBuilder(INTRODUCTION);
    shipped.forEach(
        (project, files) -> {
          List<LegalText> own = texts(project, files);
          List<Integer> numbers =
              Stream.concat(own.stream(), licenceTexts(project, own, distinct).stream())
                  .map(text -> distinct.indexOf(byWords.get(text.words())) + 1)
                  .distinct()
                  .sorted()
                  .toList();
          notices.append(
              "\n%s: %s %s\n%s\n"
                  .formatted(
                      project.name(),
                      project.licence(),
                      numbers.isEmpty() ? "" : numbers,
                      project.address()));
          files.forEach(library -> notices.append("  ").append(library.file()).append('\n'));
        });
    for (int at = 0; at < distinct.size(); at++) {
      LegalText text = distinct.get(at);
      notices.append(
          "\n%s\n[%d] %s\n\n%s\n".formatted("=".repeat(80), at + 1, text.origin(), text.content()));
    }
    return notices.toString();
  }

  private static Project projectOf(Library library, List<Project> projects) {
    return projects.stream()
        .filter(project -> project.files().matcher(library.file()).lookingAt())
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Add " + library.file() + " to licences.txt"));
  }

  private static List<LegalText> texts(Project project, List<Library> libraries) {
    return Stream.concat(
            project.addedTexts().stream(),
            libraries.stream().flatMap(library -> library.texts().stream()))
        .toList();
  }

  /** The texts that each of a project's licences asks for. Fails if one is missing. */
  private static List<LegalText> licenceTexts(
      Project project, List<LegalText> own, List<LegalText> all) {
    List<LegalText> texts = new ArrayList<>();
    for (String name :
        project.licence().replaceAll("[()]|-only|-or-later", "").split(" AND | OR ")) {
      Licence licence = LICENCES.get(name);
      if (licence == null) {
        throw new IllegalStateException("Tell Notices.java how to know the text of " + name);
      }
      String lack = project.name() + " lacks a text for " + name;
      licence.own().forEach(phrase -> texts.add(holding(phrase, own.stream(), lack)));
      for (String phrase : licence.shared()) {
        texts.add(holding(phrase, Stream.concat(own.stream(), all.stream()), lack));
      }
    }
    return texts;
  }

  private static LegalText holding(String phrase, Stream<LegalText> texts, String lack) {
    return texts
        .filter(text -> text.words().contains(phrase))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    lack + " that says \"" + phrase + "\". Add one in licences.txt."));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  /** Some old licence files are in Latin-1. */
  private static String read(Path file) throws IOException {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException notUtf8) {
      return Files.readString(file, StandardCharsets.ISO_8859_1);
    }
  }
}
