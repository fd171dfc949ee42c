package org.casewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.owl.read.OntologyOptions.Key;
import org.casewright.runtime.Progress;

/** The {@code CASES} argument, and the options that say how to read it. */
final class CaseOptions {
  private final Supplier<Path> file;
  private final Supplier<List<String>> solution;
  private final Supplier<List<String>> ignore;
  private final Supplier<List<String>> info;
  private final Supplier<Optional<Path>> ontology;
  private final Supplier<Optional<ImportPolicy>> imports;
  private final Supplier<Optional<NeededAxioms>> axioms;
  private final ReadingFlags reading;

  /** Where an ontology's imports may come from. */
  private enum ImportPolicy {
    LOCAL,
    NETWORK,
    OPTIONAL
  }

  private enum NeededAxioms {
    ALL,
    USABLE
  }

  CaseOptions(Arguments syntax) {
    this(syntax, "A .cw file, a table or an OWL file.");
  }

  CaseOptions(Arguments syntax, String description) {
    file = syntax.file("CASES", description + " For untidy tables see: casewright help reading");
    solution = syntax.names("--solution", "The columns that hold the solution.");
    ignore = syntax.names("--ignore", "Columns to leave out.");
    info = syntax.names("--info", "Columns that are shown, but never compared.");
    ontology = syntax.path("--ontology", "FILE", "An ontology of the table's values.");
    imports = syntax.optionalChoice("--imports", ImportPolicy.values(), Key.IMPORTS.description);
    axioms = syntax.optionalChoice("--axioms", NeededAxioms.values(), Key.AXIOMS.description);
    reading = new ReadingFlags(syntax);
  }

  CaseSource source() {
    Map<String, String> options = reading.given();
    if (imports.get().isPresent()) {
      options.put(Key.IMPORTS.word, imports.get().get().name().toLowerCase(Locale.ROOT));
    }
    if (axioms.get().isPresent()) {
      options.put(Key.AXIOMS.word, axioms.get().get().name().toLowerCase(Locale.ROOT));
    }
    return new CaseSource(
        file.get(), solution.get(), ignore.get(), info.get(), ontology.get(), options);
  }

  /** Opens the cases, and tells the user what was noticed on the way. */
  Domain open(Console console) {
    return open(source(), console);
  }

  /** Opens the cases under the weights and rules of another file, if one is named. */
  Domain open(Optional<Path> rules, Console console) {
    return reported(open(rules, console.progress()), console);
  }

  Domain open(Optional<Path> rules, Progress progress) {
    return rules.isEmpty()
        ? Domains.open(source(), progress)
        : Domains.open(source(), rules.get(), progress);
  }

  static Domain open(CaseSource source, Console console) {
    return reported(Domains.open(source, console.progress()), console);
  }

  private static Domain reported(Domain domain, Console console) {
    console.report(domain.diagnostics());
    return domain;
  }
}
