package org.casewright.dsl.syntax;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.casewright.core.FilePaths;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.emf.ecore.EObject;

/** Files with all the files that they import, each once, whatever the cycles and diamonds. */
public final class FileSet {
  private final Function<Path, Parsed> reader;
  private final Map<Path, Parsed> byRealPath = new HashMap<>();
  private final Map<Parsed, List<Parsed>> imports = new IdentityHashMap<>();
  private final List<Parsed> roots = new ArrayList<>();
  private final List<Parsed> files = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * @param reader gives a file as it is on disk or in an editor
   * @throws InputException if one of the named files cannot be read
   */
  public FileSet(List<Path> named, Function<Path, Parsed> reader) {
    this.reader = reader;
    named.forEach(file -> roots.add(visit(file)));
  }

  /** The files that were asked for. */
  public List<Parsed> roots() {
    return Collections.unmodifiableList(roots);
  }

  /** Each file after those that it imports. */
  public List<Parsed> files() {
    return Collections.unmodifiableList(files);
  }

  /** The file and all that it imports, however indirectly. */
  public Set<Parsed> reach(Parsed start) {
    Set<Parsed> reached = new LinkedHashSet<>(List.of(start));
    Deque<Parsed> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      imports.getOrDefault(open.remove(), List.of()).stream()
          .filter(reached::add)
          .forEach(open::add);
    }
    return reached;
  }

  public <T extends Declaration> List<T> declarations(Class<T> type) {
    return files.stream().flatMap(file -> file.declarations(type).stream()).toList();
  }

  /**
   * Rules that were learned on top of a file replace those that had been learned in it.
   *
   * @param withCases the files that give the cases, which every other file is on top of
   */
  public List<RuleDecl> currentRules(List<Parsed> withCases) {
    Set<Parsed> relearned = new HashSet<>();
    for (Parsed file : files) {
      if (file.declarations(RuleDecl.class).stream().anyMatch(RuleMetadata::isLearned)) {
        relearned.addAll(reach(file));
        if (!withCases.contains(file)) {
          relearned.addAll(withCases);
        }
        relearned.remove(file);
      }
    }
    return files.stream()
        .flatMap(
            file ->
                file.declarations(RuleDecl.class).stream()
                    .filter(rule -> !relearned.contains(file) || !RuleMetadata.isLearned(rule)))
        .toList();
  }

  /** Syntax errors, and imports that cannot be read. */
  public List<Problem> problems() {
    return Collections.unmodifiableList(problems);
  }

  /** Whether all that others may refer to could be read; rules and tests can be broken. */
  public boolean isSound() {
    return problems.size() == files.stream().mapToInt(file -> file.syntaxErrors().size()).sum()
        && files.stream().allMatch(Parsed::isVocabularyWhole);
  }

  /** Whether both hold the very same texts, and miss the same imports. */
  public boolean isSameAs(FileSet other) {
    return files.equals(other.files)
        && problems.stream()
            .map(Problem::diagnostic)
            .toList()
            .equals(other.problems.stream().map(Problem::diagnostic).toList());
  }

  public Optional<Parsed> find(Path file) {
    return Optional.ofNullable(byRealPath.get(FilePaths.real(file)));
  }

  public Parsed fileOf(EObject element) {
    for (Parsed file : files) {
      if (file.holds(element)) {
        return file;
      }
    }
    throw new IllegalArgumentException("The element is in none of these files");
  }

  public Span span(EObject element) {
    return fileOf(element).span(element);
  }

  public Place place(EObject element) {
    Parsed file = fileOf(element);
    return file.place(file.span(element).offset());
  }

  /** The file that a quoted path names; empty if no file can have that name. */
  public static Optional<Path> named(Word path, Parsed within) {
    try {
      return Quoting.read(path.getText())
          .filter(text -> !text.isBlank() && text.indexOf(0) < 0)
          .map(text -> FilePaths.resolve(text, within.file()));
    } catch (InvalidPathException | InputException e) {
      return Optional.empty();
    }
  }

  private Parsed visit(Path file) {
    Path real = FilePaths.real(file);
    if (byRealPath.containsKey(real)) {
      return byRealPath.get(real);
    }
    Parsed parsed = reader.apply(file);
    List<Parsed> imported = new ArrayList<>();
    byRealPath.put(real, parsed);
    imports.put(parsed, imported);
    for (ImportDecl declaration : parsed.declarations(ImportDecl.class)) {
      try {
        named(declaration.getPath(), parsed)
            .filter(DomainText::isDomainFile)
            .map(this::visit)
            .ifPresent(imported::add);
      } catch (InputException e) {
        Span span = parsed.span(declaration.getPath());
        e.diagnostics()
            .forEach(
                diagnostic ->
                    problems.add(new Problem(diagnostic.at(parsed.place(span.offset())), span)));
      }
    }
    files.add(parsed);
    problems.addAll(parsed.syntaxErrors());
    return parsed;
  }
}
