package org.casewright.dsl.names;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Gathers the problems and mentions that reading a set of files comes across. */
public final class Report {
  private final FileSet files;
  private final List<Problem> problems;
  private final List<Mention> mentions = new ArrayList<>();
  private final Map<String, Word> titles = new LinkedHashMap<>();
  private int mistakes;

  public Report(FileSet files) {
    this.files = files;
    this.problems = new ArrayList<>(files.problems());
  }

  /** What a word says, without its quotes. */
  public static String text(Word word) {
    // A reference has no text of its own.
    String written =
        word.getText() == null
            ? NodeModelUtils.getTokenText(NodeModelUtils.getNode(word))
            : word.getText();
    return Quoting.read(written).orElse(written);
  }

  public FileSet files() {
    return files;
  }

  public List<Problem> problems() {
    return Collections.unmodifiableList(problems);
  }

  public List<Mention> mentions() {
    return Collections.unmodifiableList(mentions);
  }

  /** The names of rules, cases and the like where they are declared, by {@link Knowledge#key}. */
  public Map<String, Word> titles() {
    return Collections.unmodifiableMap(titles);
  }

  public void mention(Symbol symbol, Word word, boolean declares) {
    mentions.add(new Mention(symbol, word, declares));
  }

  /** Reads a declaration's name, which no other of its sort may have. */
  public String title(Symbol.Sort sort, Word word) {
    String name = text(word);
    mention(new Symbol(sort, name), word, true);
    Word first = titles.computeIfAbsent(Knowledge.key(sort.word(), name), key -> word);
    if (first != word) {
      throw error(
          word,
          "duplicate-name",
          "There is already a " + sort.word() + " \"" + name + "\", at " + files.place(first) + ".",
          "Rename or remove one of them.");
    }
    return name;
  }

  /** Reports an error. The caller may throw the result, to give up what it is reading. */
  public UnreadablePartException error(EObject where, String code, String cause, String remedy) {
    add(Severity.ERROR, where, code, cause, remedy, List::of);
    return new UnreadablePartException();
  }

  public void atMostOne(List<? extends EObject> elements, String cause) {
    elements.stream()
        .skip(1)
        .forEach(again -> error(again, "repeated-clause", cause, "Keep one of them."));
  }

  public void warn(EObject where, String code, String cause, String remedy) {
    add(Severity.WARNING, where, code, cause, remedy, List::of);
  }

  public void add(
      Severity severity,
      EObject where,
      String code,
      String cause,
      String remedy,
      Supplier<List<TextFix>> fixes) {
    add(
        new Problem(
            new Diagnostic(severity, code, files.place(where), cause, remedy),
            files.span(where),
            fixes));
  }

  public void add(Problem problem) {
    problems.add(problem);
    mistakes += problem.diagnostic().isError() ? 1 : 0;
  }

  /** Reports a name that means nothing, and offers the likeliest of those that do. */
  public UnreadablePartException unknown(
      Severity severity,
      Word word,
      String code,
      String cause,
      Collection<String> known,
      Supplier<List<TextFix>> further) {
    Optional<String> meant = Spelling.closest(text(word), known);
    // A list of all concepts helps nobody who simply has not declared this one yet.
    String remedy =
        meant.isEmpty() && (known.isEmpty() || "unknown-concept".equals(code))
            ? "Declare it first, or import the file that does."
            : Spelling.suggest(text(word), known);
    add(
        severity,
        word,
        code,
        cause,
        remedy,
        () ->
            Stream.concat(
                    meant
                        .map(
                            name ->
                                new TextFix(
                                    "Change to " + Quoting.name(name),
                                    List.of(new Replacement(files.span(word), Quoting.name(name)))))
                        .stream(),
                    further.get().stream())
                .toList());
    return new UnreadablePartException();
  }

  public UnreadablePartException unknown(Word word, Symbol.Sort sort, Collection<String> known) {
    return unknown(
        Severity.ERROR,
        word,
        "unknown-" + sort.word(),
        "There is no " + sort.word() + " \"" + text(word) + "\".",
        known,
        List::of);
  }

  /** Reads something; empty if that met a mistake anywhere. */
  public <T> Optional<T> attempt(Supplier<T> reading) {
    int before = mistakes;
    try {
      T result = reading.get();
      return mistakes == before ? Optional.of(result) : Optional.empty();
    } catch (UnreadablePartException e) {
      mistakes++;
      return Optional.empty();
    }
  }

  /** Reads each element, going on after a mistake so that all are reported. */
  public <E> void each(List<E> elements, Consumer<E> reading) {
    for (E element : elements) {
      try {
        reading.accept(element);
      } catch (UnreadablePartException e) {
        mistakes++;
      }
    }
  }

  /** What could be read of the elements without a mistake. */
  public <E, T> List<T> all(List<E> elements, Function<E, T> reading) {
    List<T> results = new ArrayList<>();
    elements.forEach(element -> attempt(() -> reading.apply(element)).ifPresent(results::add));
    return results;
  }
}
