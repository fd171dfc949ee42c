package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.cases.Case;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;
import org.casewright.engine.open.Declarations;
import org.casewright.engine.open.Opener;

/**
 * Remembers how one domain was last opened, faults included, so that an edit to a rule neither
 * reads a table nor asks the reasoner again. For one thread at a time.
 */
public final class Openings {
  private final Memo<Opened> sources = new Memo<>();
  private final Memo<Domain> withCases = new Memo<>();
  private List<Path> read = List.of();

  Opened open(Declarations declarations, Progress progress) {
    return sources.get(
        () -> List.of(declarations, stamps(declarations)),
        () -> {
          Domain domain = Opener.open(declarations, progress);
          read = domain.inputs().stream().filter(file -> !DomainText.isDomainFile(file)).toList();
          return Opened.of(domain);
        });
  }

  Domain withCases(
      Declarations declarations,
      Vocabulary vocabulary,
      List<Case> written,
      Map<String, Place> places,
      Progress progress) {
    // Cases that only moved in the file need no new reasoning, unless something was said of them.
    return withCases.get(
        () ->
            List.of(
                declarations,
                stamps(declarations),
                vocabulary.attributes(),
                written,
                speaksOfPlaces() ? places : Map.of()),
        () -> Opener.withCases(declarations, vocabulary, written, places, progress));
  }

  private boolean speaksOfPlaces() {
    return withCases
        .value
        .map(
            domain ->
                domain.diagnostics().stream()
                    .map(Diagnostic::place)
                    .anyMatch(
                        place ->
                            place.line() > 0 && DomainText.isDomainFile(Path.of(place.file()))))
        .orElse(true);
  }

  private List<String> stamps(Declarations declarations) {
    List<Path> files = new ArrayList<>(read);
    files.addAll(declarations.ontologies());
    for (CaseSource source : declarations.sources()) {
      files.add(source.file());
      source.ontology().ifPresent(files::add);
    }
    return files.stream()
        .map(file -> file.toFile().lastModified() + " " + file.toFile().length())
        .toList();
  }

  /** The last outcome, and the key that held just after it. */
  private static final class Memo<V> {
    private List<Object> key = List.of();
    private Optional<V> value = Optional.empty();
    private List<Diagnostic> faults = List.of();

    V get(Supplier<List<Object>> currentKey, Supplier<V> compute) {
      if (key.isEmpty() || !currentKey.get().equals(key)) {
        try {
          value = Optional.of(compute.get());
        } catch (InputException e) {
          value = Optional.empty();
          faults = e.diagnostics();
        }
        key = currentKey.get();
      }
      return value.orElseThrow(() -> new InputException(faults));
    }
  }
}
