package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.embedded.CaseResource;
import org.casewright.runtime.embedded.Derived;
import org.casewright.runtime.embedded.EditableCases;
import org.casewright.runtime.embedded.EmbeddedDiagnoser;
import org.casewright.runtime.embedded.EmbeddedSolver;
import org.casewright.runtime.embedded.OntologyResource;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.embedded.SpellingResource;
import org.casewright.runtime.embedded.UnpackedCases;
import org.casewright.runtime.embedded.VocabularyResources;
import org.casewright.runtime.solve.ExpectedSolution;

/** The runtime's own source files, which its bundle holds, moved under an export's package. */
final class RuntimeSources {
  private static final String HOME = Numbers.class.getPackageName();

  /** The packages that users' code names. An export has their classes in {@code runtime} itself. */
  private static final Pattern JOINED =
      Pattern.compile(
          Pattern.quote(HOME) + "(?:\\.(?:cases|effects|embedded|rules|vocabulary)\\b)?");

  /** What generated code calls. All that these name in turn is shipped too. */
  private static final List<Class<?>> ENTRIES =
      List.of(
          EmbeddedSolver.class,
          EditableCases.class,
          Derived.class,
          ExpectedSolution.class,
          PlainValues.class,
          QueryValues.class,
          OntologyResource.class,
          SpellingResource.class,
          UnpackedCases.class,
          CaseResource.class,
          VocabularyResources.class);

  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?([a-z0-9.]+)\\.(\\w+)(.*);\n");
  private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z][a-z]\\w*");
  private static final Pattern NULLNESS = Pattern.compile("@(?:Nullable|NonNull)\\s+");

  private final String packageName;

  RuntimeSources(String exportPackage) {
    this.packageName = exportPackage + ".runtime";
  }

  /** A class of the runtime as the export has it; any other as it is. */
  ClassName moved(Class<?> type) {
    ClassName name = ClassName.get(type);
    List<String> nested = name.simpleNames();
    return ClassName.get(
        moved(name.packageName()),
        nested.get(0),
        nested.subList(1, nested.size()).toArray(String[]::new));
  }

  /**
   * Each file's text, by the qualified name that its class has in the export.
   *
   * @param diagnoses whether the export does, which takes many more
   */
  SortedMap<String, String> sources(boolean diagnoses) {
    URL anchor = Objects.requireNonNull(Numbers.class.getResource(path(Numbers.class.getName())));
    SortedMap<String, String> sources = new TreeMap<>();
    Deque<String> open = new ArrayDeque<>(ENTRIES.stream().map(Class::getName).toList());
    if (diagnoses) {
      open.add(EmbeddedDiagnoser.class.getName());
    }
    Set<String> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      String type = open.remove();
      Optional<String> source = read(anchor, type);
      if (source.isPresent()) {
        String home = type.substring(0, type.lastIndexOf('.'));
        sources.put(moved(type), rewritten(source.get(), home));
        named(source.get(), home).filter(seen::add).forEach(open::add);
      }
    }
    return sources;
  }

  private String moved(String text) {
    return JOINED.matcher(text).replaceAll(packageName);
  }

  /** Without null annotations, which are for our compiler, and imports from its new package. */
  private String rewritten(String source, String home) {
    String withImports =
        IMPORT.matcher(source).replaceAll(line -> isNeedless(line, home) ? "" : "$0");
    return moved(NULLNESS.matcher(withImports).replaceAll("")).replace(";\n\n\n", ";\n\n");
  }

  private boolean isNeedless(MatchResult line, String home) {
    String from = line.group(1);
    return from.equals("org.eclipse.jdt.annotation")
        || line.group(3).isEmpty() && moved(from).equals(moved(home));
  }

  /** Its imports from the runtime, and each word that might be a class of its own package. */
  private static Stream<String> named(String source, String home) {
    return Stream.concat(
        IMPORT
            .matcher(source)
            .results()
            .filter(line -> line.group(1).startsWith(HOME))
            .map(line -> line.group(1) + "." + line.group(2)),
        TYPE_NAME.matcher(source).results().map(word -> home + "." + word.group()));
  }

  /** Looks only beside the anchor, since a search of the class path would open every jar. */
  private static Optional<String> read(URL anchor, String type) {
    String relative = type.substring(HOME.length() + 1).replace('.', '/') + ".java";
    try (InputStream in = new URL(anchor, relative).openStream()) {
      return Optional.of(
          new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n"));
    } catch (FileNotFoundException noSuchClass) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String path(String type) {
    return "/src/" + type.replace('.', '/') + ".java";
  }
}
