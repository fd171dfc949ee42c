package org.casewright.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.tables.options.OptionStyle;

/** The {@code --queries} file, and the options that say how to read it. */
final class QueryOptions {
  private static final String STANDARD_INPUT = "standard input";

  private final Supplier<Path> file;
  private final ReadingFlags reading;

  QueryOptions(Arguments syntax) {
    file =
        syntax.requiredPath(
            "--queries", "FILE", "A table of problems, one a row; - for standard input.");
    reading = new ReadingFlags(syntax, OptionStyle.QUERY_FLAG);
  }

  Place place() {
    return isPiped() ? new Place(STANDARD_INPUT, 0, 0) : Place.of(file.get());
  }

  Queries read(Domain domain, Console console) {
    if (!isPiped()) {
      return read(file.get(), domain, console, Place::file);
    }
    try {
      return readPiped(domain, console);
    } catch (IOException e) {
      throw InputException.unreadable(Path.of(STANDARD_INPUT), e);
    }
  }

  private Queries readPiped(Domain domain, Console console) throws IOException {
    // The readers of tables pass over their input more than once.
    Path copy = Files.createTempFile("casewright-queries", "");
    copy.toFile().deleteOnExit();
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        console.in().transferTo(out);
      }
      return read(
          copy, domain, console, place -> place.file().replace(copy.toString(), STANDARD_INPUT));
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private boolean isPiped() {
    return file.get().toString().equals("-");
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
