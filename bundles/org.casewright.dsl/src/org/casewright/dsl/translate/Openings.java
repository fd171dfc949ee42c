package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.casewright.core.FileSnapshots;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.CaseReferences;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.DomainText;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;

/**
 * Remembers how one domain was last opened, faults included, so that an edit to a rule neither
 * reads a table nor asks the reasoner again. For one thread at a time.
 */
public final class Openings {
  private final Memo<Opened> sources = new Memo<>();
  private final Memo<Domain> completed = new Memo<>();
  private final Memo<CaseReferences> references = new Memo<>();
  private Optional<Openings> second = Optional.empty();
  private volatile FileSnapshots read = new FileSnapshots();
  private Map<String, Place> lastPlaces = Map.of();

  /** Whether the tables and ontologies are still as they were read. */
  public boolean isCurrent() {
    return !read.haveChanged();
  }

  Opened open(Declarations declarations, Progress progress) {
    if (!isCurrent()) {
      sources.forget();
    }
    return sources.get(
        declarations,
        () -> {
          sources.forget();
          completed.forget();
          references.forget();
          read = new FileSnapshots();
          declarations.ontologies().forEach(this::watch);
          for (CaseSource source : declarations.sources()) {
            watch(source.file());
            source.ontology().ifPresent(this::watch);
          }
          Domain domain = Opener.open(declarations, progress);
          read.addAlreadyRead(
              domain.inputs().stream().filter(file -> !DomainText.isDomainFile(file)).toList());
          return Opened.of(domain);
        });
  }

  /** The cases of the last opened domain that these names may mean. */
  CaseReferences references(
      Set<String> names, Declarations declarations, Domain opened, Progress progress) {
    return references.get(names, () -> CaseReferences.find(names, declarations, opened, progress));
  }

  /** For a domain that is opened again with other options, so that both are remembered. */
  Openings second() {
    second = second.or(() -> Optional.of(new Openings()));
    return second.orElseThrow();
  }

  /** The last opened domain with what the files add to it, which the key stands for. */
  Domain completed(Object additions, Map<String, Place> places, Supplier<Domain> complete) {
    // Cases that only moved in the file need no new reasoning, unless something was said of them.
    boolean placesMatter =
        completed
            .value
            .map(domain -> domain.diagnostics().stream().anyMatch(Openings::isInDomainFile))
            .orElse(true);
    if (placesMatter && !places.equals(lastPlaces)) {
      completed.forget();
    }
    lastPlaces = places;
    return completed.get(additions, complete);
  }

  private static boolean isInDomainFile(Diagnostic diagnostic) {
    return diagnostic.place().line() > 0
        && DomainText.isDomainFile(Path.of(diagnostic.place().file()));
  }

  /** From now on, a change to the file makes the domain out of date. */
  void watch(Path file) {
    read.add(List.of(file));
  }

  /** The last outcome, and what it was for. */
  private static final class Memo<V> {
    private Optional<Object> key = Optional.empty();
    private Optional<V> value = Optional.empty();
    private List<Diagnostic> faults = List.of();

    void forget() {
      key = Optional.empty();
    }

    V get(Object wanted, Supplier<V> compute) {
      if (!key.equals(Optional.of(wanted))) {
        try {
          value = Optional.of(compute.get());
        } catch (InputException e) {
          value = Optional.empty();
          faults = e.diagnostics();
        }
        key = Optional.of(wanted);
      }
      return value.orElseThrow(() -> new InputException(faults));
    }
  }
}
