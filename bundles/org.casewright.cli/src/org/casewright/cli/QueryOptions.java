package org.casewright.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.tables.options.OptionStyle;

/** The {@code --queries} file, and the options that say how to read it. */
final class QueryOptions {
  private final Supplier<Path> file;
  private final ReadingFlags reading;

  QueryOptions(Arguments syntax) {
    file = syntax.requiredPath("--queries", "FILE", "A table of problems, one a row.");
    reading = new ReadingFlags(syntax, OptionStyle.QUERY_FLAG);
  }

  Path file() {
    return file.get();
  }

  Queries read(Domain domain, Console console) {
    Queries queries = Queries.read(file.get(), domain, reading.given(), console.progress());
    console.report(queries.diagnostics());
    return queries;
  }
}
