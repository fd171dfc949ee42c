package org.casewright.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.tables.options.OptionStyle;

/** The {@code --queries} file, and the options that say how to read it. */
final class QueryOptions {
  private static final String STANDARD_INPUT = "standard input";

  private final Supplier<Optional<Path>> file;
  private final ReadingFlags reading;

  QueryOptions(Arguments syntax) {
    this(syntax, required(syntax));
  }

  private QueryOptions(Arguments syntax, Supplier<Optional<Path>> file) {
    this.file = file;
    reading = new ReadingFlags(syntax, OptionStyle.QUERY_FLAG);
  }

  /** For a command that can do without queries. It must ask for the {@link #file} first. */
  static QueryOptions optional(Arguments syntax, String description) {
    return new QueryOptions(syntax, syntax.path("--queries", "FILE", description));
  }

  private static Supplier<Optional<Path>> required(Arguments syntax) {
    Supplier<Path> given =
        syntax.requiredPath(
            "--queries", "FILE", "A table of problems, one a row; - for standard input.");
    return () -> Optional.of(given.get());
  }

  /**
   * The positions of the queries that have these names, or numbers from 1; of all if none is given.
   */
  static List<Integer> chosen(List<Case> all, List<String> names) {
    List<String> ids = all.stream().map(Case::id).toList();
    Set<Integer> chosen = new LinkedHashSet<>();
    for (String name : names) {
      int index =
          ids.contains(name) || !name.matches("\\d{1,9}")
              ? ids.indexOf(name)
              : Integer.parseInt(name) - 1;
      if (index < 0 || index >= all.size()) {
        throw new UsageException(
            "There is no query \"" + name + "\". " + Spelling.suggest(name, ids));
      }
      chosen.add(index);
    }
    return names.isEmpty() ? IntStream.range(0, all.size()).boxed().toList() : List.copyOf(chosen);
  }

  Optional<Path> file() {
    return file.get();
  }

  Place place() {
    return isPiped() ? new Place(STANDARD_INPUT, 0, 0) : Place.of(file().orElseThrow());
  }

  Queries read(Domain domain, Console console) {
    return read(List.of(domain), console).get(0);
  }

  /** The same queries, as each of the domains reads them. */
  List<Queries> read(List<Domain> domains, Console console) {
    if (!isPiped()) {
      return domains.stream()
          .map(domain -> read(file().orElseThrow(), domain, console, Place::file))
          .toList();
    }
    try {
      return readPiped(domains, console);
    } catch (IOException e) {
      throw InputException.unreadable(Path.of(STANDARD_INPUT), e);
    }
  }

  private List<Queries> readPiped(List<Domain> domains, Console console) throws IOException {
    // The readers of tables pass over their input more than once.
    Path copy = Files.createTempFile("casewright-queries", "");
    copy.toFile().deleteOnExit();
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        console.in().transferTo(out);
      }
      Function<Place, String> name = place -> place.file().replace(copy.toString(), STANDARD_INPUT);
      return domains.stream().map(domain -> read(copy, domain, console, name)).toList();
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private boolean isPiped() {
    return file().orElseThrow().toString().equals("-");
  }

  private Queries read(Path table, Domain domain, Console console, Function<Place, String> name) {
    try {
      Queries queries = Queries.read(table, domain, reading.given(), console.progress());
      console.report(renamed(queries.diagnostics(), name));
      return queries;
    } catch (InputException e) {
      throw new InputException(renamed(e.diagnostics(), name));
    }
  }

  private static List<Diagnostic> renamed(
      List<Diagnostic> diagnostics, Function<Place, String> name) {
    return diagnostics.stream()
        .map(
            one ->
                one.at(
                    new Place(name.apply(one.place()), one.place().line(), one.place().column())))
        .toList();
  }
}
